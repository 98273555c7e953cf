/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h } from "../base/dom.js";
import { choose, levelsOf, settings } from "../model/settings.js";
import { describeLoss } from "../model/words.js";
import { choice, field, folded, form } from "../shell/parts.js";
import { rulesPicker, variantsOf } from "./rules-picker.js";

/** @type {Record<string, [string, string]>} */
const DEALS = {
  winnable: ["Winnable", "There is a way to win it, though you may need luck to find it."],
  easy: ["Easy", "Playing the first card that fits, every time, wins it."],
  tricky: ["Tricky", "It can be won, but playing the first card that fits loses."],
  any: ["Any deal", "As the cards fall: it may be impossible to win."],
  number: ["Number", "A number gives the same cards everywhere, in PySolFC too."],
};

/** @param {App} app @param {Sheet} sheet */
export async function showNewGame({ backend, session, navigation }, sheet) {
  await session.idle();
  const [all, atStake] = await Promise.all([
    backend.call("rules", {}),
    backend.call("at_stake", { replacing: session.game.id }),
  ]);
  let { rules } = navigation;
  const sets = variantsOf(rules, all);
  const levels = [...levelsOf(sets[0]), "number"];
  const usual = levels.find((level) => level === settings.level) ?? levels[0];
  let level = usual;
  const ending = () => atStake.find((game) => game.rules === rules);

  const [name, about, warning] = [h("strong"), h("small"), h("p", { class: "aside" })];
  const number = h("input", { inputmode: "numeric", autocomplete: "off", placeholder: "617" });
  const numberField = field("Deal number", number);

  function describe() {
    const title = sets.find(({ id }) => id === rules)?.title;
    name.textContent = `${title} · ${DEALS[level][0].toLowerCase()}`;
    about.textContent = ` ${DEALS[level][1]}`;
    number.required = level === "number";
    numberField.hidden = !number.required;
    warning.textContent = describeLoss(ending(), `${title}`, session.game.id);
  }

  async function deal() {
    if (number.required)
      return navigation.dealNew({ rules, deal: number.value.trim() }, ending()?.id);
    const chosen = /** @type {typeof settings.level} */ (level);
    if (level !== usual) choose({ level: chosen });
    return navigation.dealNew({ rules, level: chosen }, ending()?.id);
  }

  const variants = rulesPicker(sets, rules, (id) => {
    rules = id;
    describe();
  });
  const kinds = levels.map((value) => ({ value, label: DEALS[value][0] }));
  const deals = choice("Deal", kinds, level, (value) => {
    level = value;
    describe();
  });
  const order = form(
    "Deal",
    () => sheet.leaveFor("The new deal", deal),
    h("p", {}, name, about),
    folded(variants ? "Other rules or deals" : "Other deals", variants, deals),
    numberField,
  );
  order.lastElementChild?.prepend(warning);
  describe();
  sheet.show(order);
  order.querySelector("button")?.focus({ preventScroll: true });
}
