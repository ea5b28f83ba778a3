// Gift Dice at one table.

import { art, el, mark, place, text } from "../dom.js";
import { fit, writeToFit } from "../fit.js";
import { inset } from "../geometry.js";
import { Timeline, pop, rise } from "../motion.js";
import { Die, TUMBLING } from "../parts/die.js";
import { dieFaces } from "../parts/faces.js";
import { BELOW_HEADER, Header } from "../parts/header.js";
import { Hints } from "../parts/hints.js";
import { News } from "../parts/news.js";
import { Ring, hasDice } from "../parts/ring.js";
import { wholeScreen } from "../parts/seating.js";
import { play } from "../sound.js";

export class Table {
  #ring = new Ring();
  #die = new Die();
  #hints = new Hints((gift) => this.#ring.rattle(gift));
  #news = new News();
  #timeline = new Timeline();
  #wreath = el("wreath", art("wreath"), art("bell", "waiting-bell"));
  #call = el("call");
  #prompt = el("prompt");
  #legend = el("legend");
  #header;
  #layout;
  #boxes;
  #arranged;
  #legendShown;

  constructor(root) {
    this.#header = new Header(root);
    root.append(this.#ring.node);
    const parts = [
      this.#wreath,
      this.#die.node,
      this.#call,
      this.#prompt,
      this.#hints.node,
      this.#legend,
    ];
    this.#ring.node.firstChild.after(el("centre", ...parts));
  }

  show(table) {
    this.#header.show(table.heading);
    this.#arrange(table);
    this.#timeline.rush();
    const moves = this.#news.take(table.moves);
    const thrown = moves.some((move) => move.thrown);
    const delay = thrown ? TUMBLING : 0;
    if (thrown) {
      this.#die.throw(table.die);
      play("dice");
    } else this.#die.set(table.die);
    const options = { pile: this.#boxes.pile, crowd: table.seats.length, moves, delay };
    const travelled = this.#ring.show(table, this.#layout, options);
    if (moves.some((move) => move.victim)) play("steal", 400);
    else if (travelled) play("slide", delay);
    this.#wreath.hidden = table.centre.length > 0;
    this.#hints.show(table.hints, moves.at(-1)?.gift);
    if (writeToFit(this.#prompt, table.prompt, this.#textSize * 0.85, 20)) pop(this.#prompt);
    this.#timeline.after(delay * 0.8, () => this.#tell(table));
  }

  close() {
    this.#timeline.rush();
    this.#hints.close();
  }

  get #textSize() {
    return this.#layout.path ? 40 : 54;
  }

  #tell({ moves, faces, rule, die }) {
    if (writeToFit(this.#call, moves.at(-1)?.text ?? "", this.#textSize, 20)) rise(this.#call);
    const legend = JSON.stringify([faces, rule]);
    if (legend !== this.#legendShown) {
      this.#legendShown = legend;
      const parts = rule ? [fit(text("rule", rule), 32)] : dieFaces(faces, 28, 14);
      this.#legend.replaceChildren(...parts);
    }
    faces.forEach((_, index) => mark(this.#legend.children[index], { rolled: index + 1 === die }));
  }

  #arrange(table) {
    const hinted = Object.keys(table.hints).length > 0;
    const arranged = `${table.seats.length} ${hinted} ${hasDice(table)}`;
    if (arranged === this.#arranged) return;
    this.#arranged = arranged;
    this.#layout = wholeScreen(BELOW_HEADER, table.seats.length);
    this.#boxes = (this.#layout.path ? alongAStrip : downTheMiddle)(this.#layout.stage, hinted);
    const { pile, die, call, prompt, hint, legend } = this.#boxes;
    place(this.#wreath, pile);
    place(this.#die.node, die);
    this.#die.node.hidden = !hasDice(table);
    place(this.#call, hasDice(table) ? call : { ...call, x: die.x, w: call.x + call.w - die.x });
    place(this.#prompt, prompt);
    place(this.#hints.node, hint);
    place(this.#legend, legend);
  }
}

function downTheMiddle(stage, hinted) {
  const roomy = stage.h > 700;
  let y = stage.y + stage.h;
  const row = (h, gap) => ({ ...stage, y: (y -= h + gap), h });
  const legend = row(roomy ? 64 : 54, 0);
  const hint = inset(hinted ? row(roomy ? 84 : 66, 14) : row(0, 0), 70, 0);
  const prompt = row(roomy ? 84 : 62, 10);
  const told = inset(row(roomy ? 200 : 150, 6), 16, 0);
  const side = told.h * 0.86;
  return {
    legend,
    hint,
    prompt,
    die: { x: told.x, y: told.y + (told.h - side) / 2, w: side, h: side },
    call: { ...told, x: told.x + side + 36, w: told.w - side - 36 },
    pile: { ...stage, h: y - stage.y - 10 },
  };
}

function alongAStrip(stage, hinted) {
  const upper = { ...stage, h: stage.h - 54 };
  const right = { ...stage, x: stage.x + 1190, w: stage.w - 1190 };
  return {
    pile: { ...stage, w: 230 },
    die: { ...upper, x: stage.x + 256, y: upper.y + 6, w: upper.h - 12, h: upper.h - 12 },
    call: { ...upper, x: stage.x + 390, w: 770 },
    legend: { x: stage.x + 250, y: stage.y + stage.h - 46, w: 920, h: 46 },
    prompt: hinted ? { ...right, h: stage.h - 80 } : right,
    hint: { ...right, y: stage.y + stage.h - 72, h: 72 },
  };
}
