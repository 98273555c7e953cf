/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */

import { h } from "../base/dom.js";
import { tr, trc, trn } from "../base/language.js";
import { RequestError } from "../model/requests.js";
import { showMessage } from "../shell/message-bar.js";
import { entry, field, form, panel } from "../shell/parts.js";

// Kept between openings, so that closing the sheet to look at the table loses no words.
const message = h("textarea", { rows: 4, required: true });
const contact = h("input", { autocomplete: "email" });

/** @param {App} app @param {Sheet} sheet */
export function showFeedback({ device, session }, sheet) {
  async function send() {
    const words = { message: message.value, contact: contact.value.trim() || undefined };
    if (!words.message.trim()) throw new RequestError(422, tr("The message is empty"));
    checkLengths(words.message, words.contact);
    await session.idle();
    const unsent = await device.sendFeedback(words, session.game.id);
    if (unsent?.reason) throw new RequestError(422, unsent.reason);
    if (message.value === words.message) message.value = "";
    sheet.close();
    if (!unsent) showMessage(tr("Thank you. Your message has been sent."));
    else if (device.database.isLasting)
      showMessage(tr("Thank you. Your message will be sent as soon as the server can take it."));
    else
      showMessage(
        tr("Your message is not sent yet. Keep this page open until the server is back."),
      );
  }
  sheet.show(
    panel(
      entry({
        lead: "computer",
        title:
          // Translators: "it" is the player’s message.
          tr("It goes to whoever runs this server"),
        detail: tr("The moves of this game go with it."),
      }),
    ),
    form(
      trc("button", "Send"),
      () => sheet.attempt(send),
      field(tr("Your message"), message),
      field(tr("Where to reach you for an answer (optional)"), contact),
    ),
  );
  message.focus();
}

/** The server's limits are checked here too, since a message may have to wait for the server. @param {string} message @param {string} [contact] */
function checkLengths(message, contact = "") {
  const { message_letters, contact_letters } = BUILD.shared;
  const [length, contactLength] = [[...message].length, [...contact].length];
  if (length > message_letters) {
    throw new RequestError(
      422,
      trn(
        "The message can hold {n} character, and has {length}: shorten it",
        "The message can hold {n} characters, and has {length}: shorten it",
        message_letters,
        { length },
      ),
    );
  }
  if (contactLength > contact_letters) {
    throw new RequestError(
      422,
      trn(
        "The address can hold {n} character, and has {length}: shorten it",
        "The address can hold {n} characters, and has {length}: shorten it",
        contact_letters,
        { length: contactLength },
      ),
    );
  }
}
