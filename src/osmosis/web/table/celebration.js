// The cascade after a win: the cards leap from home one by one, and bounce away leaving trails.
/** @import {Session} from "../model/session.js" */

import { byId, h } from "../base/dom.js";
import { face } from "../deck/face.js";
import { RATIO, stacking } from "./geometry.js";
import { animate, paced } from "./motion.js";
import { root, shown, table, timeToLand } from "./stage.js";

/** In ms: the pause to see the finished table, the wait between cards, and a step of a flight. */
const [PAUSE, BETWEEN, STEP] = [350, 130, 1000 / 60];
/** In ms: how long the trails take to go. */
const FADE = 400;
/** In table heights a step, each step. */
const GRAVITY = 0.0011;
const BOUNCE = 0.78;
/** The share of a trail that lasts through a step. Trails that stayed would soon hide the felt. */
const LASTING = 0.92;

/** @typedef {import("./cards.js").Sprite} Sprite */
/** @typedef {{picture: HTMLCanvasElement, x: number, y: number, dx: number, dy: number}} Flier */

/** Any press ends it. @param {Session} session */
export async function celebrate(session) {
  if (!paced(1)) return;
  const skipped = new AbortController();
  const { signal } = skipped;
  const skip = () => skipped.abort();
  addEventListener("keydown", spareTheFocusedButton, { capture: true, signal });
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, skip, { capture: true, signal });
  session.intended.on(skip, signal);
  session.opened.on(skip, signal);
  // The result card waits for the end, and a little longer, so that the press cannot land on it.
  const { classList } = byId("app");
  classList.add("celebrating");
  signal.addEventListener("abort", () => setTimeout(() => classList.remove("celebrating"), FADE));
  await new Promise((done) => setTimeout(done, timeToLand() + PAUSE));
  if (signal.aborted) return;

  const sprites = inLeavingOrder();
  const canvas = byId("air").appendChild(h("canvas", { class: "cascade" }));
  signal.addEventListener("abort", () => {
    for (const { element } of sprites) element.classList.remove("flown");
    animate(canvas, { opacity: [1, 0] }, FADE).onfinish = () => canvas.remove();
  });
  await cascade(canvas, sprites, signal).finally(skip);
}

/** The key that stops the cascade must not also press New game, which has the focus. @param {KeyboardEvent} event */
function spareTheFocusedButton(event) {
  if (event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  addEventListener("keyup", (release) => release.preventDefault(), { once: true });
}

/** The top card of each foundation, then the next of each, and so on. */
function inLeavingOrder() {
  const piles = shown.view.piles
    .filter(({ kind }) => kind === "foundation")
    .map(({ id }) => stacking(shown.places[id]).map((index) => table.pack.spritesOf(id)[index]));
  return piles[0].flatMap((_, depth) => piles.map((pile) => pile[depth])).reverse();
}

/** @param {HTMLCanvasElement} canvas @param {Sprite[]} sprites @param {AbortSignal} signal */
async function cascade(canvas, sprites, signal) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const density = Math.min(devicePixelRatio, 2);
  /** @type {Set<Flier>} */
  const fliers = new Set();
  let isLaunching = true;

  async function launchAll() {
    for (const sprite of sprites) {
      const turn = new Promise((done) => setTimeout(done, BETWEEN));
      const picture = await pictureOf(sprite, density);
      if (signal.aborted) return;
      sprite.element.classList.add("flown");
      const [x, y] = [sprite.box.x * density, sprite.box.y * density];
      const way = Math.random() < 0.15 + (0.7 * x) / canvas.width ? -1 : 1;
      const dx = way * canvas.width * (0.004 + Math.random() * 0.005);
      fliers.add({ picture, x, y, dx, dy: -canvas.height * Math.random() * 0.018 });
      await turn;
    }
  }

  launchAll().finally(() => {
    isLaunching = false;
  });
  let clock = performance.now();
  while (!signal.aborted && (isLaunching || fliers.size)) {
    const now = await new Promise(requestAnimationFrame);
    const [width, height] = [root.clientWidth, root.clientHeight].map((n) =>
      Math.round(n * density),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    // Steps are of one length on every screen, and those missed in a hidden tab are dropped.
    clock = Math.max(clock, now - 3 * STEP);
    if (clock < now) fade(pen, LASTING ** Math.ceil((now - clock) / STEP));
    for (; clock < now; clock += STEP) {
      for (const flier of fliers) if (!fly(flier, pen)) fliers.delete(flier);
    }
  }
}

/** @param {CanvasRenderingContext2D} pen @param {number} share What is left of all that was drawn. */
function fade(pen, share) {
  pen.save();
  pen.globalCompositeOperation = "destination-out";
  pen.globalAlpha = 1 - share;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
}

/** Takes one step, and says whether the card is still on the table. @param {Flier} flier @param {CanvasRenderingContext2D} pen */
function fly(flier, pen) {
  const [{ width, height }, { picture }] = [pen.canvas, flier];
  flier.dy += GRAVITY * height;
  flier.x += flier.dx;
  flier.y += flier.dy;
  if (flier.y > height - picture.height) {
    flier.y = height - picture.height;
    flier.dy *= -BOUNCE;
  }
  pen.drawImage(picture, Math.round(flier.x), Math.round(flier.y));
  return flier.x > -picture.width && flier.x < width;
}

/** A card as pixels, which are far quicker to stamp than its drawing. @param {Sprite} sprite @param {number} density */
async function pictureOf({ card, style, box, element, paper }, density) {
  const isSlim = style === "slim";
  const width = Math.round((isSlim ? box.h / RATIO : box.w) * density);
  const height = Math.round(box.h * density);
  const size = `width="${width}" height="${height}" color="${getComputedStyle(element).color}"`;
  const markup = face(card ?? "", isSlim ? "compact" : style).replace("<svg", `<svg ${size}`);
  const drawing = h("img", { src: `data:image/svg+xml,${encodeURIComponent(markup)}` });
  await drawing.decode();
  const picture = h("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  pen.fillStyle = getComputedStyle(paper).backgroundColor;
  pen.strokeStyle = "#08262a80";
  pen.roundRect(0.5, 0.5, width - 1, height - 1, width * 0.07);
  pen.fill();
  pen.stroke();
  pen.drawImage(drawing, 0, 0);
  return picture;
}
