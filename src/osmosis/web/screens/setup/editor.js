// Set up a table: the player enters any position, and asks about it, plays it or shares it.
/** @import {Draft, Shape} from "../../model/draft.js" */
/** @import {App} from "../../model/types.js" */
/** @import {Sheet} from "../../shell/sheet.js" */

import { h, icon } from "../../base/dom.js";
import { sentences, tr, trc } from "../../base/language.js";
import { readLocal, writeLocal } from "../../base/local.js";
import * as drafts from "../../model/draft.js";
import { noteSettingUp, tableIn, takeLink } from "../../model/table-link.js";
import { showMessage } from "../../shell/message-bar.js";
import { button } from "../../shell/parts.js";
import { Felt } from "./felt.js";
import { Keypad } from "./keypad.js";
import { answerPane, linkPane, pastePane } from "./panes.js";

/** The draft and those before it, so that Undo brings back one that a link replaced. */
const STORED = { name: "setup-1", drafts: 80 };

/** @param {App} app @param {Sheet} sheet */
export async function showSetup(app, sheet) {
  const { backend } = app;
  const [all, sizes] = await Promise.all([
    backend.call("rules", {}),
    backend.call("pile_sizes", {}),
  ]);
  const shapes = all.map((rules) => ({ ...rules, sizes: sizes[rules.id] }));
  const editor = new Editor(app, sheet, shapes);
  if (!sheet.closed.aborted) noteSettingUp(true);
  sheet.closed.addEventListener("abort", () => noteSettingUp(false));
  const link = takeLink();
  if (link) editor.read(link);
}

class Editor {
  #app;
  #sheet;
  #shapes;
  /** @type {Draft[]} */
  #drafts;
  #felt;
  #keypad = new Keypad({
    press: (card) => this.#press(card),
    remove: (pile, index) => this.#remove(pile, index),
    turn: () => this.#change(drafts.turnedOver(this.#draft)),
    next: () => this.#moveOn(),
  });
  #dock = h("div", { class: "dock", tabindex: -1 });
  #rules;
  #undo = tool(trc("button", "Undo"), "undo", () => this.#takeBack());
  #hand = picker(tr("Cards of the last draw"), (hand) =>
    this.#change({ ...this.#draft, hand: +hand }),
  );
  #passes = picker(tr("Passes left"), (left) => this.#change({ ...this.#draft, passes: +left }));

  /** @param {App} app @param {Sheet} sheet @param {Shape[]} shapes */
  constructor(app, sheet, shapes) {
    this.#app = app;
    this.#sheet = sheet;
    this.#shapes = shapes;
    const kept = /** @type {Draft[]} */ (readLocal(STORED.name) ?? []);
    const isBegun = kept.length && drafts.cardsLeft(kept[kept.length - 1]) < 52;
    const first = drafts.blank(app.navigation.rules);
    this.#drafts = isBegun ? kept : [...kept.slice(0, -1), first];
    this.#felt = new Felt((pile) => this.#choose(drafts.placeOf(pile)), sheet.closed);
    this.#rules = picker(trc("label of the list of rule sets", "Game"), (id) =>
      this.#changeRules(id),
    );
    this.#rules.append(...shapes.map(({ id, title }) => h("option", { value: id }, title)));
    for (const count of [3, 2, 1, 0]) {
      // Translators: how many cards of the last draw can still be played.
      const hand = tr("In play: {count}", { count });
      this.#hand.append(h("option", { value: count }, hand));
      this.#passes.append(h("option", { value: count }, tr("Passes left: {count}", { count })));
    }
    const paste = () => this.#show(pastePane((text) => this.read(text), this.#editButton()));
    const clear = () => this.#change(drafts.blank(this.#draft.rules));
    const pasting = h(
      "button",
      { class: "tool", type: "button", click: paste },
      trc("button", "Paste"),
    );
    sheet.addTools(
      pasting,
      this.#undo,
      tool(trc("button: takes every card off the table", "Clear"), "delete", clear),
    );
    sheet.dialog.classList.add("setup");
    sheet.dialog.addEventListener("keydown", (event) => this.#key(event));
    sheet.dialog.addEventListener("paste", (event) => this.#paste(event));
    sheet.show(
      h("div", { class: "bar" }, this.#rules, this.#hand, this.#passes),
      this.#felt.element,
      this.#dock,
      h(
        "div",
        { class: "goes" },
        button(trc("button", "Share"), () => this.#share()),
        button(tr("Play from here"), () => this.#play()),
        button(tr("Can it be won?"), () => this.#ask(), "primary"),
      ),
    );
    this.#show();
    this.#dock.focus({ preventScroll: true });
  }

  get #draft() {
    return this.#drafts[this.#drafts.length - 1];
  }

  get #shape() {
    return this.#shapes.find(({ id }) => id === this.#draft.rules) ?? this.#shapes[0];
  }

  /** Takes in a text, or the table of a link. @param {string | Promise<string>} given */
  read(given) {
    return this.#sheet.attempt(async () => {
      const text = await given;
      const { position = text, rules = this.#draft.rules } = tableIn(text) ?? {};
      const table = await this.#app.backend.call("read_setup", { position, rules });
      this.#change(drafts.fromReply(table));
    });
  }

  /** Draws the draft, over the keypad or another pane. @param {HTMLElement} [pane] @param {string | null} [fault] A pile. */
  #show(pane = this.#keypad.element, fault = null) {
    const [draft, shape, isEditing] = [this.#draft, this.#shape, pane === this.#keypad.element];
    if (!this.#dock.contains(pane)) {
      const takesFocus = !isEditing || this.#dock.contains(document.activeElement);
      this.#dock.replaceChildren(pane);
      const first = pane.querySelector("textarea:not([readonly])");
      if (takesFocus) /** @type {HTMLElement} */ (first ?? this.#dock).focus();
    }
    this.#keypad.draw(draft, shape);
    this.#rules.value = draft.rules;
    this.#hand.hidden = !(draft.rules.endsWith("strict") && drafts.cardsIn(draft, "waste").length);
    this.#hand.value = String(draft.hand);
    this.#passes.hidden = (shape.passes ?? 0) < 2;
    this.#passes.value = String(draft.passes ?? shape.passes);
    this.#undo.ariaDisabled = String(this.#drafts.length < 2);
    this.#felt.draw(draft, shape, { chosen: isEditing ? draft.place : undefined, fault });
  }

  /** @param {Draft[]} kept */
  #keep(kept) {
    this.#drafts = kept.slice(-STORED.drafts);
    writeLocal(STORED.name, this.#drafts);
    if (this.#sheet.dialog.open) this.#sheet.say("");
    this.#show();
  }

  /** @param {Draft} draft */
  #change(draft) {
    this.#keep([...this.#drafts, draft]);
  }

  /** Choosing a pile is not a step to undo. @param {string} place */
  #choose(place) {
    this.#keep([...this.#drafts.slice(0, -1), { ...this.#draft, place }]);
  }

  #moveOn() {
    this.#choose(drafts.movedOn(this.#draft, this.#shape).place);
  }

  #takeBack() {
    if (this.#drafts.length > 1) this.#keep(this.#drafts.slice(0, -1));
  }

  /** The cards stay, if the game has the same piles. @param {string} rules */
  #changeRules(rules) {
    const isAlike = this.#shapes.find(({ id }) => id === rules)?.family === this.#shape.family;
    this.#change(isAlike ? { ...this.#draft, rules } : drafts.blank(rules));
  }

  /** @param {string | null} card */
  #press(card) {
    const pile = card && drafts.pileWith(this.#draft, card);
    if (pile) return this.#remove(pile, drafts.cardsIn(this.#draft, pile).indexOf(card));
    const after = drafts.withCard(this.#draft, this.#shape, card);
    if (after) this.#change(after);
    else this.#sheet.say(tr("There is no room for that card here."));
  }

  /** @param {string} pile @param {number} index */
  #remove(pile, index) {
    this.#change(drafts.without(this.#draft, this.#shape, pile, index));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target, repeat, altKey } = event;
    if (target instanceof Element && target.matches("textarea, select, input")) return;
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand ? key === "z" : key === "Backspace") this.#takeBack();
    else if (isCommand || altKey || repeat) return;
    else if (key === "Enter" && !(target instanceof HTMLButtonElement)) this.#moveOn();
    else if (this.#keypad.type(key)) this.#dock.focus();
    else return;
    event.preventDefault();
  }

  /** @param {ClipboardEvent} event */
  #paste({ target, clipboardData }) {
    const text = clipboardData?.getData("text");
    if (text && !(target instanceof HTMLTextAreaElement)) this.read(text);
  }

  #editButton() {
    return button(trc("button", "Edit"), () => this.#show(), "", "edit");
  }

  /**
   * Runs a task on the draft if it can arise, and otherwise says why not. An answer that comes
   * after the draft has changed is dropped.
   * @template T
   * @param {(table: {position: string, rules: string}) => Promise<T>} task
   * @param {(answer: T) => void} use
   */
  #withTable(task, use) {
    const draft = this.#draft;
    const table = { position: drafts.asText(draft, this.#shape), rules: draft.rules };
    const isWanted = () => this.#draft === draft && !this.#sheet.closed.aborted;
    return this.#sheet.attempt(async () => {
      const fault = await this.#app.backend.call("check_setup", table);
      if (!isWanted()) return;
      if (fault) {
        if (fault.pile && fault.pile !== "stock") this.#choose(drafts.placeOf(fault.pile));
        this.#show(undefined, fault.pile);
        return this.#sheet.say(sentences(fault.text));
      }
      const answer = await task(table);
      if (isWanted()) use(answer);
    });
  }

  #ask() {
    return this.#withTable(
      (table) => this.#app.backend.call("chances", table),
      (found) => this.#show(answerPane(found, this.#editButton())),
    );
  }

  #share() {
    return this.#withTable(
      (table) => this.#app.backend.call("read_setup", table),
      (table) => this.#show(linkPane(this.#sheet, this.#shape.title, table, this.#editButton())),
    );
  }

  #play() {
    const { navigation, session } = this.#app;
    return this.#withTable(
      (table) => navigation.openPosition(table),
      (isOpen) => {
        this.#sheet.close();
        if (isOpen && session.game.has_guesses) {
          showMessage(tr("The cards that you did not name were dealt at random."));
        }
      },
    );
  }
}

/** @param {string} label @param {string} symbol @param {() => unknown} click */
function tool(label, symbol, click) {
  const about = { class: "tool", type: "button", "aria-label": label, title: label, click };
  return h("button", about, icon(symbol));
}

/** @param {string} label @param {(value: string) => void} pick */
function picker(label, pick) {
  return h("select", { "aria-label": label, change: ({ target }) => pick(target.value) });
}
