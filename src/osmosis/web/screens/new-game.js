import { dealNew } from "../desk.js";
import { h } from "../dom.js";
import { call } from "../model/api.js";
import { game, settled } from "../model/session.js";
import { choose, settings } from "../model/settings.js";
import { ruleSets } from "./rule-sets.js";
import { choice, field, form, openSheet, pair, thenClose } from "./sheet.js";

/** @type {Record<string, [string, string]>} */
const DEALS = {
  winnable: ["Winnable", "There is a way to win it, though you may need luck to find it."],
  easy: ["Easy", "Playing the first card that fits, every time, wins it."],
  tricky: ["Tricky", "It can be won, but playing the first card that fits loses."],
  any: ["Any deal", "As the cards fall: it may be impossible to win."],
  number: ["Number", "A number gives the same cards everywhere, in PySolFC too."],
};

export async function show() {
  await settled();
  const [all, unfinished] = await Promise.all([ruleSets(), call("GET", "/unfinished")]);
  let rules = all.find(({ id }) => id === game.rules) ?? all[0];
  let wanted = settings.level;
  const offered = () => (rules.solvable ? Object.keys(DEALS) : ["any", "number"]);
  const level = () => (offered().includes(wanted) ? wanted : offered()[0]);

  const [variants, deals] = [h("div"), h("div")];
  const [about, warning] = [h("p", { class: "aside" }), h("p", { class: "aside" })];
  const number = h("input", { inputmode: "numeric", autocomplete: "off", placeholder: "617" });
  const numberField = field("Deal number", number);

  /** @param {string} name */
  function pickGame(name) {
    const sets = all.filter((set) => set.game === name);
    const byId = (/** @type {string} */ id) => sets.find((set) => set.id === id);
    rules = byId(rules.id) ?? byId(settings.variants[name]) ?? sets[0];
    const list = sets.map((set) => ({ value: set.id, label: set.variant, detail: set.summary }));
    const kinds = offered().map((value) => ({ value, label: DEALS[value][0] }));
    variants.replaceChildren(
      choice("Rules", list, rules.id, (id) => {
        rules = byId(id) ?? rules;
        describe();
      }),
    );
    deals.replaceChildren(
      choice("Deal", kinds, level(), (value) => {
        wanted = value;
        describe();
      }),
    );
    describe();
  }

  function describe() {
    about.textContent = DEALS[level()][1];
    number.required = level() === "number";
    numberField.hidden = !number.required;
    warning.textContent = unfinished.includes(rules.id)
      ? `Your unfinished game of ${rules.title}, will count as lost.`
      : "";
  }

  async function deal() {
    if (number.required) return dealNew({ rules: rules.id, deal: number.value.trim() });
    if (rules.solvable) choose({ level: level() });
    return dealNew({ rules: rules.id, level: level() });
  }

  const games = [...new Set(all.map((set) => set.game))].map((name) => ({
    value: name,
    label: name,
  }));
  const fields = pair(
    [choice("Game", games, rules.game, pickGame), variants],
    [deals, about, numberField],
  );
  const sheet = form("Deal", thenClose(deal), fields);
  sheet.lastElementChild?.prepend(warning);
  pickGame(rules.game);
  openSheet("New game", sheet);
  sheet.querySelector("button")?.focus({ preventScroll: true });
}
