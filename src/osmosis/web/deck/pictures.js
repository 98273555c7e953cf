import { art } from "../base/dom.js";
import { face } from "./face.js";

/** Puts the deck's own faces on the lettered cards of served pictures. @param {ParentNode} text */
export function illustrate(text) {
  for (const paper of text.querySelectorAll("[data-face]")) {
    paper.replaceChildren(art(face(paper.getAttribute("data-face") ?? "", "compact")));
  }
}
