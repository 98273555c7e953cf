// The dialog that every screen opens in. There is one at a time.
/** @import {Child} from "../base/dom.js" */
import { h, icon, setText, textOf } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { Signal } from "../base/signal.js";
import { removeMessage, showMessage } from "./message-bar.js";
import { guarded } from "./tasks.js";

/** A sheet that is not ready by then opens empty, so that the press is seen to be taken. */
const BRIEF = 250;

export const sheetsChanged = new Signal();

/** @type {Sheet | undefined} */
let current;

export const isSheetOpen = () => Boolean(current?.dialog.open);
export const closeSheet = () => current?.close();

export class Sheet {
  #heading = h("h2", { id: "sheet-title" });
  #content = h("div", { class: "content", tabindex: 0, role: "group" });
  #reply = h("p", { class: "reply", role: "status" });
  #closing = new AbortController();
  closed = this.#closing.signal;
  dialog = h("dialog", { "aria-labelledby": "sheet-title" });

  /** @param {string} title @param {(sheet: Sheet) => unknown} fill @param {string} [symbol] An icon's name. */
  static async open(title, fill, symbol) {
    const [earlier, sheet] = [current, new Sheet()];
    current = sheet;
    earlier?.close();
    sheet.title = title;
    if (symbol) sheet.#heading.before(icon(symbol));
    const brief = setTimeout(
      () => sheet.show(h("p", { class: "aside" }, tr("One moment…"))),
      BRIEF,
    );
    const stop = () => clearTimeout(brief);
    const failed = (/** @type {string} */ text) => {
      stop();
      sheet.show(h("p", {}, text));
    };
    await guarded(() => fill(sheet), { say: failed, removeMessage: stop });
  }

  constructor() {
    const { dialog } = this;
    const close = {
      class: "tool",
      type: "button",
      "aria-label": trc("button", "Close"),
      click: () => this.close(),
    };
    const top = h("div", { class: "top" }, this.#heading, h("button", close, icon("close")));
    dialog.append(top, this.#content, this.#reply);
    dialog.addEventListener("close", () => this.close());
    // Closing at the end of the press, not its start, leaves nothing of it for the table.
    let isOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => {
      isOutside = target === dialog;
    });
    dialog.addEventListener(
      "click",
      ({ target }) => isOutside && target === dialog && this.close(),
    );
  }

  /** @param {string} title */
  set title(title) {
    this.#heading.textContent = title;
    this.#content.ariaLabel = title;
  }

  /** Puts buttons beside the title. @param {HTMLElement[]} tools */
  addTools(...tools) {
    this.#heading.after(...tools);
  }

  /** Does nothing once the player has closed the sheet, or asked for another. @param {Child[]} content */
  show(...content) {
    if (current !== this) return;
    this.#content.replaceChildren(...content.flatMap((child) => child || []));
    if (this.dialog.open) return;
    document.body.append(this.dialog);
    this.dialog.showModal();
    sheetsChanged.emit();
  }

  close() {
    if (current === this) current = undefined;
    this.#closing.abort();
    if (!this.dialog.isConnected) return;
    this.dialog.close();
    this.dialog.remove();
    sheetsChanged.emit();
  }

  /** Says something at the foot of the sheet or, if that has gone, under the table. @param {string} text */
  say(text) {
    if (this.dialog.open) setText(this.#reply, text);
    else showMessage(text);
    // The reply takes room, which must not push the field that it is about out of view.
    if (this.dialog.contains(document.activeElement)) {
      (this.dialog.querySelector("input[required]") ?? document.activeElement)?.scrollIntoView({
        block: "nearest",
      });
    }
  }

  /** @param {string} text */
  removeMessage(text) {
    if (textOf(this.#reply) === text) setText(this.#reply, "");
    removeMessage(text);
  }

  /** Runs a task, one at a time. @param {() => unknown} task */
  async attempt(task) {
    const { classList } = this.dialog;
    if (classList.contains("busy")) return;
    setText(this.#reply, "");
    classList.add("busy");
    await guarded(task, this).finally(() => classList.remove("busy"));
  }

  /** Runs a task that ends on the table. @param {() => unknown} task */
  leaveFor(task) {
    return this.attempt(async () => {
      await task();
      this.close();
    });
  }
}
