// The check that `make lint` makes of what the oldest browsers support.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { domTypes, tooNewIn } from "../../tools/browsers.mjs";

test("a style that is too new is named, unless it stands under @supports", () => {
  const color = "a { --ink: light-dark(#000, #fff) }";
  assert.deepEqual(tooNewIn(color), ["--ink:light-dark(#000,#fff)"]);
  assert.deepEqual(tooNewIn(`@supports (color: light-dark(red, red)) { ${color} }`), []);
  assert.deepEqual(tooNewIn("a:popover-open { field-sizing: content }"), [
    ":popover-open",
    "field-sizing:content",
  ]);
  assert.deepEqual(tooNewIn("a:has(b) { & c { user-select: none; height: 1dvh } }"), []);
});

test("tsc refuses a script that is too new, and only that", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "osmosis-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const lines = [
    "document.body.checkVisibility();",
    "AbortSignal.any([AbortSignal.timeout(1)]);",
    "document.body.showPopover();",
    "Promise.withResolvers();",
    'new DecompressionStream("deflate-raw");',
  ];
  const config = { extends: join(import.meta.dirname, "../../tsconfig.json"), include: ["."] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  writeFileSync(join(folder, "dom.d.ts"), domTypes());
  writeFileSync(join(folder, "page.js"), lines.join("\n"));
  const { stdout } = spawnSync("npx", ["tsc", "--project", folder], { encoding: "utf8" });
  const refused = [...stdout.matchAll(/error TS\d+: (?:Property ')?(\w+)/g)].map(
    ([, name]) => name,
  );
  assert.deepEqual(refused, ["checkVisibility", "any", "showPopover", "withResolvers"]);
});
