// A second device: inviting it, joining from it, and leaving.
/** @import {Devices} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
import { h } from "../base/dom.js";
import { invitationIn, isOwnMachine } from "../model/address.js";
import { showMessage } from "../shell/message-bar.js";
import { button, buttons, field, form } from "../shell/parts.js";
import { Sheet } from "../shell/sheet.js";
import { copy } from "./files.js";

/** The part of Your data. @param {App} app @param {Sheet} sheet */
export function devicesPart(app, sheet) {
  const about = h("p", {}, "Play the same games on a phone and a computer, with no sign-up.");
  const list = h("ul", { class: "history", hidden: true });
  const add = () => Sheet.open("Add a device", (sheet) => invite(app, sheet));
  const use = () => Sheet.open("Use a link", (sheet) => askForLink(app, sheet));
  const leave = () => Sheet.open("Leave the other devices?", (sheet) => confirmLeaving(app, sheet));

  /** @param {Devices["devices"][number]} device */
  function item({ id, name, seen_at, is_this_one }) {
    const putOut = () =>
      Sheet.open("Put this device out?", (own) => confirmPuttingOut(app, own, id));
    const day = new Date(seen_at).toLocaleDateString("en-GB", { dateStyle: "medium" });
    const detail = h("small", {}, is_this_one ? " This device" : ` Last seen ${day}`);
    return h(
      "li",
      {},
      h("span", {}, h("strong", {}, name || "A device"), detail),
      buttons(is_this_one ? button("Leave…", leave) : button("Put out…", putOut)),
    );
  }

  /** @param {Devices} found */
  function draw({ count, devices }) {
    if (count < 2 || sheet.closed.aborted) return;
    about.textContent = "These devices share your games.";
    list.replaceChildren(...devices.map(item));
    list.hidden = false;
  }
  app.device.sync.ask("GET devices").then(draw, () => {});
  return [
    h("h3", {}, "Another device"),
    about,
    list,
    buttons(button("Use a link…", use), button("Add a device…", add, "primary")),
  ];
}

/** @param {App} app @param {Sheet} sheet */
async function invite({ device }, sheet) {
  const { link, picture, minutes } = await device.invite();
  const area = h("textarea", { rows: 2, readonly: true }, link);
  sheet.show(
    h("img", { class: "code", src: picture, alt: "A QR code of the link below" }),
    h(
      "p",
      {},
      `Scan this with the other device, or open the link there. It works once, within ${minutes} minutes. Keep it to yourself. Whoever uses it gets all your games.`,
    ),
    isOwnMachine() &&
      h(
        "p",
        { class: "aside" },
        "This game runs on your own computer, which another device cannot reach at this address. Start it with --host 0.0.0.0. Then, on the other device, open this link with the computer’s address on your network in place of its first part.",
      ),
    field("The link", area),
    buttons(button("Copy", () => copy(area, sheet))),
  );
}

/** An installed app may not be what a link opens in. @param {App} app @param {Sheet} sheet */
function askForLink(app, sheet) {
  const link = h("input", { required: true, autocomplete: "off", inputmode: "url" });
  function go() {
    const code = invitationIn(link.value);
    if (code) offerToJoin(app, code);
    else sheet.say("That is not a link from Add a device: copy all of it, and try again.");
  }
  sheet.show(form("Next", go, field("The link from Add a device, on your other device", link)));
  link.focus();
}

/** @param {App} app @param {string} code From the link. */
export function offerToJoin({ device, session, navigation }, code) {
  return Sheet.open("Join your other device?", (sheet) => {
    async function join() {
      await session.idle();
      await device.askBetweenSyncs("POST join", { code });
      // A daily, linked or practice game stays on the table. Otherwise the latest game comes.
      await navigation.startOver(session.game.kind === "regular" ? {} : undefined).catch(() => {});
      showMessage("Joined. Both devices now have the same games.");
    }
    sheet.show(
      h(
        "p",
        {},
        "The two devices will share all their games. Either one can play them or delete them.",
      ),
      h("p", {}, "Join only if you made this link yourself. You can leave again, under Your data."),
      buttons(
        button("Not now", () => sheet.close()),
        button("Join", () => sheet.leaveFor("Joining", join), "primary"),
      ),
    );
  });
}

/** @param {App} app @param {Sheet} sheet */
function confirmLeaving({ device, session }, sheet) {
  async function leave() {
    await session.idle();
    await device.askBetweenSyncs("POST leave");
    showMessage("This device has left, and keeps its own copy of your games.");
  }
  sheet.show(
    h("p", {}, "This device keeps a copy of the games so far, and no longer shares new ones."),
    buttons(
      button("Leave", () => sheet.leaveFor("Leaving", leave), "danger"),
      button("Stay", () => sheet.close()),
    ),
  );
}

/** @param {App} app @param {Sheet} sheet @param {string} id */
function confirmPuttingOut({ device }, sheet, id) {
  async function putOut() {
    await device.askBetweenSyncs(`DELETE devices/${id}`);
    showMessage("That device no longer shares your games.");
  }
  sheet.show(
    h("p", {}, "It keeps the games that it already holds. It can no longer see or change yours."),
    buttons(
      button("Put it out", () => sheet.leaveFor("Putting it out", putOut), "danger"),
      button("Keep it", () => sheet.close()),
    ),
  );
}
