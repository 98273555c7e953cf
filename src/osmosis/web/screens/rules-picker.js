/** @import {RuleSet} from "../model/replies.js" */

import { h, icon } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { gameOf } from "../model/games.js";
import { choice } from "../shell/parts.js";

/**
 * The rules of a game, as two questions. Nothing, where the game has only one rule set.
 * @param {RuleSet[]} sets Each draw has two: the plain one, then a harder one.
 * @param {string} chosen @param {(id: string) => void} pick
 */
export function rulesPicker(sets, chosen, pick) {
  if (sets.length < 2) return undefined;
  let now = sets.find(({ id }) => id === chosen) ?? sets[0];
  const drawing = (/** @type {number} */ draw) => sets.filter((set) => set.draw === draw);
  const second = h("div");

  /** @param {RuleSet} set */
  function take(set) {
    now = set;
    pick(set.id);
  }

  function askSecond() {
    const pair = drawing(now.draw);
    const [question, ...answers] = wordsFor(pair[1]);
    const offered = answers.map((label, index) => ({ value: String(index), label }));
    const at = String(pair.indexOf(now));
    second.replaceChildren(choice(question, offered, at, (index) => take(pair[+index])));
  }

  askSecond();
  const draws = [
    { value: "1", label: trc("cards in a draw", "One"), sample: icon("draw-1") },
    { value: "3", label: trc("cards in a draw", "Three"), sample: icon("draw-3") },
  ];
  const first = choice(tr("How many cards in a draw?"), draws, String(now.draw), (draw) => {
    take(drawing(+draw).find(({ scoring }) => scoring === now.scoring) ?? sets[0]);
    askSecond();
  });
  return h("div", { class: "stack rules-picker" }, first, second);
}

/** The question that tells a harder rule set from the plain one, and its two answers. @param {RuleSet} set */
function wordsFor({ scoring, passes }) {
  if (scoring)
    return [
      tr("Which scoring?"),
      trc("kind of scoring", "Standard"),
      trc("kind of scoring", "Vegas"),
    ];
  if (passes)
    return [
      tr("How many passes through the stock?"),
      trc("passes through the stock", "No limit"),
      trc("passes through the stock", "Three passes"),
    ];
  return [
    tr("Which cards of the waste can be played?"),
    trc("cards of the waste that can be played", "Each in turn"),
    trc("cards of the waste that can be played", "The last draw only"),
  ];
}

/** The rule sets of the same game as this one. @param {string} rules @param {RuleSet[]} all */
export function variantsOf(rules, all) {
  return all.filter(({ id }) => gameOf(id) === gameOf(rules));
}
