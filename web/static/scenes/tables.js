// Gift Dice at small tables, side by side above a line of highlights.

import { el, place } from "../dom.js";
import { writeToFit } from "../fit.js";
import { atMost, bestColumns, cells } from "../geometry.js";
import { Timeline, rise } from "../motion.js";
import { Die, TUMBLING } from "../parts/die.js";
import { BELOW_HEADER, Header } from "../parts/header.js";
import { Hints } from "../parts/hints.js";
import { News } from "../parts/news.js";
import { Ring, hasDice } from "../parts/ring.js";
import { smallTable } from "../parts/seating.js";
import { play } from "../sound.js";

const TABLES = { ...BELOW_HEADER, y: 94, h: 878 };
const FEW = 6;

class SmallTable {
  ring = new Ring();
  #die = new Die();
  #news = new News();
  #timeline = new Timeline();
  #panel = el("panel");
  #label = el("label");
  #call = el("call");
  #box;
  #layout;
  #shown;

  constructor(root, box, isOneOfFew) {
    const [top, bottom] = isOneOfFew ? [50, 66] : [36, 0];
    place(this.#panel, box);
    place(this.#label, { ...box, x: box.x + 16, w: box.w - 32, h: top });
    place(this.#call, { x: box.x + 16, y: box.y + box.h - bottom - 4, w: box.w - 32, h: bottom });
    this.#call.hidden = !isOneOfFew;
    this.#box = { x: box.x + 10, y: box.y + top + 4, w: box.w - 20, h: box.h - top - bottom - 14 };
    root.append(this.#panel, this.#label, this.#call, this.ring.node, this.#die.node);
  }

  show(table, label, crowd) {
    if (table === this.#shown) return;
    if (table.seats.length !== this.#shown?.seats.length)
      this.#layout = smallTable(this.#box, table.seats.length);
    this.#shown = table;
    this.#timeline.rush();
    writeToFit(this.#label, label, this.#call.hidden ? 24 : 32);
    const { stage } = this.#layout;
    const side = Math.min(stage.w * 0.86, 110);
    place(
      this.#die.node,
      atMost(table.centre.length ? { ...stage, h: side + 10 } : stage, side, side),
    );
    this.#die.node.hidden = !hasDice(table);
    const moves = this.#news.take(table.moves);
    const thrown = moves.some((move) => move.thrown);
    const delay = thrown ? TUMBLING : 0;
    this.#die[thrown ? "throw" : "set"](table.die);
    const pile = { ...stage, y: stage.y + side + 20, h: stage.h - side - 20 };
    this.ring.show(table, this.#layout, { pile, crowd, moves, delay });
    // With a roll every second somewhere, only thefts are worth a sound.
    if (moves.some((move) => move.victim)) play("steal", 400);
    this.#timeline.after(delay * 0.8, () => {
      if (!this.#call.hidden && writeToFit(this.#call, table.moves.at(-1)?.text ?? "", 28, 16))
        rise(this.#call);
    });
  }
}

export class Tables {
  #tables = [];
  #hints = new Hints((gift) => this.#tables.forEach(({ ring }) => ring.rattle(gift)));
  #highlight = el("call highlight");
  #strip = el("strip", this.#highlight, this.#hints.node);
  #layer = el("layer");
  #header;

  constructor(root) {
    this.#header = new Header(root);
    root.append(this.#layer, this.#strip);
  }

  show(scene, { rooms }) {
    const tables = scene.tables ?? rooms.slice(1);
    this.#header.show(scene.heading);
    if (tables.length !== this.#tables.length) {
      this.#layer.replaceChildren();
      const boxes = cells(TABLES, tables.length, bestColumns(TABLES, tables.length, 1.3), 14);
      this.#tables = boxes.map((box) => new SmallTable(this.#layer, box, tables.length <= FEW));
    }
    const crowd = tables.reduce((sum, table) => sum + table.seats.length, 0);
    tables.forEach((table, index) => this.#tables[index].show(table, scene.labels[index], crowd));
    const hints = Object.assign({}, ...tables.map((table) => table.hints));
    this.#hints.show(hints);
    if (writeToFit(this.#highlight, scene.highlights.at(-1)?.text ?? scene.rule, 40, 20))
      rise(this.#highlight);
  }

  close() {
    this.#hints.close();
  }
}
