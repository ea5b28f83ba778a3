// The Wishing Well's board: the same spiral as in the channel's picture.

import { art, el, keep, mark, place, svg, write } from "../dom.js";
import { animate } from "../motion.js";

export const WELL = 80;
const SIDE = 9;
const CELL = 104;
const MARGIN = 10;
export const SIZE = SIDE * CELL + 2 * MARGIN;
const CARD = 80;
const TOKEN = 70;
// Where tokens stand, by how many share the space. A few keep clear of its number.
const PLACES = [
  [[30, 26]],
  [
    [36, -18],
    [20, 30],
  ],
  [
    [36, -22],
    [32, 32],
    [-24, 36],
  ],
  [
    [-28, -28],
    [28, -28],
    [28, 28],
    [-28, 28],
  ],
  [
    [0, -42],
    [42, -12],
    [27, 36],
    [-27, 36],
    [-42, -12],
  ],
  [
    [-25, -42],
    [25, -42],
    [46, 0],
    [25, 42],
    [-25, 42],
    [-46, 0],
  ],
];

const SPACES = (() => {
  let [x, y, across, down] = [MARGIN + CELL / 2, MARGIN + CELL / 2, CELL, 0];
  const middles = [{ x, y }];
  for (const length of [8, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]) {
    for (let step = 0; step < length; step++) middles.push({ x: (x += across), y: (y += down) });
    [across, down] = [-down, across];
  }
  return middles;
})();

function around({ x, y }, size) {
  return { x: x - size / 2, y: y - size / 2, w: size, h: size };
}

function heading(space, homeward) {
  const near = Math.min(Math.max(space - homeward, 0), WELL - 1);
  const [here, next] = SPACES.slice(near, near + 2);
  return (Math.atan2(next.y - here.y, next.x - here.x) * 180) / Math.PI + 180 * homeward;
}

function walls() {
  const points = SPACES.map(({ x, y }) => `${x},${y}`).join(" ");
  const steps = SPACES.slice(0, -1).map(({ x, y }, space) =>
    svg("path", {
      d: `M${CELL / 2 - 3} -8l7 8l-7 8`,
      transform: `translate(${x} ${y}) rotate(${heading(space, false)})`,
    }),
  );
  const cut = svg("polyline", { points, "stroke-width": CELL - 10 });
  return svg("svg", { class: "walls", viewBox: `0 0 ${SIZE} ${SIZE}` }, cut, ...steps);
}

export class Spiral {
  #cards = new Map();
  #tokens = new Map();
  node = el("spiral", walls());

  constructor() {
    for (let space = 1; space < WELL; space++) {
      const number = () => el("space", String(space));
      const leaf = el(
        "leaf",
        el("back", number(), art("sparkle")),
        el("front", number(), el("rank")),
      );
      this.#cards.set(space, place(el("card", number(), leaf), around(SPACES[space], CARD)));
    }
    const home = place(el("home", art("home")), around(SPACES[0], CARD));
    const well = place(el("well", art("well")), around(SPACES[WELL], CELL - 6));
    this.node.append(home, well, ...this.#cards.values());
  }

  showCards({ gaps, faceUp }, lit) {
    for (const [space, card] of this.#cards) {
      if (space in faceUp) write(card.querySelector(".rank"), faceUp[space]);
      mark(card, { gap: gaps.includes(space), turned: space in faceUp, lit: space === lit });
    }
  }

  showTokens(runners) {
    keep(
      this.#tokens,
      runners.map(({ seat }) => seat),
      (seat) => this.node.appendChild(el(`token seat-${seat}`, art(`token-${seat}`), el("arrow"))),
    );
    for (const runner of runners) {
      const crowd = runners.filter(({ space }) => space === runner.space);
      const [across, down] = PLACES[crowd.length - 1][crowd.indexOf(runner)];
      const { x, y } = SPACES[runner.space];
      const token = place(
        this.#tokens.get(runner.seat),
        around({ x: x + across, y: y + down }, TOKEN),
      );
      token.dataset.space = runner.space;
      token.lastChild.style.rotate = `${heading(runner.space, runner.homeward)}deg`;
      for (const walk of token.getAnimations()) walk.cancel();
    }
  }

  /** A token that is laid out on `to` hops there, space by space. */
  walk(seat, from, to, duration) {
    const [token, end] = [this.#tokens.get(seat), SPACES[to]];
    const at = ({ x, y }, lift) =>
      `translate(${x - end.x}px, ${y - end.y - lift * 30}px) scale(${1 + lift * 0.3})`;
    const transform = [at(SPACES[from], 0)];
    for (let space = from; space !== to;) {
      const [last, next] = [SPACES[space], SPACES[(space += Math.sign(to - from))]];
      transform.push(at({ x: (last.x + next.x) / 2, y: (last.y + next.y) / 2 }, 1), at(next, 0));
    }
    if (from === to) transform.push(at(end, 1), at(end, 0));
    animate(token, { transform, zIndex: [3, 3] }, duration, { easing: "linear" });
  }
}
