// A small picture of a table, drawn by the table's own code.
/** @import {View} from "../model/types.js" */
/** @import {Room} from "./geometry.js" */
import { h } from "../base/dom.js";
import { Table } from "./table.js";

/** The table is laid out in this room, and then scaled to the picture's width. @type {Room} */
const ROOM = {
  w: 800,
  h: 400,
  shape: 2,
  text: 4,
  isLow: false,
  inPlay: false,
  leftHanded: false,
  largePrint: true,
};

const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (!target.isConnected) sizes.unobserve(target);
    else if (target instanceof HTMLElement)
      target.style.setProperty("--scale", String(contentRect.width / ROOM.w));
  }
});

/** It fills the width that it is given, and screen readers pass over it. @param {string} family @param {View} view */
export function tablePicture(family, view) {
  const table = new Table({ isPicture: true });
  table.draw(family, view, ROOM);
  table.root.style.width = `${ROOM.w}px`;
  table.root.style.height = `${ROOM.h}px`;
  const picture = h("div", { class: "table-picture", "aria-hidden": "true" }, table.root);
  sizes.observe(picture);
  return picture;
}
