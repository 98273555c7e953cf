// The choice of language, in Settings.
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h } from "../base/dom.js";
import { catalogue, tr } from "../base/language.js";
import { canOpen, changeLanguage, LANGUAGES } from "../data/languages.js";
import { button, buttons, field } from "../shell/parts.js";

/** @param {App} app @param {Sheet} sheet */
export function languagePicker({ session }, sheet) {
  const options = Object.entries(LANGUAGES).map(([tag, name]) =>
    h("option", { value: tag, lang: tag, selected: tag === catalogue.language }, name),
  );
  const list = h("select", { id: "language", translate: "no" }, ...options);

  async function change() {
    if (!(await canOpen(list.value))) {
      return sheet.say(tr("That language is not on this device yet. It needs a connection."));
    }
    await session.idle();
    changeLanguage(list.value);
  }

  // The arrow keys change a list's value at each step, so the page does not change with it.
  const confirm = buttons(button(tr("Change the language"), change, "primary"));
  confirm.hidden = true;
  list.addEventListener("change", () => {
    confirm.hidden = list.value === catalogue.language;
  });
  const note = tr(
    "The translations were made by a language model, and no native speaker has reviewed them. To correct one, tell whoever runs this site, or edit its file in the game’s source, in src/osmosis/locales.",
  );
  return h(
    "div",
    { class: "stack" },
    field(tr("Language"), list),
    confirm,
    h("p", { class: "aside" }, note),
  );
}
