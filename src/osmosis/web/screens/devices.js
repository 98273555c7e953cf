// A second device: inviting it, joining from it, removing it, and leaving.
/** @import {Devices} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
import { h } from "../base/dom.js";
import { HAS_SERVER } from "../base/site.js";
import { isOwnMachine } from "../model/address.js";
import { showMessage } from "../shell/message-bar.js";
import {
  button,
  buttons,
  entry,
  feature,
  field,
  folded,
  form,
  panel,
  section,
} from "../shell/parts.js";
import { Sheet } from "../shell/sheet.js";
import { copy } from "./files.js";

/** @typedef {Devices["devices"][number]} Listed */

/** How often a sheet that shows an invitation asks whether it has been used. */
const WATCH_MS = 2500;

/** Its number tells two browsers of one kind apart. @param {Listed} device @param {HTMLElement} [end] */
function deviceEntry(device, end) {
  const { name, number, is_this_one } = device;
  return entry({
    lead: /iPhone|iPad|Android/.test(name) ? "phone" : "computer",
    title: name ? `Device ${number}: ${name}` : `Device ${number}`,
    detail: is_this_one ? "This device" : historyOf(device),
    end,
  });
}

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

/** The part of Your data. @param {App} app */
export function devicesPart(app) {
  const list = h("div", { class: "devices", hidden: true });
  const add = () => Sheet.open("Add a device", (sheet) => invite(app, sheet), "phone");
  const use = () => Sheet.open("Use a link", (sheet) => askForLink(app, sheet), "link");
  const leave = () => Sheet.open("Leave the other devices?", (sheet) => confirmLeaving(app, sheet));

  /** @param {Listed} device */
  function item(device) {
    const remove = () =>
      Sheet.open(`Remove device ${device.number}?`, (own) => confirmRemoval(app, own, device));
    return deviceEntry(
      device,
      device.is_this_one ? button("Leave…", leave) : button("Remove…", remove),
    );
  }

  /** @param {Devices} found */
  function draw({ count, devices }) {
    if (count < 2) return;
    const listed = panel(...devices.map(item));
    listed.setAttribute("role", "list");
    for (const one of listed.children) one.setAttribute("role", "listitem");
    list.replaceChildren(section("These devices share your games", listed));
    list.hidden = false;
  }
  app.device.sync.ask("GET devices").then(draw, () => {});
  const offer = feature(
    {
      title: "Another device",
      detail: "Play the same games on a phone and a computer, with no sign-up.",
    },
    button("Add a device…", add, "primary", "phone"),
    button("Use a link…", use, "", "link"),
  );
  return [offer, list];
}

/** @param {App} app @param {Sheet} sheet */
async function invite({ device, session }, sheet) {
  await session.idle();
  const { link, picture, minutes } = await device.invite(session.game.id);
  const area = h("input", { readonly: true, value: link });
  sheet.show(
    feature(
      {
        picture: h("img", { class: "code", src: picture, alt: "A QR code of the link below" }),
        title: "Scan this with the other device",
        detail: `It works once, within ${minutes} minutes. Keep it to yourself: whoever uses it gets all your games.`,
      },
      button("Copy the link", () => copy(area, sheet), "primary", "copy"),
    ),
    field("The link", area),
    isOwnMachine() &&
      folded(
        "Another device cannot reach this address",
        h(
          "p",
          { class: "aside" },
          "This game runs on your own computer. Start it with --host 0.0.0.0. Then, on the other device, open this link with the computer’s address on your network in place of its first part.",
        ),
      ),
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
      panel(
        entry({
          lead: "cards",
          title: "The two devices will share all their games",
          detail: "Either one can play them or delete them.",
        }),
        entry({
          lead: "link",
          title: "Join only if you made this link yourself",
          detail: "You can leave again, under Your data.",
        }),
      ),
      buttons(
        button("Not now", () => sheet.close()),
        button("Join", () => sheet.leaveFor(join), "primary"),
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
      button("Leave", () => sheet.leaveFor(leave), "danger"),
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
    panel(deviceEntry(other)),
    h(
      "p",
      {},
      "It keeps the games that it already holds, and can no longer see or change yours. Any link that was made for adding a device stops working.",
    ),
    buttons(
      button("Remove", () => sheet.leaveFor(remove), "danger"),
      button("Keep it", () => sheet.close()),
    ),
  );
}
