/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h } from "../base/dom.js";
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
    if (!words.message.trim()) throw new RequestError(422, "The message is empty");
    checkLength("message", words.message, BUILD.shared.message_letters);
    checkLength("address", words.contact ?? "", BUILD.shared.contact_letters);
    await session.idle();
    const unsent = await device.sendFeedback(words, session.game.id);
    if (unsent?.reason) throw new RequestError(422, unsent.reason);
    if (message.value === words.message) message.value = "";
    sheet.close();
    if (!unsent) showMessage("Thank you. Your message has been sent.");
    else if (device.database.isLasting)
      showMessage("Thank you. Your message will be sent as soon as the server can take it.");
    else showMessage("Your message is not sent yet. Keep this page open until the server is back.");
  }
  sheet.show(
    panel(
      entry({
        lead: "computer",
        title: "It goes to whoever runs this server",
        detail: "The moves of this game go with it.",
      }),
    ),
    form(
      "Send",
      () => sheet.attempt(send),
      field("Your message", message),
      field("Where to reach you for an answer (optional)", contact),
    ),
  );
  message.focus();
}

/** The server's limits, for words that may have to wait for it. @param {string} name @param {string} text @param {number} most */
function checkLength(name, text, most) {
  const [limit, length] = [most, [...text].length].map((count) => count.toLocaleString("en-GB"));
  if ([...text].length <= most) return;
  throw new RequestError(
    422,
    `The ${name} can hold ${limit} characters, and has ${length}: shorten it`,
  );
}
