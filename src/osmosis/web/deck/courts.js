// The twelve court figures. Each is drawn from the point between its eyes: the crown reaches up to
// y = -28, and the robe down to the waterline, where the figure meets its reflection.

import { pip } from "./glyphs.js";
import {
  around,
  at,
  beads,
  circle,
  disc,
  faint,
  fill,
  GOLD,
  IVORY,
  line,
  MIST,
  mirrored,
  SUIT,
  turned,
} from "./pen.js";

/**
 * @typedef {object} Figure
 * @property {string} skin
 * @property {string} hair What lies behind the neck and shoulders.
 * @property {string[]} head The face and all that lies in front of it.
 * @property {string[]} robe Trimmings on a robe of the suit's colour.
 * @property {string[]} held Drawn upright on x = 0.
 */

const WATERLINE = 35;

const INK = "#1b2430";
const TEAL = "#2c8c90";
const FOAM = "#a5d6cd";
const BRASS = "#c4832a";
const RUST = "#a9502a";
const COCOA = "#4e3029";
const SLATE = "#8499a5";
const SILVER = "#dde3e4";
const ROSE = "#d9534a";
const FAIR = "#f8d0b0";
const TAN = "#e6b087";
const BROWN = "#b97c52";

const ROBE = "M-37 35C-37 21-24 17-7 13.5H7C24 17 37 21 37 35";

/** @type {(x: number, glance: number) => string} */
const eye = (x, glance) =>
  at(
    x,
    0,
    1,
    fill(IVORY, "M-2.5 0Q0-2.4 2.5 0Q0 2-2.5 0z"),
    disc(INK, glance, -0.1, 1.15),
    line(INK, 0.65, "M-2.6 0Q0-2.4 2.6 0"),
  );

/** @type {(x: number) => string} */
const cheek = (x) => faint(0.28, disc(ROSE, x, 5, 2.3));

/** @type {(skin: string) => string} */
const oval = (skin) => fill(skin, "M-9.5-10h19V2C9.5 9 4.5 13.5 0 13.5S-9.5 9-9.5 2z");

/** @type {(skin: string, eyes?: string) => string} */
const fullFace = (skin, eyes = eye(4.4, 0)) =>
  oval(skin) +
  faint(0.16, fill(RUST, "M0-10H9.5V2C9.5 9 4.5 13.5 0 13.5z")) +
  mirrored(cheek(5.8), eyes, line(COCOA, 0.7, "M2-3Q4.5-4.6 7-3")) +
  line(RUST, 0.65, "M-1.6 5Q0 6.3 1.6 5");

/** @type {(skin: string) => string} */
const halfTurned = (skin) =>
  oval(skin) +
  cheek(-4.5) +
  cheek(6.6) +
  eye(-2.9, 0.7) +
  eye(5.7, 0.7) +
  line(RUST, 0.6, "M2-.5Q2.3 2.5 3.4 4.3Q3.3 5.5 1.4 5.5") +
  line(COCOA, 0.7, "M-5.6-2.9Q-3.4-4.7-.6-3.7M3.6-3.7Q6-4.7 8-3");

/** @type {(skin: string) => string} */
const profile = (skin) =>
  fill(
    skin,
    "M-8-10H8Q9.4-5 8.8-1.8L12 4Q12.2 5.2 9.2 5.7Q10 7.4 9 9Q9.4 13.6 5 13.5Q-4 12.5-8 5z",
  ) +
  cheek(3) +
  eye(4.6, 0.9) +
  line(COCOA, 0.7, "M1.6-3Q4.5-4.8 7.4-3.3");

/** @type {(x: number, scale?: number) => string} */
const lips = (x, scale = 1) =>
  at(x, 8.6, scale, fill("#b52f35", "M-3-.6L-.9-.9L0-.5L.9-.9L3-.6C1.5 2.2-1.5 2.2-3-.6z"));

/** @type {(x: number) => string} */
const smile = (x) => at(x, 8.5, 1, line("#8d3326", 0.75, "M-2.6-.3Q0 1.5 2.4-.2"));

/** @type {(colour: string, x: number) => string} */
const moustache = (colour, x) =>
  at(x, 0, 1, mirrored(fill(colour, "M0 6.2C3 4.8 4.5 8 8.5 6C7.5 10.5 2 10 0 7.8z")));

/** A crown's jewelled band. @type {(colour: string) => string} */
const circlet = (colour) => line(colour, 3.8, "M-9.5-8.6H9.5") + beads(IVORY, 1.6, 4, "M-8-8.6H9");

/** @type {(colour: string, edge: string) => string} */
const lapel = (colour, edge) =>
  fill(colour, "M6 13L19 16Q20 26 15 35H7Q11 24 6 13z") +
  line(edge, 1.3, "M19 16.8Q20 26 15.3 34.4");

/** The path of a ring round a queen's neck. @type {(radius: number) => string} */
const yoke = (radius) => {
  const shoulder = 13.8 + radius ** 2 / 100;
  return `M${-radius} ${shoulder}a${radius} ${radius * 0.6} 0 0 0 ${2 * radius} 0`;
};

/** @type {(top: number) => string} */
const staff = (top) => line(GOLD, 1.7, `M0 ${top}V24`);

/** @type {Record<string, Figure>} */
const FIGURES = {
  KS: {
    skin: FAIR,
    hair: mirrored(fill(SLATE, "M0-9H11Q14 0 13.5 7Q18 10 15 15H0z")),
    head: [
      fullFace(FAIR),
      mirrored(
        fill(SILVER, "M-.1 8Q7 9 9.5 1C13 12 8 23-.1 29z"),
        line(SLATE, 0.55, "M0 14V25M3 13.5Q4 18 2.5 22.5M6.3 12Q7.5 15 5.8 19"),
        fill(GOLD, "M-.1-8H10.5L15-23L9-16.5L7.3-25.5L3.5-17.5L-.1-29z"),
        fill(BRASS, "M10.5-8L15-23L9-16.5zM0-29L3.5-17.5L0-9z"),
      ),
      lips(0, 0.8),
      moustache(SLATE, 0),
      circlet(SUIT),
    ],
    robe: [
      fill(TEAL, "M-10 14h20V35h-20z"),
      mirrored(
        lapel(GOLD, IVORY),
        beads(SUIT, 2, 4.5, "M14 18.5Q15.5 26 11.5 34"),
        line(FOAM, 0.8, "M23 22q2 2 4 0M22.5 26.5q2 2 4 0t4 0M21 31q2 2 4 0t4 0t4 0"),
      ),
    ],
    held: [
      staff(-7),
      mirrored(
        line(GOLD, 1.5, "M0 6Q5 6 5-3"),
        fill(GOLD, "M5.7-8V-1H2.5zM0-12L2-5H0z"),
        line(SUIT, 1.6, "M0 9H2"),
      ),
    ],
  },
  KH: {
    skin: FAIR,
    hair: mirrored(line(RUST, 8, "M9-5Q12 2 11.5 9")),
    head: [
      halfTurned(FAIR),
      fill(RUST, "M-10-7H-7.5Q-9 8 1.5 7Q9 8 9.7 2C14 14 8 22 1 22S-13 15-10-7z"),
      beads(RUST, 6, 4.7, "M-8.5 10Q-7 21 1.5 21T10 9"),
      line(
        GOLD,
        0.55,
        "M-6.5 13.5a1.7 1.7 0 1 0 3 1M-.3 18a1.7 1.7 0 1 0 3.3 0M5.5 14.5a1.7 1.7 0 1 0 3-1",
      ),
      fill(IVORY, "M-1.2 8.8H4.6Q1.7 12.5-1.2 8.8z"),
      moustache(COCOA, 1.7),
      mirrored(
        fill(SUIT, "M-.1-9H10C18-20 8-25-.1-20z"),
        line(GOLD, 1.9, "M10-10C18-20 8-25 0-20.5V-10M0-20.5Q8-21 5.3-10"),
      ),
      at(0, -25, 0.36, pip("H", GOLD)),
      circlet(GOLD),
    ],
    robe: [
      fill(GOLD, "M-10 14h20V35h-20z"),
      line(SUIT, 1, "M-8 26L0 30L8 26M-8 29.5L0 33.5L8 29.5"),
      mirrored(
        lapel(IVORY, GOLD),
        beads(INK, 1.3, 5, "M14.5 18.5Q15.5 26 11.5 34"),
        beads(GOLD, 1.8, 4.5, "M23.5 21.5Q24 28 21 34M29 25Q29 30 27 34"),
      ),
    ],
    held: [
      fill(SLATE, "M0-13L2.4-8V17H-2.4V-8z"),
      fill(SILVER, "M0-13V17H-2.4V-8z"),
      line(GOLD, 2, "M-5.5 16Q0 19 5.5 16M0 18V24"),
    ],
  },
  KD: {
    skin: BROWN,
    hair: fill(INK, "M-10-9H0V14H-12Q-17 12-13 5z"),
    head: [
      profile(BROWN),
      fill(INK, "M-10-8H0Q-2 8 6 7L9.5 9.5Q13 17 12 24C2 23-4 16-5 8H-10z"),
      line(SLATE, 0.5, "M0 11Q2 17 7 20M4 12Q5.5 16 9 18.5M-7.5-4Q-9.5 4-11.5 10"),
      fill(INK, "M9.6 5.6Q5 5 2.5 9.5Q8 9 10.4 7.5z"),
      line(ROSE, 0.9, "M7 9.3H9.2"),
      disc(BROWN, -3.5, 1.5, 2.2),
      line(GOLD, 0.8, circle(-3.5, 5.2, 1.8)),
      fill(SUIT, "M-9-15Q-9-26 0-27Q9-26 9-15z"),
      disc(GOLD, 0, -27, 1.7),
      mirrored(
        fill(GOLD, "M-.1-8H10.5L13.5-22L8.5-18L6.3-20.5L4-18L-.1-23z"),
        disc(TEAL, 7.5, -14.5, 1.3),
      ),
      at(0, -15.5, 0.33, pip("D")),
      circlet(TEAL),
    ],
    robe: [
      fill(IVORY, "M-10 14h20V35h-20z"),
      at(0, 28, 0.42, pip("D")),
      mirrored(
        lapel(TEAL, GOLD),
        line(
          GOLD,
          0.8,
          "M12 17l4.5 3l-4.5 3l4 3.5l-5 2.5l2.5 4M24 20.5Q25 28 21.5 34M29 23.5Q29.5 30 27.5 34",
        ),
      ),
    ],
    held: [
      staff(-9),
      fill(SLATE, "M1-3Q5-3 7-8Q13 0 7 8Q5 3 1 3zM-1-2.5L-6 0L-1 2.5z"),
      line(IVORY, 0.6, "M7.3-4.5Q9.8 0 7.3 4.5"),
      line(SUIT, 2.6, "M0-3V3"),
    ],
  },
  KC: {
    skin: TAN,
    hair: mirrored(beads(COCOA, 7.5, 5, "M9.5-5L13.5 12")),
    head: [
      fullFace(TAN),
      mirrored(
        fill(COCOA, "M-.1 8Q7 9 9.5 2C12 12 9 21 5 26Q2 24-.1 19.5z"),
        line(BRASS, 0.55, "M3 13.5Q3 18 5 21.5M6.5 12Q7.5 15 6.8 18"),
        fill(GOLD, "M-.1-8H10.5L14-20Q7.5-12 7-22.5Q3-12-.1-24z"),
        disc(SUIT, 14, -20.5, 1.7),
        disc(SUIT, 7, -23, 1.7),
      ),
      at(0, -25.5, 0.33, pip("C")),
      lips(0, 0.85),
      moustache(BRASS, 0),
      circlet(TEAL),
    ],
    robe: [
      fill(GOLD, "M-12 14h24V35h-24z"),
      beads(SUIT, 2, 4, "M0 24V33"),
      mirrored(
        fill(IVORY, "M6 13Q20 15.5 27 20Q22 29 7 29z"),
        beads(INK, 1.3, 4.5, "M13 18.5L23 21.5M12 24.5L18 24"),
        line(TEAL, 2.4, "M28 21.5Q23 30 8 30"),
        beads(GOLD, 1.7, 4, "M31.5 26Q29 31 22 33"),
      ),
    ],
    held: [
      staff(-9),
      line(GOLD, 1.5, "M-2.5-7.5h5M-2 9h4"),
      disc(TEAL, 0, 1, 5.5),
      line(GOLD, 1.2, "M-5 .5Q0 3 5 .5M0-4V1.5"),
    ],
  },
  QS: {
    skin: FAIR,
    hair:
      fill(TEAL, "M-6-14C-20-12-17 6-20 19H-4z") +
      line(FOAM, 0.6, "M-14-6Q-16 8-17.5 17M-12 4Q-13 11-15 16"),
    head: [
      profile(FAIR),
      fill(INK, "M9-7C7-17-12-17-12-2Q-12 7-5 8Q-1 4-1.5-2Q4-3 9-7z"),
      disc(INK, -12, 5, 4.8),
      beads(IVORY, 1.2, 2, "M-12.5-.5Q-7.5 3-8.5 8.5"),
      fill("#b52f35", "M6 8.2L9.7 7L9.3 8.3L9.5 9.6Q7.5 9.8 6 8.2z"),
      line(GOLD, 0.7, "M-2 3V7"),
      disc(TEAL, -2, 8, 1.4),
      turned(
        -12,
        mirrored(
          fill(GOLD, "M-.1-10H9L12-21Q6-19 4.5-15Q3.5-20-.1-22z"),
          disc(SUIT, 12, -21.5, 1.2),
        ),
        at(0, -25, 0.36, pip("S")),
        line(BRASS, 1.5, "M-8.5-10H8.5"),
        disc(TEAL, 0, -14.5, 1.5),
      ),
    ],
    robe: [
      line(FOAM, 4, yoke(9)),
      line(GOLD, 1.1, yoke(14.5)),
      beads(IVORY, 2, 3.5, yoke(18)),
      line(TEAL, 2, yoke(22.5)),
    ],
    held: [
      staff(5),
      disc(GOLD, 0, 0, 6.8),
      disc(FOAM, 0, 0, 5),
      line(IVORY, 0.9, "M-3 .5L.5-3M-1 2.5L2.5-1"),
      disc(SUIT, 0, -8, 1.4),
      disc(SUIT, 0, 8.5, 1.6),
    ],
  },
  QH: {
    skin: FAIR,
    hair: mirrored(fill(BRASS, "M-.1-14C12-14 14-5 14 1S20 9 18 17H-.1z")),
    head: [
      halfTurned(FAIR),
      lips(1.6),
      fill(
        GOLD,
        "M2-9C-2-4-8-6-8.5 2S-6 12-9 17S-10 25-14 26C-12 21-18 19-16 12S-13 4-13-2Q-13-14 1-14Q13-14 13-2C13 6 17 9 15 15Q14 20 10 21C12 15 8.5 13 9.5 5Q10-6 2-9z",
      ),
      line(BRASS, 0.55, "M-2-9.5C-12-6-10 2-11 7S-14 15-12 20M6-9.5Q11.5-6 11.5 3T13 14"),
      mirrored(
        fill(SUIT, "M-.1-12.5Q5-12.5 9-10.5L12.5-20Q7-20 5-16.5Q3-20-.1-20z"),
        disc(GOLD, 12.5, -21, 1.4),
      ),
      beads(IVORY, 1.3, 3, "M-7.4-13.3Q0-16 8-13.1"),
      at(0, -23.5, 0.4, pip("H")),
    ],
    robe: [
      fill(IVORY, "M-13 15H13L6 35H-6z"),
      fill(FAIR, "M-8 13H8Q7 22 0 23Q-7 22-8 13z"),
      beads(TEAL, 1.6, 2.2, "M-5.5 15.5Q0 23 5.5 15.5"),
      at(0, 28, 0.36, pip("H")),
      mirrored(
        line(GOLD, 1.6, "M13.5 16L6.5 34"),
        line(IVORY, 0.8, "M21 19Q22 27 16 34M26 21Q27 28 23 34M31 25Q31.5 30 29.5 34"),
      ),
    ],
    held: [
      line(TEAL, 1.3, "M0 2V24"),
      fill(TEAL, "M0 15Q0 7 7 6Q7 13 0 15zM0 12Q-6 12-6 6Q0 6 0 12z"),
      fill(GOLD, "M0-11L4-4L0 2L-4-4z"),
      mirrored(fill(SUIT, "M-1 3.5C7 4 6-4 5.5-9C0-7-1-2-1 3.5z")),
    ],
  },
  QD: {
    skin: TAN,
    hair:
      at(
        0,
        -6,
        1,
        fill(GOLD, "M-17 2A17 19 0 1 1 17 2z"),
        ...[-72, -48, -24, 0, 24, 48, 72].map((angle) =>
          turned(angle, at(0, -14, 0.3, pip("D")), disc(SUIT, 0, -21.3, 1.1)),
        ),
      ) + fill(INK, "M-13-2a13 13 0 0 1 26 0L14.5 12H-14.5z"),
    head: [
      fullFace(TAN, line(INK, 0.7, "M2-.2Q4.4 2 7-.4M6.2.5l.8.9M4.5 1v1")),
      lips(0),
      mirrored(
        fill(INK, "M-.1-11H11V3Q9-5-.1-7.5z"),
        line(GOLD, 0.7, "M10.5 4V8"),
        at(10.5, 10, 0.28, pip("D", GOLD)),
      ),
      beads(GOLD, 1.3, 2, "M-9.7-6Q0-14 10-5.8"),
      disc(TEAL, 0, -8.5, 1.5),
    ],
    robe: [
      fill(GOLD, `${yoke(16.5)}L7 13.5H-7z`),
      line(TEAL, 1.4, yoke(8.5)),
      beads(SUIT, 2, 3.65, yoke(13)),
      line(IVORY, 0.8, yoke(19)),
      beads(GOLD, 1.8, 3.5, yoke(23)),
    ],
    held: [
      staff(16),
      at(
        0,
        17,
        1,
        ...[-32, -16, 0, 16, 32].map((angle, i) =>
          turned(
            angle + 6,
            fill(i % 2 ? FOAM : TEAL, "M0 0L-2.7-18Q0-23 2.7-18z"),
            disc(GOLD, 0, -17, 1),
          ),
        ),
      ),
    ],
  },
  QC: {
    skin: BROWN,
    hair: at(0, -2, 1, disc(INK, 0, 0, 14), around(12, disc(INK, 0, -13, 4.4))),
    head: [
      halfTurned(BROWN),
      lips(1.6, 1.1),
      beads(INK, 6, 4.2, "M-10.5-2Q-8-10 1-10T11.5-3"),
      mirrored(
        line(GOLD, 1, circle(10.5, 8, 2.8)),
        fill(
          GOLD,
          "M-.1-11Q6-11 10-8.5Q15-14 14-20Q9-18 7.5-14Q9-20 6.5-24Q3-21 2.5-16Q2-21-.1-23z",
        ),
      ),
      at(0, -25, 0.33, pip("C")),
      beads(TEAL, 1.6, 3.8, "M-7.5-11.5Q0-14.5 8-11.3"),
    ],
    robe: [
      fill(TEAL, "M-19 16H19L0 35z"),
      fill(BROWN, "M-8 13H8L0 25z"),
      line(GOLD, 1, "M-4 15Q0 17.5 4 15M-4 17.3Q0 20 4 17.3"),
      mirrored(
        line(GOLD, 1.5, "M8.5 14.5L0 26M19.5 17L2 34"),
        beads(IVORY, 1.4, 3.3, "M13 17.5L0 31"),
        line(FOAM, 0.8, "M24 20L10 34M28 22.5L16.5 34M31.5 25.5L23 34"),
      ),
    ],
    held: [
      line(TEAL, 1.4, "M0 4V24"),
      at(
        0,
        4,
        1,
        ...[-66, 66, -33, 33, 0].map((angle, i) =>
          turned(angle, fill([TEAL, ROSE, GOLD][i >> 1], "M0 0Q-5-5 0-11Q5-5 0 0z")),
        ),
      ),
    ],
  },
  JS: {
    skin: TAN,
    hair:
      fill(SUIT, "M2-18C2-31-20-30-21-8Q-18-14-14-14Q-18-9-17-3Q-12-16 2-18z") +
      line(IVORY, 0.5, "M-2-22Q-12-26-17-16") +
      fill(SLATE, "M-12-6H12Q12 8 16 17H-16Q-12 8-12-6z"),
    head: [
      halfTurned(TAN),
      smile(1.6),
      fill(SLATE, "M-12-5C-12-22 12-22 12-5z"),
      faint(0.6, fill(SILVER, "M1-17.7C8-17.5 12-12 12-5H1z")),
      fill(GOLD, "M-12.5-9L1.5-10.5L12.5-9L15-5.5L1.5-5L-7.5-5.5Q-7 5-9 10Q-14 4-12.5-9z"),
      line(GOLD, 2, "M.5-19V-10"),
      disc(SUIT, -10, -4, 1.4),
      beads(BRASS, 1, 3, "M-5-7.6H12"),
    ],
    robe: [
      fill(TEAL, "M-15 15H15L11 35H-11z"),
      at(0, 27, 0.48, pip("S", IVORY)),
      line(GOLD, 3, "M-8 14.5Q0 22 8 14.5"),
      mirrored(
        line(GOLD, 1.2, "M15 16L11 34"),
        line(SLATE, 2, "M19 18Q18 26 27 22M17 26Q23 31 31.5 25.5M21 33Q28 34.5 34 30"),
      ),
    ],
    held: [
      staff(-6),
      fill(SLATE, "M0-14Q4.5-7 0-3Q-4.5-7 0-14z"),
      fill(TEAL, "M.8-1Q7-3 14 1L9 3.5L14 8Q7 5 .8 8z"),
      disc(IVORY, 4.8, 2.8, 1.4),
    ],
  },
  JH: {
    skin: FAIR,
    hair:
      fill(GOLD, "M-4-14C-5-24-12-28-19-25Q-15-23-15-19Q-12-12-4-14z") +
      line(BRASS, 0.55, "M-5-14Q-9-22-15-24.5"),
    head: [
      profile(FAIR),
      line("#8d3326", 0.75, "M5.5 7.6Q7 8.9 9 8.5"),
      fill(RUST, "M-10-9H9Q10-4 5-5.5L0-4.5Q-1 2 0 6Q0 12-7 12T-12.5 4z"),
      line(GOLD, 0.55, "M-4-4Q-5 4-3.5 8M-8-4Q-10 4-8 8.5"),
      turned(
        -8,
        fill(SUIT, "M-11-8C-22-14-8-21 3-20S20-12 10-8z"),
        line(INK, 2.6, "M-10.5-8.5H9.5"),
        disc(GOLD, -5, -11, 2.6),
        disc(TEAL, -5, -11, 1.2),
      ),
    ],
    robe: [
      fill(GOLD, "M0 14H7Q15 15.5 18 16.5V35H0z"),
      line(SUIT, 1.2, "M5 18V34M9.5 17V34M14 18V34"),
      at(-9, 27, 0.42, pip("H", IVORY)),
      mirrored(line(IVORY, 1.4, "M22 21Q24 26 22 32M27 23Q29 27 27.5 32M32 27V32")),
      mirrored(fill(FOAM, "M0 17L5 12L12 14.5L6 22z")),
    ],
    held: [
      line(COCOA, 2.4, "M0-7V14"),
      line(COCOA, 3.4, "M0-6L1.2-10"),
      beads(GOLD, 1.5, 2.6, "M-2.8-7L-2-10M3-6L4-9"),
      fill(BRASS, "M0 4C3 10 8 14 8 20A8 8 0 0 1-8 20C-8 14-3 10 0 4z"),
      fill(GOLD, "M0 6.5C3 12 6.6 15 6.6 20A6.6 6.6 0 0 1-6.6 20C-6.6 15-3 12 0 6.5z"),
      disc(COCOA, 0, 16.5, 2.4),
      line(IVORY, 0.3, "M-.6-6V23M.6-6V23"),
    ],
  },
  JD: {
    skin: FAIR,
    hair: mirrored(fill(COCOA, "M0-9H11L12 3Q17 4 15.5 9Q13 13 0 11z")),
    head: [
      beads(FOAM, 6, 4.2, "M-11.5 14.5Q0 22 12.5 14"),
      beads(IVORY, 4, 4.2, "M-11.5 14.5Q0 22 12.5 14"),
      fullFace(FAIR),
      smile(0),
      mirrored(line(COCOA, 0.9, "M.8 6.7Q4 8 5.5 5.8")),
      fill(COCOA, "M-1.5 11H1.5L0 15.5z"),
      fill(TEAL, "M5-12C6-23 14-28 21-26C15-23 16-14 5-12z"),
      line(FOAM, 0.55, "M7-14Q11-23 17-25"),
      fill(SUIT, "M-10-9L-8-22Q0-25 8-22L10-9z"),
      line(GOLD, 3, "M-8.3-12H8.3"),
      at(0, -18.5, 0.3, pip("D", IVORY)),
      fill(SUIT, "M-18-11Q0-8.5 18-11Q14-5.5 0-5.5T-18-11z"),
    ],
    robe: [
      ...[-15, -5, 5, 15].map((x) =>
        at(x, 27, 1, fill(x % 15 ? GOLD : TEAL, "M0-8L5 0L0 8L-5 0z")),
      ),
      mirrored(line(GOLD, 1, "M23 19.5V34"), beads(IVORY, 1.6, 3.8, "M27 23V34M31.5 27V34")),
    ],
    held: [
      staff(0),
      fill(GOLD, "M-6.5-9H6.5Q1-5 .8 5H-.8Q-1-5-6.5-9z"),
      line(BRASS, 1.5, "M-6.2-9H6.2"),
      fill(TEAL, "M.9 3H11L8.5 8.5L11 14H.9z"),
      at(4.8, 8.5, 0.3, pip("D", IVORY)),
    ],
  },
  JC: {
    skin: TAN,
    hair: mirrored(beads(RUST, 6.5, 4.5, "M9.5-5Q12 1 10.5 7")),
    head: [
      halfTurned(TAN),
      smile(1.6),
      beads(RUST, 5, 3.8, "M-9-3Q-6-8 9-7.5"),
      fill(SUIT, "M-13-7Q-9-19-2-24Q8-20 12-9z"),
      fill(GOLD, "M-6-10C-16-12-20-20-19-27C-11-25-6-19-6-10z"),
      line(BRASS, 0.55, "M-6-10Q-11-19-16.5-24"),
      fill(TEAL, "M-14-4L-12-14Q0-9 19-10Q8-5-14-4z"),
      disc(GOLD, -8, -8.5, 1.6),
    ],
    robe: [
      fill(
        TEAL,
        "M-7 13Q-18 15-25 18.7L-20 25L-14 22.5L-9 29L-4 25.5L0 31L4 25.5L9 29L14 22.5L20 25L25 18.7Q18 15 7 13Q0 21-7 13z",
      ),
      mirrored(
        disc(GOLD, 20, 26, 1.5),
        disc(GOLD, 9, 30, 1.5),
        line(FOAM, 1.2, "M7 13.8Q4 18 0 18"),
        line(GOLD, 0.8, "M28.5 23Q25 28 25 34M32 26Q29.5 30 29.5 34"),
      ),
      line(IVORY, 0.7, "M-2 20L2 23L-2 26M2 20L-2 23L2 26"),
    ],
    held: [
      staff(4),
      fill(GOLD, "M0 11C-6 5-4.5-4-4-10Q0-12.5 4-10C4.5-4 6 5 0 11z"),
      line(SUIT, 1.3, "M-3.6-6L0-3.5L3.6-6M-3.8-2L0 .5L3.8-2"),
    ],
  },
};

/** @type {(skin: string) => string} */
const neck = (skin) =>
  fill(skin, "M-4.2 8H4.2V14Q0 19-4.2 14z") +
  faint(0.25, fill(RUST, "M-4.2 8H4.2V13Q0 16.5-4.2 13z"));

/** @type {(skin: string) => string} */
const hand = (skin) =>
  fill(SUIT, "M-3 35L-2.6 26L4 24.6L9 35z") +
  line(skin, 5.4, "M-.8 23.5H.8") +
  line(RUST, 0.4, "M-3 22.7H0M-3 24.5H0") +
  fill(GOLD, "M-2.2 26.4L4 24.6L6.2 28.6Q2.5 31-2.6 30.8z") +
  beads(SUIT, 1, 2.2, "M-.6 28.7L4 27.4");

/** A double-ended figure, centred on the origin. @type {(card: string) => string} */
export function court(card) {
  const { skin, hair, head, robe, held } = FIGURES[card];
  const half = at(
    0,
    -WATERLINE,
    1,
    disc(MIST, 0, -1, 23),
    line(MIST, 0.8, circle(0, -1, 25.5)),
    hair,
    fill(SUIT, ROBE),
    ...robe,
    line(SUIT, 1, ROBE),
    neck(skin),
    ...head,
    at(27, 0, 1, ...held, hand(skin)),
  );
  return around(2, half) + line(GOLD, 2.2, "M-37.5 0H37.5") + line(IVORY, 0.7, "M-35 0H36", "2 2");
}

/** Head and shoulders in a roundel, for small cards. @type {(card: string) => string} */
export function bust(card) {
  const { skin, hair, head } = FIGURES[card];
  return (
    disc(MIST, 0, 4, 25) +
    hair +
    fill(SUIT, "M-20 19Q0 8 20 19A25 25 0 0 1-20 19z") +
    line(GOLD, 2.5, "M-10 16Q0 28 10 16") +
    neck(skin) +
    head.join("")
  );
}
