/** @import {RuleSet} from "../model/replies.js" */
import { h } from "../base/dom.js";
import { choice, toggle } from "../shell/parts.js";

/**
 * A choice of how many cards to draw. A second rule set with the same draw is a switch under the
 * first. Nothing, where the game has only one.
 * @param {RuleSet[]} sets @param {string} chosen @param {(id: string) => void} pick
 */
export function rulesPicker(sets, chosen, pick) {
  if (sets.length < 2) return undefined;
  const sameDraw = (/** @type {string} */ id) => {
    const draw = sets.find((set) => set.id === id)?.draw;
    return sets.filter((set) => set.draw === draw);
  };
  const finer = h("div");

  /** @param {string} id */
  function offerFiner(id) {
    const [plain, ...others] = sameDraw(id);
    const switches = others.map((set) =>
      toggle(set.variant, set.summary, set.id === id, (isOn) => pick(isOn ? set.id : plain.id)),
    );
    finer.replaceChildren(...switches);
  }

  offerFiner(chosen);
  const draws = sets
    .filter((set) => sameDraw(set.id)[0] === set)
    .map((set) => ({ value: set.id, label: set.variant }));
  const strip = choice("Rules", draws, sameDraw(chosen)[0].id, (id) => {
    offerFiner(id);
    pick(id);
  });
  return h("div", {}, strip, finer);
}

/** The rule sets of the same game as this one. @param {string} rules @param {RuleSet[]} all */
export function variantsOf(rules, all) {
  const own = all.find(({ id }) => id === rules);
  return all.filter(({ game }) => game === own?.game);
}
