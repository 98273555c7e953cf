// Which shortcut a key stands for. A Latin layout keeps its own letters, wherever they lie. In any
// other script, a key stands for the letter that has its place on a US keyboard.

/** An input method reports each key that it takes as "Process". */
const OTHER_SCRIPT = /^Process$|(?!\p{Script=Latin})[\p{L}\p{M}]/u;

/** The last letter typed tells this, since Hebrew, like Dvorak, has a mark where W would be. */
let isLatin = true;

/** The key's name in lower case: "d", "1", "?" or "escape". @param {KeyboardEvent} event */
export function shortcutOf(event) {
  const { key, code, shiftKey } = event;
  if (/^[a-z]$/i.test(key)) isLatin = true;
  else if (OTHER_SCRIPT.test(key)) isLatin = false;
  if (/^[a-z0-9?]$/i.test(key) || event.getModifierState("AltGraph")) return key.toLowerCase();
  // The top row of a French or Czech keyboard gives its digits only with Shift.
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice(-1);
  if (/^Key[A-Z]$/.test(code) && !isLatin) return code.slice(-1).toLowerCase();
  return key === "\u061f" ? "?" : key.toLowerCase(); // Arabic has its own question mark.
}
