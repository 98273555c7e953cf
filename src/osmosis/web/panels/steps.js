// An explanation, one remark at a time, each with its cards marked on the table.
/** @import {Remark} from "../model/replies.js" */
/** @import {Action} from "../shell/message-bar.js" */
import { h } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { drawRemark, pictureOf } from "../table/cause.js";

export class Steps {
  /** For the message bar: the remark's picture, and a dot for each step. */
  element = h("div", { class: "steps" });
  #remarks;
  #changed;
  #at = 0;
  #drawing = new AbortController();

  /** @param {Remark[]} remarks @param {() => void} changed Called when the player turns to another. */
  constructor(remarks, changed) {
    this.#remarks = remarks;
    this.#changed = changed;
  }

  get text() {
    return this.#remarks[this.#at].text;
  }

  get isFirst() {
    return this.#at === 0;
  }

  get isLast() {
    return this.#at === this.#remarks.length - 1;
  }

  /**
   * Back and Next. At either end another action takes that place, so that the buttons stay put.
   * @param {Action} first @param {Action} last @returns {Action[]}
   */
  actions(first, last) {
    const turn = (/** @type {number} */ by) => () => {
      this.#at += by;
      this.#changed();
    };
    return [
      this.isFirst ? first : { label: trc("button: the previous step", "Back"), run: turn(-1) },
      {
        ...(this.isLast ? last : { label: trc("button: the next step", "Next"), run: turn(1) }),
        primary: true,
      },
    ];
  }

  draw() {
    const [remark, count] = [this.#remarks[this.#at], this.#remarks.length];
    this.erase();
    this.#drawing = new AbortController();
    drawRemark(remark, this.#drawing.signal);
    const dots = h(
      "div",
      {
        class: "dots",
        role: "img",
        "aria-label": tr("Step {step} of {last}", { step: this.#at + 1, last: count }),
      },
      ...this.#remarks.map((_, index) => h("i", { class: index === this.#at && "now" })),
    );
    this.element.replaceChildren(pictureOf(remark) ?? "", count > 1 ? dots : "");
  }

  /** Takes its marks off the table. */
  erase() {
    this.#drawing.abort();
  }
}
