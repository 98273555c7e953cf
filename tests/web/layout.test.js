import assert from "node:assert/strict";
import { test } from "node:test";
import { NARROWEST, overlap, STRIP, TOUCH } from "../../src/osmosis/web/table/geometry.js";
import * as columns from "../../src/osmosis/web/table/layouts/columns.js";
import * as osmosis from "../../src/osmosis/web/table/layouts/osmosis.js";

// A window, the width that its bars leave the table, and the heights with and without the strip.
const WINDOWS = [
  [320, 568, 320, 332, 405],
  [360, 640, 360, 398, 477],
  [390, 844, 390, 595, 681],
  [640, 360, 515, 278, 312],
  [844, 390, 719, 300, 342],
  [820, 1180, 820, 1010, 1057],
  [1024, 768, 1024, 596, 645],
  [1366, 650, 1366, 487, 542],
  [1366, 768, 1366, 599, 660],
  [1920, 1080, 1920, 900, 970],
];

const ROOMS = WINDOWS.flatMap(([across, down, w, ...heights]) =>
  heights.map((h) => ({
    name: `${across}x${down}`,
    w,
    h,
    shape: across / down,
    isLow: down < 500,
    text: across < 600 || down < 500 ? 12 : 14,
    inPlay: true,
    leftHanded: false,
    largePrint: false,
  })),
);
const isPhone = (room) => room.text === 12;
const isWide = (room) => room.shape > 1 && !isPhone(room);
const isUpright = (room) => room.shape < 1;

const cards = (ranks, suit = "S") => [...ranks].map((rank) => rank + suit);
const faceDown = (count) => Array(count).fill(null);
const piles = (kind, each, more) =>
  each.map((cards, index) => ({ id: `${kind}-${index + 1}`, kind, cards, ...more }));
const talon = (draw) => [
  { id: "stock", kind: "stock", cards: faceDown(12) },
  { id: "waste", kind: "waste", cards: cards("2345"), fan: draw },
];

function osmosisGame(draw, isPeek) {
  const reserve = isPeek ? cards("2345") : [...faceDown(3), "5S"];
  // Alternate ranks leave the narrowest slots.
  const rows = ["789TJQKA23456", "79JK246", "7K9", "7"].map((ranks) => cards(ranks));
  const all = [
    ...piles("foundation", rows, { base: "7" }),
    ...piles("reserve", Array(4).fill(reserve)),
    ...talon(draw),
  ];
  return { layout: osmosis.layout, view: { draw, open_reserves: isPeek, piles: all } };
}

function columnGame(draw, each, reserves = []) {
  const all = [
    ...piles("foundation", [cards("A23"), [], [], []]),
    ...piles("column", each),
    ...piles("reserve", reserves),
    ...talon(draw),
  ];
  return { layout: columns.layout, view: { draw, piles: all } };
}

const dealt = [0, 1, 2, 3, 4, 5, 6].map((count) => [...faceDown(count), "KS"]);
const OSMOSIS = {
  osmosis: osmosisGame(1, false),
  "osmosis-3": osmosisGame(3, false),
  peek: osmosisGame(1, true),
  "peek-3": osmosisGame(3, true),
};
const COLUMNS = {
  klondike: columnGame(1, dealt),
  "klondike-3": columnGame(3, dealt.with(6, [...faceDown(4), ...cards("KQJT98765")])),
  canfield: columnGame(3, Array(4).fill(cards("KQJT98")), [[...faceDown(12), "2S"]]),
};
const LONGEST = columnGame(3, dealt.with(6, [...faceDown(6), ...cards("KQJT98765432A")]));
const GAMES = { ...OSMOSIS, ...COLUMNS };

/** Asserts that `faults` lists nothing, for any of the games in any of the rooms. */
function check(games, rooms, faults) {
  const found = Object.entries(games).flatMap(([name, { layout, view }]) =>
    rooms.flatMap((room) =>
      faults(layout(view, room), room, view)
        .filter(Boolean)
        .map((fault) => `${name} at ${room.name}, ${room.h} high: ${fault}`),
    ),
  );
  assert.ok(rooms.length > 0);
  assert.deepEqual([...new Set(found)], []);
}

const varied = (changes) => ROOMS.map((room) => ({ ...room, ...changes }));
const EVERY_WAY = [...ROOMS, ...varied({ leftHanded: true }), ...varied({ largePrint: true })];
const shrunk = ({ x, y, w, h }) => ({ x: x + 0.5, y: y + 0.5, w: w - 1, h: h - 1 });
const middle = (box) => box.x + box.w / 2;

function boxesOf({ places, control }) {
  const ofPiles = Object.entries(places).flatMap(([id, { area, label }]) => [
    [id, area],
    ...(label ? [[`${id}'s label`, label]] : []),
  ]);
  return [...ofPiles, ["control", control]].map(([id, box]) => [id, shrunk(box)]);
}

test("every pile and the control lie on the table, clear of each other", () => {
  check({ ...GAMES, LONGEST }, EVERY_WAY, (layout, room) =>
    boxesOf(layout).flatMap(([id, box], index, all) => [
      Math.min(box.x, box.y, room.w - box.x - box.w, room.h - box.y - box.h) < 0 && `${id} is off`,
      ...all.slice(0, index).map(([other, its]) => overlap(box, its) && `${id} covers ${other}`),
    ]),
  );
});

test("the control is large enough for a finger", () => {
  check(GAMES, EVERY_WAY, ({ control }, { text }) => [
    (control.h < TOUCH || control.w < 5.9 * text) && `the control is ${control.w}x${control.h}`,
  ]);
});

test("the cards in play are wide enough to read, and show the index of each covered card", () => {
  check(GAMES, ROOMS, ({ places }, room, view) =>
    view.piles.flatMap(({ id, kind, cards }) => {
      if (kind !== "reserve" && kind !== "column") return [];
      const { cards: boxes, face } = places[id];
      const style = face.startsWith("full") ? "full" : "compact";
      const least = room.w < 340 || room.isLow ? 33 : NARROWEST[style];
      const shows = (box, next) => (next.x - box.x + next.y - box.y) / box.w;
      return boxes.flatMap((box, index) => {
        const next = cards[index] && boxes[index + 1];
        return [
          box.w < least - 0.01 && `${kind} cards are ${box.w} wide`,
          next && shows(box, next) < STRIP[style] - 0.001 && `an index in ${id} is covered`,
        ];
      });
    }),
  );
});

test("a card in a row lies under its own rank, and no rank is hidden", () => {
  check(OSMOSIS, EVERY_WAY, ({ places }) => {
    const [top, second, third] = [1, 2, 3].map((row) => places[`foundation-${row}`]);
    const slits = second.slots.filter(({ rank }) => "8TQA35".includes(rank));
    const share = top.face === "slim" ? 1 : STRIP[top.face];
    return [
      third.cards[1].x !== top.cards[6].x && "the kings are not in line",
      top.cards[1].x - top.cards[0].x < share * top.cards[0].w && "an index is covered",
      new Set(second.slots.map(({ box }) => box.w)).size > 1 && "the slots differ in width",
      ...second.slots.map(
        ({ box }, rank) =>
          Math.abs(middle(box) - middle(top.cards[rank])) > 0.01 && "a slot is out of its column",
      ),
      ...slits.map(({ box }) => box.w < 19.9 && `a slot is ${box.w} wide`),
    ];
  });
});

test("a wide table has a reserve beside each row, and real cards of one size", () => {
  check(OSMOSIS, ROOMS.filter(isWide), ({ places }) => {
    const all = Object.values(places);
    const widths = all.flatMap(({ cards }) => cards.map(({ w }) => w.toFixed(2)));
    return [
      new Set(widths).size > 1 && "the cards differ in size",
      all.some(({ face }) => face !== "full") && `cards ${widths[0]} wide lack their real faces`,
      ...[1, 2, 3, 4].map((number) => {
        const [reserve, row] = ["reserve", "foundation"].map((k) => places[`${k}-${number}`].area);
        const isInOrder = reserve.x < row.x && row.x < places.stock.area.x;
        return (reserve.y !== row.y || !isInOrder) && `reserve ${number} is out of place`;
      }),
    ];
  });
});

test("the left-handed table of Osmosis has its sides changed over", () => {
  const rooms = varied({ leftHanded: true }).filter((room) => room.shape > 1);
  check(OSMOSIS, rooms, ({ places }) => {
    const [a, b, c] = ["stock", "foundation-1", "reserve-1"].map((id) => middle(places[id].area));
    return [!(a < b && b < c) && "it is not mirrored"];
  });
});

test("on a phone the stock lies in the corner under the thumb", () => {
  const rooms = [...ROOMS, ...varied({ leftHanded: true })].filter(isPhone);
  check(GAMES, rooms, ({ places: { stock } }, { w, h, leftHanded }) => [
    Math.abs(middle(stock.area) / w - (leftHanded ? 0 : 1)) > 0.25 && "too far from the side",
    stock.area.y + stock.area.h < 0.6 * h && "too high",
  ]);
});

test("Klondike and Canfield have the stock at the upper left of a wide table", () => {
  check(COLUMNS, ROOMS.filter(isWide), ({ places }) =>
    Object.entries(places).map(([id, { area }]) => {
      const { x, y } = places.stock.area;
      return (area.x < x - 0.01 || area.y < y) && `${id} lies before the stock`;
    }),
  );
});

test("upright, every game reaches from the top of the table to its foot", () => {
  check(GAMES, ROOMS.filter(isUpright), (layout, room) => {
    const foot = Math.max(...boxesOf(layout).map(([, box]) => box.y + box.h));
    return [foot < 0.85 * room.h && `it ends at ${foot}`];
  });
});
