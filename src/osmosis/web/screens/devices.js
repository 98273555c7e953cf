// A second device: inviting it, joining from it, removing it, and leaving.
/** @import {Devices} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */

import { h } from "../base/dom.js";
import { LOCALE, sentences, tr, trc, trn } from "../base/language.js";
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

/** @typedef {Devices["devices"][number]} ListedDevice */

/** How often a sheet that shows an invitation asks whether it has been used. */
const WATCH_MS = 2500;

/** Its number tells two browsers of one kind apart. @param {ListedDevice} device @param {HTMLElement} [end] */
function deviceEntry(device, end) {
  const { name, system, number, is_this_one } = device;
  return entry({
    lead: ["iPhone", "iPad", "Android"].includes(system) ? "phone" : "computer",
    title: name
      ? tr("Device {number}: {name}", { number, name })
      : tr("Device {number}", { number }),
    detail: is_this_one ? tr("This device") : historyOf(device),
    end,
  });
}

/** @param {ListedDevice} device */
function historyOf({ added_at, seen_at }) {
  const seen = new Date(seen_at).toLocaleDateString(LOCALE, { dateStyle: "medium" });
  const lastSeen = tr("Last seen {date}.", { date: seen });
  if (!added_at) return lastSeen;
  const added = new Date(added_at).toLocaleString(LOCALE, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return sentences(tr("Added {date}.", { date: added }), lastSeen);
}

/** The part of Your data. @param {App} app */
export function devicesPart(app) {
  const list = h("div", { class: "devices", hidden: true });
  const add = () => Sheet.open(tr("Add a device"), (sheet) => invite(app, sheet), "phone");
  const use = () => Sheet.open(tr("Use a link"), (sheet) => askForLink(app, sheet), "link");
  const leave = () =>
    Sheet.open(tr("Leave the other devices?"), (sheet) => confirmLeaving(app, sheet));

  /** @param {ListedDevice} device */
  function item(device) {
    const remove = () =>
      Sheet.open(tr("Remove device {number}?", { number: device.number }), (own) =>
        confirmRemoval(app, own, device),
      );
    return deviceEntry(
      device,
      device.is_this_one
        ? button(trc("button about the devices that share games", "Leave…"), leave)
        : button(trc("button", "Remove…"), remove),
    );
  }

  /** @param {Devices} found */
  function draw({ count, devices }) {
    if (count < 2) return;
    const entries = panel(...devices.map(item));
    entries.setAttribute("role", "list");
    for (const one of entries.children) one.setAttribute("role", "listitem");
    list.replaceChildren(section(tr("These devices share your games"), entries));
    list.hidden = false;
  }
  app.device.sync.ask("GET devices").then(draw, () => {});
  const offer = feature(
    {
      title: tr("Another device"),
      detail: tr("Play the same games on a phone and a computer, with no sign-up."),
    },
    button(tr("Add a device…"), add, "primary", "phone"),
    button(tr("Use a link…"), use, "", "link"),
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
        picture: h("img", { class: "code", src: picture, alt: tr("A QR code of the link below") }),
        title: // Translators: "this" is a QR code.
          tr("Scan this with the other device"),
        detail: trn(
          "It works once, within {n} minute. Keep it to yourself: whoever uses it gets all your games.",
          "It works once, within {n} minutes. Keep it to yourself: whoever uses it gets all your games.",
          minutes,
        ),
      },
      button(tr("Copy the link"), () => copy(area, sheet), "primary", "copy"),
    ),
    field(tr("The link"), area),
    isOwnMachine() &&
      folded(
        tr("Another device cannot reach this address"),
        h(
          "p",
          { class: "aside" },
          tr(
            "This game runs on your own computer. Start it with --host 0.0.0.0. Then, on the other device, open this link with the computer’s address on your network in place of its first part.",
          ),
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
    showMessage(tr("The other device has joined. Its games are here too."));
  }
}

/** An installed app may not be what a link opens in. @param {App} app @param {Sheet} sheet */
function askForLink(app, sheet) {
  const link = h("input", { required: true, autocomplete: "off", inputmode: "url" });
  function go() {
    const invitation = invitationIn(link.value);
    if (invitation?.code) offerToJoin(app, invitation);
    else sheet.say(tr("That is not a link from Add a device: copy all of it, and try again."));
  }
  sheet.show(
    form(
      trc("button: the next step", "Next"),
      go,
      field(tr("The link from Add a device, on your other device"), link),
    ),
  );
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
  return Sheet.open(tr("Join your other device?"), (sheet) => {
    async function join() {
      await session.idle();
      sheet.say(tr("Fetching your games…"));
      // Once they have all come, app/catching-up.js says so.
      if (await device.join(invitation)) return;
      showMessage(
        tr(
          "The link is accepted, but the games have not all arrived. They will come as soon as the server can be reached.",
        ),
      );
    }
    sheet.show(
      panel(
        entry({
          lead: "cards",
          title: tr("The two devices will share all their games"),
          detail: tr("Either one can play them or delete them."),
        }),
        entry({
          lead: "link",
          title: tr("Join only if you made this link yourself"),
          detail: tr("You can leave again, under Your data."),
        }),
      ),
      buttons(
        button(tr("Not now"), () => sheet.close()),
        button(
          trc("button about the devices that share games", "Join"),
          () => sheet.leaveFor(join),
          "primary",
        ),
      ),
    );
  });
}

/** @param {App} app @param {Sheet} sheet */
function confirmLeaving({ device, session }, sheet) {
  async function leave() {
    await session.idle();
    await device.leave();
    showMessage(tr("This device has left, and keeps its own copy of your games."));
  }
  sheet.show(
    h("p", {}, tr("This device keeps a copy of the games so far, and no longer shares new ones.")),
    buttons(
      button(
        trc("button about the devices that share games", "Leave"),
        () => sheet.leaveFor(leave),
        "danger",
      ),
      button(trc("button about the devices that share games", "Stay"), () => sheet.close()),
    ),
  );
}

/** @param {App} app @param {Sheet} sheet @param {ListedDevice} other */
function confirmRemoval({ device }, sheet, other) {
  async function remove() {
    await device.remove(other.id);
    showMessage(
      tr("Device {number} is removed, and no longer shares your games.", { number: other.number }),
    );
  }
  sheet.show(
    panel(deviceEntry(other)),
    h(
      "p",
      {},
      // Translators: "it" is the device that is being removed.
      tr(
        "It keeps the games that it already holds, and can no longer see or change yours. Any link that was made for adding a device stops working.",
      ),
    ),
    buttons(
      button(trc("button", "Remove"), () => sheet.leaveFor(remove), "danger"),
      button(trc("button: do not remove the device", "Keep it"), () => sheet.close()),
    ),
  );
}
