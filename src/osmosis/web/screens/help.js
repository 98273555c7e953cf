/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "./sheet.js" */
import { face, rankGlyph, suitGlyph } from "../deck/face.js";
import { art, h } from "../dom.js";
import { loaded } from "../loading.js";

/**
 * A part of a game's help, from games/<family>/help.js. A picture is lines of piles. In a pile,
 * "/" joins fanned cards; "##" is face down, "+9C" an open slot and "?9" a closed one.
 * @typedef {{title: string, text?: string[], picture?: string[], tips?: string[]}} Topic
 */

/** @param {App} app @param {Sheet} sheet */
export async function show({ session: { game } }, sheet) {
  /** @type {{topics: (game: import("../model/types.js").Game) => Topic[]}} */
  const { topics } = await loaded(import(`../games/${game.about.family}/help.js`));
  const sections = topics(game).map(({ title, text = [], picture, tips }) =>
    h(
      "section",
      { class: "topic" },
      h("h3", {}, title),
      picture && h("div", { class: "picture", "aria-hidden": "true" }, ...picture.map(line)),
      ...text.map((paragraph) => h("p", {}, paragraph)),
      tips && h("ul", {}, ...tips.map((tip) => h("li", {}, tip))),
    ),
  );
  sheet.show(h("p", { class: "aside" }, game.about.title), ...sections);
}

/** @param {string} piles */
function line(piles) {
  return h(
    "div",
    {},
    ...piles.split(" ").map((pile) => h("div", {}, ...pile.split("/").map(piece))),
  );
}

/** @param {string} code */
function piece(code) {
  const [mark, rank, suit] = code;
  if (mark === "#") return h("div", { class: "card face-down" }, h("div", { class: "back" }));
  if (mark === "+" || mark === "?") {
    const glyphs = [art(rankGlyph(rank)), h("i", {}, suit && art(suitGlyph(suit)))];
    return h("div", { class: mark === "+" ? "slot open" : "slot" }, ...glyphs);
  }
  const paper = h("div", { class: "paper" }, art(face(code, "compact")));
  return h("div", { class: "card", "data-suit": code[1] }, paper);
}
