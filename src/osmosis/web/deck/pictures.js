import { art } from "../base/dom.js";
import { face } from "./face.js";

/** Puts the deck's own faces on the lettered cards of served pictures. @param {ParentNode} text */
export function illustrate(text) {
  const style = matchMedia("(width >= 600px) and (height >= 500px)").matches ? "full" : "compact";
  for (const paper of text.querySelectorAll("[data-face]")) {
    paper.replaceChildren(art(face(paper.getAttribute("data-face") ?? "", style)));
  }
}
