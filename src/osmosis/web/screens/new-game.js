/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h } from "../base/dom.js";
import { choose, levelSetting, settings } from "../model/settings.js";
import { describeLoss } from "../model/words.js";
import { choice, field, form, pair } from "../shell/parts.js";
import { rulesPicker, variantsOf } from "./rules-picker.js";

/** @type {Record<string, [string, string]>} */
const DEALS = {
  winnable: ["Winnable", "It can be won. You may still need some luck."],
  easy: ["Easy", "Playing the first card that fits, every time, wins it."],
  tricky: ["Tricky", "It can be won, but playing the first card that fits loses."],
  any: ["Any", "An ordinary shuffle. It may be impossible to win."],
  number: ["Number", "The same number always deals the same cards."],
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
  const chosenSet = () => sets.find(({ id }) => id === rules) ?? sets[0];
  /** @type {string} */
  let level = settings[levelSetting(chosenSet())];
  if (!DEALS[level]) level = "winnable";
  const ending = () => atStake.find((game) => game.rules === rules);

  const [summary, about, warning] = [1, 2, 3].map(() => h("p", { class: "aside" }));
  const deals = h("div");
  const number = h("input", { inputmode: "numeric", autocomplete: "off", placeholder: "617" });
  const numberField = field("Deal number", number);

  function describe() {
    const { title } = chosenSet();
    summary.textContent = chosenSet().summary;
    about.textContent = DEALS[level][1];
    number.required = level === "number";
    numberField.hidden = !number.required;
    warning.textContent = describeLoss(ending(), title, session.game.id);
  }

  async function deal() {
    if (number.required)
      return navigation.dealNew({ rules, deal: number.value.trim() }, ending()?.id);
    const chosen = /** @type {typeof settings.level} */ (level);
    choose({ [levelSetting(chosenSet())]: chosen });
    return navigation.dealNew({ rules, level: chosen }, ending()?.id);
  }

  function askForDeal() {
    const kinds = Object.entries(DEALS).map(([value, [label]]) => ({ value, label }));
    deals.replaceChildren(
      choice("What kind of deal?", kinds, level, (value) => {
        level = value;
        describe();
      }),
    );
  }

  const variants = rulesPicker(sets, rules, (id) => {
    const before = levelSetting(chosenSet());
    rules = id;
    const after = levelSetting(chosenSet());
    if (after !== before && level !== "number") level = settings[after];
    askForDeal();
    describe();
  });
  const kind = [deals, about, numberField];
  const order = form(
    "Deal",
    () => sheet.leaveFor("The new deal", deal),
    variants ? pair([variants, summary], kind) : h("div", { class: "stack" }, ...kind),
  );
  askForDeal();
  order.lastElementChild?.prepend(warning);
  describe();
  sheet.show(order);
  order.querySelector("button")?.focus({ preventScroll: true });
}
