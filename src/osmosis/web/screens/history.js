/** @import {Listed, RuleSet} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
import { h } from "../base/dom.js";
import { bookmarkOf } from "../model/address.js";
import { lossName } from "../model/losses.js";
import { counted, dayName, duration } from "../model/words.js";
import { button, buttons } from "../shell/parts.js";
import { Sheet } from "../shell/sheet.js";
import { recordOf } from "./record.js";

/** @param {App} app @param {Sheet} sheet */
export async function showHistory(app, sheet) {
  const { backend, session } = app;
  await session.idle();
  const [all, first] = await Promise.all([backend.call("rules", {}), backend.call("history", {})]);
  const items = (/** @type {Listed[]} */ games) =>
    games.map((game) =>
      item(
        app,
        sheet,
        game,
        all.find(({ id }) => id === game.rules),
      ),
    );
  const list = h("ol", { class: "history" }, ...items(first.games));
  let { next } = first;

  async function loadMore() {
    const page = await backend.call("history", { before: next });
    const older = items(page.games);
    list.append(...older);
    older[0]?.querySelector("button")?.focus();
    next = page.next;
    more.hidden = !next;
  }
  const more = button("Older games", () => sheet.attempt("Loading older games", loadMore));
  more.hidden = !next;

  const practice = h(
    "details",
    { open: !first.games.length },
    h("summary", {}, `Recent practice (${first.practice.length})`),
    h("ol", { class: "history" }, ...items(first.practice)),
  );
  const about =
    "A review looks at the hidden cards. Playing again is practice, and does not count.";
  sheet.show(
    first.practice.length > 0 && practice,
    first.games.length
      ? list
      : h("p", {}, "Your games will be listed here, from their first move."),
    buttons(h("p", { class: "aside" }, about), more),
  );
}

/** @param {App} app @param {Sheet} sheet @param {Listed} game @param {RuleSet} [rules] */
function item(app, sheet, game, rules) {
  const { navigation } = app;
  const { id, deal, date, kind, result, home, played, seconds, at } = game;
  const facts = [
    new Date(at).toLocaleDateString("en-GB", { dateStyle: "medium" }),
    date ? `daily of ${dayName(date)}` : deal ? `deal ${deal}` : "own deck",
    result !== "won" && `${home} home`,
    counted(played, "move"),
    kind !== "practice" && duration(seconds),
  ];
  /** @param {string} label @param {string} what @param {() => unknown} task */
  const goes = (label, what, task) => button(label, () => sheet.leaveFor(what, task));
  const showRecord = () =>
    Sheet.open("Game record", async (own) => own.show(...(await recordOf(app, own, game, true))));
  return h(
    "li",
    {},
    h(
      "span",
      {},
      h("strong", { class: result ?? false }, stateOf(game)),
      ` ${rules?.title}`,
      h("small", {}, ` ${facts.filter(Boolean).join(" · ")}`),
    ),
    buttons(
      button("Save…", showRecord),
      goes("Review", "The review", () => navigation.review({ id, as_decided: true })),
      result
        ? goes("Play again", "The new try", () => navigation.playAgain(id))
        : goes("Continue", "Opening the game", () => navigation.open(bookmarkOf(game))),
    ),
  );
}

/** @param {Listed} game */
function stateOf({ kind, branch, result, loss, helped }) {
  if (kind === "practice") return branch ? "Moves made on another device" : "Practice";
  if (result === "won") return helped ? "Won with help" : "Won";
  if (loss) return `Lost: ${lossName(loss)}`;
  return result ? "Lost" : "In progress";
}
