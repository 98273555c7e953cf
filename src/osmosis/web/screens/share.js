// Sharing a deal or a result, under the friends' results on it.
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */

import { h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { linkTo, linkToExercise } from "../model/address.js";
import {
  challengeOf,
  challengeQuery,
  challengesOf,
  cleanName,
  friendsBeside,
  LONGEST_NAME,
  signed,
} from "../model/challenges.js";
import { choose, settings } from "../model/settings.js";
import { resultText } from "../model/share-text.js";
import { ranking } from "../panels/ranking.js";
import { field, folded, pair } from "../shell/parts.js";
import { tablePicture } from "../table/picture.js";
import { message, tableMessage } from "./message.js";
import { recordsPart } from "./record.js";

const ORDER = tr("Most cards home come first, then wins without help, then fewest moves.");

/** @param {App} app @param {Sheet} sheet */
export async function showShare(app, sheet) {
  const { backend, session } = app;
  await session.idle();
  const { game } = session;
  const { id, rules, date, exercise } = game;
  const [found, difficulty, records, dealt] = await Promise.all([
    exercise ? null : backend.call("own_result", { id }),
    date && !exercise ? backend.call("daily_difficulty", { rules, day: date }) : "",
    recordsPart(app, sheet),
    backend.call("game", { id, move: 0 }),
  ]);
  // Cards from a file have no number for a link to carry.
  if (!game.deal && !game.setup) return sheet.show(...records);
  const picture = tablePicture(game.about.family, dealt.view);
  const record = folded(tr("Game record"), ...records);
  sheet.dialog.classList.add("sharing");
  if (game.setup) {
    const { preview, link, send } = tableMessage(
      sheet,
      game.about.title,
      rules,
      game.setup,
      picture,
    );
    return sheet.show(preview, link, send, record);
  }
  // A player's own puzzle opens for nobody else, so its deal is shared.
  if (exercise && !exercise.name.startsWith("mistake")) {
    const lines = [exercise.title, tr("Can you solve it?")];
    const { preview, link, send } = message(
      sheet,
      lines,
      () => linkToExercise(exercise.name),
      picture,
    );
    return sheet.show(preview, link, send, record);
  }

  const isRematchWon = game.won && app.navigation.challenges.length > 0;
  const best = isRematchWon && found?.home !== 52 ? game : found;
  const own = best && challengeOf(best);
  const result = own && signed(game, own);
  const address = () =>
    linkTo(game) + (result ? challengeQuery({ ...result, name: settings.name }) : "");
  const { preview, link, send, update } = message(
    sheet,
    resultText(game, best, difficulty),
    address,
    picture,
    // A game that is begun by a daily deal's number earns no day.
    date ? "" : tr("Tell them the deal number instead: {deal}.", { deal: String(game.deal) }),
  );
  const sending = [preview, own && nameField(update), link, send];
  const friends = friendsBeside(challengesOf(game), own);
  if (!friends.length) return sheet.show(...sending, record);
  sheet.title = tr("Results");
  const table = [ranking(friends, own), h("p", { class: "aside" }, ORDER)];
  sheet.show(pair(table, [...sending, record]));
}

/** @param {() => void} changed */
function nameField(changed) {
  const attributes = { maxlength: LONGEST_NAME, autocomplete: "nickname", value: settings.name };
  const input = h("input", { ...attributes, dir: "auto", spellcheck: "false" });
  input.addEventListener("input", () => {
    choose({ name: cleanName(input.value) });
    changed();
  });
  return field(tr("Your name in your friends’ results (optional)"), input);
}
