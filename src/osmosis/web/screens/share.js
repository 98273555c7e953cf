/** @import {Standing} from "../model/replies.js" */
/** @import {App, Game} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h } from "../base/dom.js";
import { isOwnMachine, linkTo, linkToExercise } from "../model/address.js";
import { challengeQuery, noteChallenge } from "../model/challenges.js";
import { resultText } from "../model/share-text.js";
import { button, buttons, field, folded } from "../shell/parts.js";
import { copy } from "./files.js";
import { recordsPart } from "./record.js";

/** @param {App} app @param {Sheet} sheet */
export async function showShare(app, sheet) {
  await app.session.idle();
  const { game } = app.session;
  const [win, difficulty, records] = await Promise.all([
    game.result === "won" ? app.backend.call("standing", { id: game.id }) : null,
    game.date ? app.backend.call("daily_difficulty", { rules: game.rules, day: game.date }) : "",
    recordsPart(app, sheet),
  ]);
  // Cards from a file have no number for a link to carry.
  if (!game.deal) return sheet.show(...records);
  if (win) {
    const { moves, seconds, helped } = win;
    noteChallenge(game, { moves, seconds, helped, isOwn: true });
  }
  const { line, link } = invitation(game, win, difficulty);
  const text = `${line}\n${link}`;
  const area = h("textarea", { rows: 7, readonly: true }, text);
  // Closing the system's share sheet rejects the promise, and is no fault.
  const send = () => navigator.share({ text }).catch(() => {});
  sheet.show(
    field("The link deals the same cards.", area),
    isOwnMachine() &&
      !game.exercise &&
      h(
        "p",
        { class: "aside" },
        `A friend cannot open this link, because the game runs on your own computer. Tell them the deal number instead: ${game.deal}.`,
      ),
    buttons(
      "share" in navigator && button("Send…", send),
      button("Copy", () => copy(area, sheet), "primary"),
    ),
    folded("Game record", ...records),
  );
}

/** @param {Game} game @param {Standing | null} win @param {string} difficulty */
function invitation(game, win, difficulty) {
  const { exercise } = game;
  // A player's own puzzle opens for nobody else, so its deal is shared.
  if (exercise && !exercise.name.startsWith("mistake")) {
    return { line: `${exercise.title}. Can you solve it?`, link: linkToExercise(exercise.name) };
  }
  const line = resultText(game, win, difficulty).join("\n");
  return { line, link: linkTo(game) + (win ? challengeQuery(win) : "") };
}
