// A second device: inviting it, joining from it, removing it, and leaving.
/** @import {Devices} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
import { h } from "../base/dom.js";
import { HAS_SERVER } from "../base/site.js";
import { isOwnMachine } from "../model/address.js";
import { showMessage } from "../shell/message-bar.js";
import { button, buttons, field, form } from "../shell/parts.js";
import { Sheet } from "../shell/sheet.js";
import { copy } from "./files.js";

/** @typedef {Devices["devices"][number]} Listed */

/** How often a sheet that shows an invitation asks whether it has been used. */
const WATCH_MS = 2500;

/** The number tells two browsers of one kind apart. @param {Listed} device */
const nameOf = ({ name, number }) => (name ? `Device ${number}: ${name}` : `Device ${number}`);

/** @param {Listed} device */
function historyOf({ added_at, seen_at }) {
  const seen = new Date(seen_at).toLocaleDateString("en-GB", { dateStyle: "medium" });
  if (!added_at) return `Last seen ${seen}.`;
  const added = new Date(added_at).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return `Added ${added}. Last seen ${seen}.`;
}

/** The part of Your data. @param {App} app @param {Sheet} sheet */
export function devicesPart(app, sheet) {
  const about = h("p", {}, "Play the same games on a phone and a computer, with no sign-up.");
  const list = h("ul", { class: "history", hidden: true });
  const add = () => Sheet.open("Add a device", (sheet) => invite(app, sheet));
  const use = () => Sheet.open("Use a link", (sheet) => askForLink(app, sheet));
  const leave = () => Sheet.open("Leave the other devices?", (sheet) => confirmLeaving(app, sheet));

  /** @param {Listed} device */
  function item(device) {
    const remove = () =>
      Sheet.open(`Remove device ${device.number}?`, (own) => confirmRemoval(app, own, device));
    const detail = h("small", {}, device.is_this_one ? "This device" : historyOf(device));
    return h(
      "li",
      {},
      h("span", {}, h("strong", {}, nameOf(device)), " ", detail),
      buttons(device.is_this_one ? button("Leave…", leave) : button("Remove…", remove)),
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
async function invite({ device, session }, sheet) {
  await session.idle();
  const { link, picture, minutes } = await device.invite(session.game.id);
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
  closeOnceUsed(device, sheet, minutes);
}

/** @param {App["device"]} device @param {Sheet} sheet @param {number} minutes */
async function closeOnceUsed(device, sheet, minutes) {
  const [before, expiry] = [device.sync.devices, performance.now() + minutes * 60_000];
  while (!sheet.closed.aborted && performance.now() < expiry) {
    await new Promise((wake) => setTimeout(wake, WATCH_MS));
    if (sheet.closed.aborted || !(await device.schedule.now()) || device.sync.devices <= before)
      continue;
    sheet.close();
    showMessage("The other device has joined. Its games are here too.");
  }
}

/** An installed app may not be what a link opens in. @param {App} app @param {Sheet} sheet */
function askForLink(app, sheet) {
  const link = h("input", { required: true, autocomplete: "off", inputmode: "url" });
  function go() {
    const invitation = invitationIn(link.value);
    if (invitation?.code) offerToJoin(app, invitation);
    else sheet.say("That is not a link from Add a device: copy all of it, and try again.");
  }
  sheet.show(form("Next", go, field("The link from Add a device, on your other device", link)));
  link.focus();
}

/** @param {string} url */
function invitationIn(url) {
  const found = /#join=([\w-]*)(?:&game=(\w+))?/.exec(url);
  return found && { code: found[1], game: found[2] };
}

/** Offers to join, if the address holds an invitation. @param {App} app @param {string} url */
export function followInvitation(app, url) {
  const invitation = invitationIn(url);
  if (HAS_SERVER && invitation) offerToJoin(app, invitation);
}

/** @param {App} app @param {{code: string, game?: string}} invitation From the link. */
function offerToJoin({ device, session }, invitation) {
  return Sheet.open("Join your other device?", (sheet) => {
    async function join() {
      await session.idle();
      sheet.say("Fetching your games…");
      // Once they have all come, app/catching-up.js says so.
      if (await device.join(invitation)) return;
      showMessage(
        "The link is accepted, but the games have not all arrived. They will come as soon as the server can be reached.",
      );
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
    await device.leave();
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

/** @param {App} app @param {Sheet} sheet @param {Listed} other */
function confirmRemoval({ device }, sheet, other) {
  async function remove() {
    await device.remove(other.id);
    showMessage(`Device ${other.number} is removed, and no longer shares your games.`);
  }
  sheet.show(
    h("p", {}, h("strong", {}, nameOf(other)), " ", h("small", {}, historyOf(other))),
    h(
      "p",
      {},
      "It keeps the games that it already holds, and can no longer see or change yours. Any link that was made for adding a device stops working.",
    ),
    buttons(
      button("Remove", () => sheet.leaveFor("Removing it", remove), "danger"),
      button("Keep it", () => sheet.close()),
    ),
  );
}
