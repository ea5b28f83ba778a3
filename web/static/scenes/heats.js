// A tournament's heats, side by side. Each runner has a lane: out to the well, and home again.

import { art, el, keep, mark, place } from "../dom.js";
import { writeToFit } from "../fit.js";
import { bestColumns, cells } from "../geometry.js";
import { pop } from "../motion.js";
import { Die } from "../parts/die.js";
import { BELOW_HEADER, Header } from "../parts/header.js";
import { News } from "../parts/news.js";
import { SIZE, Spiral, WELL } from "../parts/spiral.js";
import { Victory } from "../parts/victory.js";
import { play } from "../sound.js";

const HEATS = { ...BELOW_HEADER, y: 94, h: 878 };
const WITH_BOARDS = 3;
const HEATS_WITH_WHOLE_NAMES = 7;

class Heat {
  #label = el("label");
  #dice = [new Die(), new Die()];
  #list = el("lanes");
  #lanes = new Map();
  #news = new News();
  #spiral;
  #race;
  #sizes;

  constructor(box, count) {
    const top = el("top", this.#label, ...this.#dice.map((die) => die.node));
    this.node = place(el("panel heat", top, this.#list), box);
    mark(this.node, { small: box.h < 330 });
    this.#sizes = [box.h < 330 ? 22 : 30, count > HEATS_WITH_WHOLE_NAMES ? 16 : 11];
    if (count > WITH_BOARDS) return;
    this.#spiral = new Spiral();
    const side = Math.min(box.w - 32, 500);
    const board = place(el("board", place(this.#spiral.node, { x: 0, y: 0, w: SIZE, h: SIZE })), {
      x: 0,
      y: 0,
      w: side,
      h: side,
    });
    this.#spiral.node.style.scale = side / SIZE;
    top.after(board);
  }

  show({ label, result }, race, live) {
    if (
      writeToFit(this.#label, result.length ? result : label, ...this.#sizes) &&
      live &&
      result.length
    ) {
      pop(this.#label);
      play("sparkle");
    }
    mark(this.node, { decided: result.length });
    if (race === this.#race) return;
    this.#race = race;
    const [roll] = this.#news.take(race.roll ? [race.roll] : []);
    this.#dice.forEach((die, index) => {
      die.node.hidden = index >= race.dice.length || race.runners.some((runner) => runner.won);
      die[roll ? "throw" : "set"](race.dice[index]);
    });
    this.#spiral?.showCards(race);
    this.#spiral?.showTokens(race.runners);
    if (roll) this.#spiral?.walk(roll.seat, roll.origin, roll.endsOn, 900);
    keep(
      this.#lanes,
      race.runners.map(({ seat }) => seat),
      (seat) => {
        const track = el(
          "track",
          art("well", "halfway"),
          art("home", "finish"),
          art(`token-${seat}`, "piece"),
        );
        return this.#list.appendChild(
          el("lane", el("sign", el("to-roll"), art("crown")), el("name"), track),
        );
      },
    );
    for (const { seat, name, space, homeward, up, won, away } of race.runners) {
      const lane = this.#lanes.get(seat);
      mark(lane, { up, won, away });
      writeToFit(lane.children[1], name, ...this.#sizes);
      lane.style.setProperty("--share", (homeward ? 2 * WELL - space : space) / (2 * WELL));
    }
  }
}

export class Heats {
  #heats = [];
  #progress = el("call");
  #root;
  #header;
  #victory;

  constructor(root) {
    this.#root = root;
    root.classList.add("night");
    this.#header = new Header(root);
    this.#victory = new Victory(root);
    root.append(el("strip", this.#progress));
  }

  show(scene, { rooms, live }) {
    const count = scene.heats.length;
    this.#header.show(scene.heading);
    if (!this.#heats.length) {
      const columns = count <= WITH_BOARDS ? count : bestColumns(HEATS, count, 1.2);
      this.#heats = cells(HEATS, count, columns, 14).map((box) => new Heat(box, count));
      this.#root.append(...this.#heats.map((heat) => heat.node));
    }
    scene.heats.forEach((heat, index) => this.#heats[index].show(heat, rooms[index + 1], live));
    writeToFit(this.#progress, scene.progress, 40, 20);
    if (scene.victory) this.#victory.show("sparkle", scene.victory, live);
  }
}
