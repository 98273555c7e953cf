// A deal's results as one ranked table.
/** @import {Challenge} from "../model/challenges.js" */
import { h } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { compare, isWin, placeOf } from "../model/challenges.js";
import { settings } from "../model/settings.js";
import { duration } from "../model/words.js";

/**
 * @param {Challenge[]} friends @param {Challenge | null} own
 * @param {Challenge} [again] A later try, which is shown where it would stand but takes no place.
 */
export function ranking(friends, own, again) {
  const people = own ? [own, ...friends] : friends;
  /** @type {[string, (result: Challenge) => string][]} */
  const columns = [[trc("heading of a figure", "Moves"), ({ moves }) => String(moves)]];
  const all = [...people, ...(again ? [again] : [])].sort(compare);
  if (!all.every(isWin))
    columns.unshift([
      trc("heading: how many cards got home", "Home"),
      ({ home = 52 }) => String(home),
    ]);
  if (settings.timer)
    columns.push([
      trc("heading of a figure", "Time"),
      ({ seconds }) => (seconds ? duration(seconds) : "–"),
    ]);

  /** @param {Challenge} result */
  function row(result) {
    const place = result === again ? "" : String(placeOf(result, people));
    const name =
      result === own
        ? trc("in place of a name", "You")
        : result === again
          ? tr("This try")
          : (result.name ?? trc("in place of a name", "Friend"));
    const notes = [
      result.helped && trc("said of a win", "with help"),
      result.quick && tr("Quick play"),
    ].filter(Boolean);
    const note = notes.length > 0 && h("small", {}, ` ${notes.join(" · ")}`);
    return h(
      "tr",
      { class: !friends.includes(result) && "own" },
      h("td", {}, h("b", { "data-place": isWin(result) && place }, place)),
      h("th", { scope: "row" }, h("bdi", { translate: !!result.name && "no" }, name), note),
      ...columns.map(([, figure]) => h("td", {}, figure(result))),
    );
  }

  const heads = [
    trc("heading: rank among friends", "Place"),
    trc("heading of a column", "Player"),
    ...columns.map(([head]) => head),
  ].map((head, index) =>
    h("th", { scope: "col" }, h("span", { class: !index && "unseen-text" }, head)),
  );
  const rows = all.map(row);
  const table = h("table", {}, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...rows));
  const about = { class: "ranking", tabindex: 0, role: "group", "aria-label": tr("Results") };
  const box = h("div", about, table);
  // A long table is kept on the player's row whenever it gets its size.
  const ownRow = rows[all.findIndex((result) => result === (again ?? own))];
  new ResizeObserver(() => {
    if (ownRow) box.scrollTop = ownRow.offsetTop - box.clientHeight / 2;
  }).observe(box);
  return box;
}
