/** @import {RuleSet} from "../model/types.js" */
import { fetchAndSeat, reopen } from "../desk.js";
import { review } from "../dock/review.js";
import { h } from "../dom.js";
import { call } from "../model/api.js";
import { settled } from "../model/session.js";
import { counted, dayName, duration } from "../model/words.js";
import { ruleSets } from "./rule-sets.js";
import { button, buttons, closeSheet, openSheet, thenClose } from "./sheet.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} rules
 * @property {string | null} deal
 * @property {string | null} date
 * @property {"won" | "lost" | null} result
 * @property {number} home
 * @property {number} played
 * @property {number} seconds
 * @property {boolean} helped
 * @property {string} at
 */

export async function show() {
  const [all] = await Promise.all([ruleSets(), settled()]);
  const list = h("ol", { class: "history" });
  const more = button("Older games", async () => {
    const firstNew = list.children.length;
    await load();
    list.children[firstNew]?.querySelector("button")?.focus();
  });
  let query = "";

  async function load() {
    /** @type {{games: Entry[], next: string | null}} */
    const { games, next } = await call("GET", `/history${query}`);
    list.append(
      ...games.map((entry) =>
        item(
          entry,
          all.find(({ id }) => id === entry.rules),
        ),
      ),
    );
    query = `?before=${encodeURIComponent(next ?? "")}`;
    more.hidden = !next;
  }

  await load();
  const empty = h("p", {}, "Your games will be listed here, from their first move.");
  openSheet(
    "History",
    list.children.length ? list : empty,
    buttons(
      h(
        "p",
        { class: "aside" },
        "A review looks at the hidden cards. Playing again is practice, and does not count.",
      ),
      more,
    ),
  );
}

/** @param {Entry} entry @param {RuleSet} [rules] */
function item({ id, deal, date, result, home, played, seconds, helped, at }, rules) {
  const outcome = { won: helped ? "Won with help" : "Won", lost: "Lost", open: "In progress" };
  const facts = [
    new Date(at).toLocaleDateString("en-GB", { dateStyle: "medium" }),
    date ? `daily of ${dayName(date)}` : `deal ${deal}`,
    result !== "won" && `${home} home`,
    counted(played, "move"),
    duration(seconds),
  ];
  const next = result
    ? button(
        "Play again",
        thenClose(() => fetchAndSeat(`/games/${id}/replay`)),
      )
    : button(
        "Continue",
        thenClose(() => reopen(id)),
      );
  return h(
    "li",
    {},
    h(
      "span",
      {},
      h("strong", { class: result ?? false }, outcome[result ?? "open"]),
      ` ${rules?.title}`,
      h("small", {}, ` ${facts.filter(Boolean).join(" · ")}`),
    ),
    buttons(rules?.solvable && button("Review", () => review(id, closeSheet)), next),
  );
}
