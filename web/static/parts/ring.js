// Seats and the parcels on them. A parcel is one element for good, so it can be seen to travel.

import { el, keep, mark, parcel, place, svg, text, words, write } from "../dom.js";
import { NAMES_WHOLE_UP_TO, fit } from "../fit.js";
import { atMost, bestColumns, cells, inset, middle, squares } from "../geometry.js";
import { SPRING, animate, flash, pop, shake } from "../motion.js";
import { TurnMarks } from "./turn.js";

const SLIDING = 750;
const STEALING = 1300;
const SMALLEST_PARCEL = 46;
/** What a parcel's number needs in order to be read on a call at 720p. */
const NUMBER = { w: 36, h: 24 };

/** Evening out has none. */
export function hasDice(table) {
  return table.centre.length > 0 || table.faces.length > 0;
}

class Seat {
  #name = el("name");
  #empty = el("empty");
  node = el("seat", this.#name, this.#empty);
  marks = new TurnMarks(this.node);

  /** The name goes above the parcels, or in a low seat beside them. */
  arrange(box, name, held, crowd) {
    const key = JSON.stringify([box, name, held]);
    if (key === this.key) return;
    this.key = key;
    this.box = box;
    const inner = inset({ ...box, x: 0, y: 0 }, box.h > 110 ? 10 : 5, box.h > 110 ? 8 : 2);
    const low = box.w / box.h > (box.h < 130 ? 1.6 : 2.4);
    const share = low ? widthOfHand(inner, held) : inner.h * (box.h > 200 ? 0.66 : 0.55);
    const forName = low
      ? { ...inner, x: inner.x + 4, w: inner.w - share - 6 }
      : { ...inner, h: inner.h - share };
    const forGifts = low
      ? { ...inner, x: inner.x + inner.w - share, w: share }
      : { ...inner, y: inner.y + inner.h - share, h: share };
    this.hand = { ...forGifts, x: forGifts.x + box.x, y: forGifts.y + box.y };
    place(this.node, box);
    place(this.#empty, forGifts);
    mark(this.node, { low, small: box.h < 110, tiny: box.h < 62 });
    write(place(this.#name, forName), name);
    const most = Math.min(52, Math.max(26, box.w / 8.2));
    fit(this.#name, most, crowd > NAMES_WHOLE_UP_TO ? 16 : 11, 16);
  }
}

export class Ring {
  #seats = new Map();
  #parcels = new Map();
  #cloth = el("cloth");
  #arrows = svg("svg", { class: "arrows" });
  #seatLayer = el("layer");
  #parcelLayer = el("layer");
  #layout = null;
  node = el("ring", this.#cloth, this.#arrows, this.#seatLayer, this.#parcelLayer);

  /**
   * `pile` is the box for the centre's parcels, `crowd` the number of players on the screen, and
   * `moves` those that are new. Parcels set off after `delay`. True if any changes hands.
   */
  show(table, layout, { pile, crowd, moves, delay }) {
    if (layout !== this.#layout) this.#lay(layout);
    mark(this.node, { "without-dice": !hasDice(table) });
    keep(
      this.#seats,
      table.seats.map((seat) => seat.player),
      () => {
        const seat = new Seat();
        this.#seatLayer.append(seat.node);
        return seat;
      },
    );
    const places = new Map();
    table.seats.forEach((seen, index) => {
      const seat = this.#seats.get(seen.player);
      seat.arrange(layout.seats[index], seen.name, seen.gifts.length, crowd);
      seat.marks.show(seen);
      mark(seat.node, { holding: seen.gifts.length });
      const boxes = held(seat.hand, seen.gifts.length);
      seen.gifts.forEach((gift, at) => places.set(gift, { holder: seen.player, box: boxes[at] }));
    });
    const heap = table.centre.length ? heaped(pile, table.centre.length) : [];
    table.centre.forEach((gift, at) => places.set(gift, { holder: 0, box: heap[at] }));
    return this.#move(places, moves, delay);
  }

  /** As one shakes a parcel to guess what is in it. */
  rattle(gift) {
    const one = this.#parcels.get(gift);
    if (one) shake(one.node, 0, 12);
  }

  #lay(layout) {
    this.#layout = layout;
    place(this.#cloth, layout.cloth).style.setProperty("--rim", `${layout.rim}px`);
    const points = (layout.path ?? []).map(({ x, y }) => `${x},${y}`).join(" ");
    this.#arrows.replaceChildren(svg("polyline", { points }), ...arrows(layout));
  }

  #move(places, moves, delay) {
    keep(this.#parcels, [...places.keys()], (gift) => ({
      node: this.#parcelLayer.appendChild(parcel(gift)),
    }));
    let travelled = false;
    for (const [gift, { holder, box }] of places) {
      const one = this.#parcels.get(gift);
      const [from, changedHands] = [one.box, one.holder !== holder];
      Object.assign(one, { holder, box });
      one.node.dataset.holder = holder;
      mark(one.node, { covered: box.covered, listed: box.listed });
      if (from && from.x === box.x && from.y === box.y && from.w === box.w && from.h === box.h)
        continue;
      place(one.node, box).style.setProperty("--size", `${box.h}px`);
      one.node.style.zIndex = box.covered ? 0 : 1;
      if (!from) {
        if (moves.length) pop(one.node, delay);
        continue;
      }
      const theft = changedHands && moves.find((move) => move.victim && move.gift === gift);
      if (theft) this.#steal(one.node, from, box, theft.victim, holder);
      else slide(one.node, from, box, changedHands, delay);
      travelled ||= changedHands;
    }
    return travelled;
  }

  // The parcel is tugged, held up for all to see, and whisked away.
  #steal(node, from, to, victim, thief) {
    const at = flight(from, to);
    const large = Math.min(3, Math.max(1.5, 150 / to.w));
    const frames = [
      { transform: at(0), zIndex: 3 },
      { transform: at(0.03, 0, 1.1, -14), offset: 0.1 },
      { transform: at(0, 0, 1.1, 12), offset: 0.2 },
      { transform: at(0.05, 0, 1.2, -16), offset: 0.3, easing: "ease-out" },
      { transform: at(0.12, 30, large, 10), offset: 0.5, easing: "cubic-bezier(.7, -.3, .8, .6)" },
      { transform: at(1.04, 0, 1.25, -380), offset: 0.85, easing: "ease-out" },
      { transform: at(1, 0, 1, -360), zIndex: 3 },
    ];
    animate(node, frames, STEALING, { easing: "linear" });
    const [robbed, robber] = [this.#seats.get(victim), this.#seats.get(thief)];
    animate(robber.node, { scale: [1, 1.12, 1] }, 350, { delay: STEALING * 0.82 });
    if (!robbed) return;
    shake(robbed.node, STEALING * 0.3, 4);
    // Where the parcel was, and clear of the name.
    const stamp = place(el("stamp", text("", words.stolen)), robbed.hand);
    stamp.style.fontSize = `${Math.max(20, Math.min(56, robbed.hand.w / 6.5))}px`;
    const stamping = [
      { opacity: 0, scale: 3, easing: SPRING },
      { opacity: 1, scale: 1, offset: 0.15 },
      { opacity: 1, scale: 1, offset: 0.9 },
      { opacity: 0, scale: 1 },
    ];
    flash(this.node, stamp, stamping, 2000, { delay: STEALING * 0.55 });
  }
}

/** Beside a name, which gives way until every number has room. */
function widthOfHand(seat, count) {
  if (count < 2) return Math.min(seat.h, seat.w * 0.34);
  const columns = Math.ceil(count / Math.max(1, Math.floor(seat.h / NUMBER.h)));
  const usual = Math.min(seat.h * 1.5, seat.w * 0.42);
  return Math.min(Math.max(usual, columns * NUMBER.w), seat.w * 0.78);
}

/** Side by side while there is room, and else as a list of numbers. None hides another. */
function held(hand, count) {
  const boxes = squares(hand, count, 164, 0);
  if (count < 2 || boxes[0].w >= SMALLEST_PARCEL) return boxes;
  const columns = bestColumns(hand, count, NUMBER.w / NUMBER.h);
  return cells(hand, count, columns, 0).map((cell) => {
    const h = Math.min(cell.h, (cell.w * NUMBER.h) / NUMBER.w);
    return { ...atMost(cell, h + NUMBER.w, h), listed: true };
  });
}

/** In rows while there is room, and else in a heap. */
function heaped(pile, count) {
  const boxes = squares(pile, count, 170, SMALLEST_PARCEL);
  if (!boxes[0].covered) return boxes;
  const size = Math.min(64, pile.w * 0.8);
  return boxes.map((_, index) => {
    const depth = Math.sqrt((index + 0.5) / count);
    const aside = ((index * 0.618) % 1) - 0.5;
    const x = pile.x + (pile.w - size) * (0.5 + aside * depth);
    return { x, y: pile.y + (pile.h - size) * depth, w: size, h: size, covered: true };
  });
}

/** The transform of a parcel that is laid out at `to`, and has come this share of the way. */
function flight(from, to) {
  const [start, end] = [middle(from), middle(to)];
  return (share, lift = 0, swell = 1, turn = 0) => {
    const left = 1 - share;
    const scale = (1 + (from.w / to.w - 1) * left) * swell;
    const shift = `${(start.x - end.x) * left}px, ${(start.y - end.y) * left - lift}px`;
    return `translate(${shift}) rotate(${turn}deg) scale(${scale})`;
  };
}

function slide(node, from, to, changedHands, delay) {
  const at = flight(from, to);
  const hop = changedHands ? at(0.5, to.w * 0.3, 1.25, from.x < to.x ? 8 : -8) : at(0.5);
  // On top of a slide that is under way, or the parcel would jump.
  const composite = node.getAnimations().length ? "add" : "replace";
  animate(node, { transform: [at(0), hop, at(1)] }, SLIDING, {
    delay,
    composite,
    easing: "ease-in-out",
  });
}

/** The way that turns and "left" go: between neighbours, or along the table's edge. */
function arrows({ seats, cloth, path, rim }) {
  const arrow = (x, y, angle, scale) =>
    svg("path", {
      d: "M-5 -10L5 0L-5 10",
      transform: `translate(${x} ${y}) rotate(${angle}) scale(${scale})`,
    });
  if (path) {
    return path.slice(1).map(({ x, y }, index) => {
      const last = path[index];
      const angle = (Math.atan2(y - last.y, x - last.x) * 180) / Math.PI;
      return arrow((x + last.x) / 2, (y + last.y) / 2, angle, 0.6);
    });
  }
  if (rim < 16) return [];
  const edge = inset(cloth, rim / 2);
  const isFree = (x, y) =>
    seats.every(
      (box) => x < box.x - 10 || x > box.x + box.w + 10 || y < box.y - 10 || y > box.y + box.h + 10,
    );
  const along = (start, length) =>
    Array.from({ length: Math.floor(length / 60) - 2 }, (_, step) => start + 90 + step * 60);
  return [
    ...along(edge.x, edge.w).flatMap((x) => [
      [x, edge.y, 0],
      [x, edge.y + edge.h, 180],
    ]),
    ...along(edge.y, edge.h).flatMap((y) => [
      [edge.x + edge.w, y, 90],
      [edge.x, y, 270],
    ]),
  ]
    .filter(([x, y]) => isFree(x, y))
    .map((spot) => arrow(...spot, rim / 38));
}
