import { note } from "../dock/dock.js";
import { h } from "../dom.js";
import { call } from "../model/api.js";
import { game } from "../model/session.js";
import { closeSheet, field, form, openSheet } from "./sheet.js";

// Kept between openings, so that closing the sheet to look at the table loses no words.
const message = h("textarea", { rows: 5, required: true });
const contact = h("input", { autocomplete: "email" });

export function show() {
  openSheet(
    "Something odd, or an idea?",
    form(
      "Send",
      send,
      field("Your message", message),
      field("Where to reach you, if you would like an answer (optional)", contact),
      h("p", { class: "aside" }, "It goes to whoever runs this server, with this game’s moves."),
    ),
  );
  message.focus();
}

async function send() {
  const body = {
    message: message.value,
    contact: contact.value.trim() || undefined,
    game: game.id,
  };
  await call("POST", "/feedback", body);
  message.value = "";
  closeSheet();
  note("Thank you. Your message has been sent.");
}
