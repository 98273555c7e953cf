import { art, byId, h } from "../base/dom.js";
import { suitGlyph } from "../deck/face.js";
import { allSprites } from "./cards.js";
import { animate, paced } from "./motion.js";
import { root } from "./table.js";

const BUBBLES = 44;

/** A wave runs through the cards, and the suits bubble up past them. */
export function celebrate() {
  if (!paced(1)) return;
  const { clientWidth: width, clientHeight: height } = root;
  const swell = ["none", "translateY(-16%) rotate(-4deg) scale(1.1)", "none", "none", "none"];
  for (const { element, box } of allSprites()) {
    const delay = paced((box.x / width) * 700 + (box.y / height) * 350);
    animate(element, { transform: swell, easing: "ease-in-out" }, 1400, {
      delay,
      iterations: 2,
      easing: "linear",
    });
  }
  for (let count = 0; count < BUBBLES; count++) {
    const suit = "CDHS"[count % 4];
    const bubble = h("div", { class: "bubble", "data-suit": suit }, art(suitGlyph(suit)));
    bubble.style.left = `${Math.random() * 96}%`;
    bubble.style.scale = String(0.6 + Math.random());
    byId("air").append(bubble);
    const rise = {
      translate: [
        "0 0",
        `${Math.random() * 120 - 60}px ${-height * (0.6 + Math.random() * 0.4)}px`,
      ],
      rotate: ["0deg", `${Math.random() * 90 - 45}deg`],
      opacity: [0, 1, 1, 0],
    };
    animate(bubble, rise, 2400, { delay: paced(count * 35) }).onfinish = () => bubble.remove();
  }
}
