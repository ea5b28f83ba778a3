// The Wishing Well on a phone: the spiral, whose cards are tapped, and a player's own wishes.

import { art, keep, svg } from "../dom.js";
import { animate, pop } from "../motion.js";
import { Die, TUMBLING } from "../parts/die.js";
import { h, say, show, unseen, words } from "./dom.js";
import { announce, signal } from "./signals.js";
import { plain, text } from "./text.js";
import { choiceOf } from "./turn.js";

const WELL = 80;
const SIDE = 9;
const A_STEP = 110;
// Each space's column and row.
const SPACES = (() => {
  let [x, y, across, down] = [0, 0, 1, 0];
  const spaces = [[x, y]];
  for (const length of [8, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]) {
    for (let step = 0; step < length; step++) spaces.push([(x += across), (y += down)]);
    [across, down] = [-down, across];
  }
  return spaces;
})();

function at(space, shift = 0) {
  const [left, top] = SPACES[space].map((place) => `${((place + shift) * 100) / SIDE}%`);
  return { left, top };
}

function placed(node, space) {
  Object.assign(node.style, at(space));
  return node;
}

function path() {
  const points = SPACES.map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" ");
  return svg("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": true }, svg("polyline", { points }));
}

export class Race {
  #dice = [new Die(), new Die()];
  #told = h(".told");
  #last = h(
    ".last",
    this.#dice.map(({ node }) => node),
    this.#told,
  );
  #winner = h(".card.winner");
  #cards = h(".cards");
  #spiral = h(".spiral", { role: "group", "aria-label": words.board }, path(), this.#cards);
  #tokens = new Map();
  #wishes = h("section.hand");
  #runners = h("section.seats");
  #before = null;
  #tap;
  top = h("", this.#winner, this.#last, this.#wishes, this.#spiral);
  rest = h("", this.#runners);
  hasWrapped = false;

  constructor(tap) {
    this.#tap = tap;
  }

  prompt(scene) {
    return scene.victory ? [] : (scene.prompt ?? scene.progress);
  }

  show(scene, seat, asked) {
    const { runners = [], heats } = scene;
    this.#spiral.hidden = !runners.length;
    this.#showWinner(
      scene,
      runners.find(({ won }) => won),
    );
    this.#showRoll(scene);
    const spaces = choiceOf(asked, "space");
    show(this.#cards, runners.length && [scene.gaps, scene.faceUp, spaces], () => this.#board(scene, spaces));
    this.#showTokens(runners, scene.roll);
    const wishes = choiceOf(asked, "wish");
    const own = !scene.victory && runners.find(({ player }) => player === seat.player);
    show(this.#wishes, own && [own.seat, seat.held, wishes], () => this.#hand(own, seat.held, wishes));
    show(this.#runners, [runners, heats], () => h("ul", heats ? heats.map(heat) : runners.map(runner)));
    this.#before = scene;
  }

  #showWinner({ victory }, winner) {
    const token = winner && art(`token-${winner.seat}`);
    const isNew = show(this.#winner, victory, () => [art("crown"), token, h("h2", victory)]);
    if (!isNew || !victory || !this.#before) return;
    pop(this.#winner);
    signal("fanfare", [100, 60, 100, 60, 300]);
    announce(victory);
  }

  #isNew(roll) {
    return roll && this.#before && this.#before.roll?.place !== roll.place;
  }

  #showRoll({ roll, dice = [], call = [] }) {
    this.#last.hidden = !dice.length && !call.length;
    this.#dice.forEach((die, index) => {
      die.node.hidden = index >= dice.length;
      if (this.#isNew(roll)) die.throw(dice[index]);
      else if (!this.#before) die.set(dice[index]);
    });
    if (this.#isNew(roll)) signal("dice");
    if (show(this.#told, call, () => h(".move", text(call))) && this.#before) announce(plain(call));
  }

  #board({ gaps, faceUp }, choice) {
    const options = new Map(choice?.options.map((option) => [Number(option.value), option]));
    const cards = [placed(h(".space", art("home")), 0), placed(h(".space", art("well")), WELL)];
    for (let space = 1; space < WELL; space++) {
      const kind = gaps.includes(space) ? "gap" : space in faceUp ? "turned" : "down";
      const face = h("span", { "aria-hidden": true }, h("small", String(space)), faceUp[space]);
      const option = options.get(space);
      const onclick = () => this.#tap(choice.id, { values: [option.value] });
      const card = option
        ? h(
            `button.space.${kind}`,
            { type: "button", onclick, "aria-label": `${option.label} ${option.hint}`.trim() },
            face,
          )
        : h(`.space.${kind}`, face);
      cards.push(placed(card, space));
    }
    return cards;
  }

  #showTokens(runners, roll) {
    const make = (seat) => this.#spiral.appendChild(h(".token", art(`token-${seat}`)));
    keep(
      this.#tokens,
      runners.map(({ seat }) => seat),
      make,
    );
    for (const one of runners) {
      const crowd = runners.filter(({ space }) => space === one.space);
      const token = placed(this.#tokens.get(one.seat), one.space);
      const turn = (crowd.indexOf(one) / crowd.length) * 2 * Math.PI + Math.PI / 4;
      token.style.translate = `${Math.cos(turn) * 24}% ${Math.sin(turn) * 24}%`;
      token.classList.toggle("up", one.up);
      if (this.#isNew(roll) && roll.seat === one.seat) walk(token, roll);
    }
  }

  #hand({ seat }, held, choice) {
    const wish = ({ number, label }) => {
      const onclick = () => this.#tap(choice.id, { values: [String(number)] });
      return choice ? h("button.wish", { type: "button", onclick }, label) : h("span.wish", label);
    };
    return [
      h(".piece", art(`token-${seat}`)),
      h("h2", words.yourWishes),
      held.length ? held.map(wish) : h("span", "0"),
    ];
  }
}

// Space by space to the card, and back if that sends it back.
function walk(token, { origin, reached, endsOn }) {
  const spaces = [origin];
  for (const goal of [reached, endsOn])
    while (spaces.at(-1) !== goal) spaces.push(spaces.at(-1) + Math.sign(goal - spaces.at(-1)));
  if (spaces.length < 2) return;
  const duration = Math.min(1800, spaces.length * A_STEP);
  animate(
    token,
    spaces.map((space) => at(space)),
    duration,
    { delay: TUMBLING, easing: "linear" },
  );
}

function runner({ seat, name, space, homeward, wishes, up, next, away }) {
  const tag = (up && words.up) || (away && words.away) || (next && words.next);
  return h(
    `li.${up ? "up" : ""}`,
    h(".piece", art(`token-${seat}`)),
    h(
      ".who",
      h("b", name),
      tag && h("span.tag", tag),
      h("small", say(homeward ? "homeward" : "outbound", space)),
    ),
    h("span", { "aria-hidden": true }, `✨ ${wishes}`),
    unseen(say("wishes", wishes)),
  );
}

const heat = ({ label, result }) => h("li", h(".who", text(result.length ? result : label)));
