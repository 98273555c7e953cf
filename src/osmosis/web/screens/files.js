// Text on its way to and from the clipboard and the player's files.
import { h } from "../dom.js";
import { attempt, button, reply } from "./sheet.js";

/** @param {HTMLTextAreaElement} area */
export async function copy(area) {
  area.select();
  try {
    await navigator.clipboard.writeText(area.value);
    reply("Copied.");
  } catch {
    // Browsers offer the clipboard only under HTTPS or on this machine.
    reply("The text is selected: copy it from there.");
  }
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} label @param {(text: string) => unknown} use */
export function fileButton(label, use) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await attempt(async () => use(await textOf(file)));
    input.value = "";
  });
  return h(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/** Windows editors may save as UTF-16, which they mark. @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
