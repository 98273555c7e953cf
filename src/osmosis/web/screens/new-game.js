/** @import {RuleSet} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */

import { h, icon } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { choose, levelSetting, settings } from "../model/settings.js";
import { describeLoss } from "../model/words.js";
import { choice, entry, field, form, pair, panel } from "../shell/parts.js";
import { rulesPicker, variantsOf } from "./rules-picker.js";

const KINDS = [
  {
    value: "winnable",
    label: trc("kind of deal: 9 letters at most", "Winnable"),
    symbol: "trophy",
  },
  { value: "easy", label: trc("kind of deal: 9 letters at most", "Easy"), symbol: "leaf" },
  { value: "tricky", label: trc("kind of deal: 9 letters at most", "Tricky"), symbol: "puzzle" },
  { value: "any", label: trc("kind of deal: 9 letters at most", "Any"), symbol: "die" },
  { value: "number", label: trc("kind of deal: 9 letters at most", "Number"), symbol: "number" },
];

/** What a kind of deal promises. See analysis/levels.py. @param {string} kind @param {RuleSet} set */
function promiseOf(kind, { family, draw, passes }) {
  const onlyPicksLose = family === "osmosis" && draw === 1 && !passes;
  if (kind === "number") return { title: tr("The same number always deals the same cards.") };
  if (kind === "any")
    return { title: tr("An ordinary shuffle."), detail: tr("It may be impossible to win.") };
  if (kind === "easy") {
    // Translators: here and in the next messages, "it" is the deal.
    const title = tr("Playing the first card that fits, every time, wins it.");
    return { title, detail: onlyPicksLose && tr("No pick of a suit can lose it.") };
  }
  let title = tr("It can be won, but you may need some luck.");
  if (onlyPicksLose) title = tr("Good play on the cards you can see wins it, with no lucky guess.");
  else if (family === "osmosis")
    title = tr("Good play on the cards you can see wins it, as the hints will show.");
  return { title, detail: kind === "tricky" && tr("Playing the first card that fits loses it.") };
}

/** @param {App} app @param {Sheet} sheet */
export async function showNewGame({ backend, session, navigation, run }, sheet) {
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
  if (!KINDS.some(({ value }) => value === level)) level = "winnable";
  const ending = () => atStake.find((game) => game.rules === rules);

  const [summary, warning] = [1, 2].map(() => h("p", { class: "aside" }));
  const [deals, about] = [h("div", { class: "kinds" }), panel()];
  const number = h("input", { inputmode: "numeric", autocomplete: "off", placeholder: "617" });
  const numberField = field(tr("Deal number"), number);

  function describe() {
    const { title } = chosenSet();
    summary.textContent = chosenSet().summary;
    about.replaceChildren(entry(promiseOf(level, chosenSet())));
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
    const kinds = KINDS.map(({ value, label, symbol }) => ({ value, label, sample: icon(symbol) }));
    deals.replaceChildren(
      choice(tr("What kind of deal?"), kinds, level, (value) => {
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
    trc("button: deals the cards", "Deal"),
    () => sheet.leaveFor(deal),
    variants ? pair([variants, summary], kind) : h("div", { class: "stack" }, ...kind),
  );
  askForDeal();
  const dealButton = order.querySelector(".primary");
  dealButton?.prepend(icon("new"));
  dealButton?.before(warning);
  describe();
  sheet.dialog.classList.add("new-game");
  const setUp = { class: "tool", type: "button", click: () => run("setup") };
  sheet.addTools(h("button", setUp, tr("Set up a table")));
  sheet.show(order);
  if (dealButton instanceof HTMLElement) dealButton.focus({ preventScroll: true });
}
