// Before the game: the title, how to join, the rules, and who has come.

import { art, el, keep, mark, place, redraw, text, write } from "../dom.js";
import { NAMES_WHOLE_UP_TO, fit, writeToFit } from "../fit.js";
import { grid } from "../geometry.js";
import { pop } from "../motion.js";
import { dieFaces } from "../parts/faces.js";
import { play } from "../sound.js";

const GUESTS = { x: 0, y: 0, w: 1000, h: 700 };

export class Lobby {
  #banner = art("bell", "banner");
  #title = el("title");
  #details = el("details");
  #rules = el("rules");
  #join = el("join");
  #count = el("count");
  #note = el("note");
  #meter = el("meter");
  #list = el("guests");
  #guests = new Map();
  #rulesShown;
  #present = 0;
  #root;

  constructor(root) {
    this.#root = root;
    root.append(
      art("bunting", "bunting"),
      el("left", this.#banner, el("floor"), this.#title, this.#details, this.#rules),
      el("right", this.#join, el("tally", this.#count, this.#meter, this.#note), this.#list),
    );
  }

  show(lobby, { live }) {
    const { rollCall, guests } = lobby;
    mark(this.#root, { night: lobby.banner === "banner-well" });
    redraw(this.#banner, lobby.banner);
    writeToFit(this.#title, lobby.heading.title, 84, 26);
    const details = lobby.details.flatMap((detail, index) =>
      index ? [["plain", "  ·  "], ...detail] : detail,
    );
    writeToFit(this.#details, details, 28, 16);
    if (writeToFit(this.#join, rollCall?.call ?? lobby.howToJoin, 48, 22) && live) pop(this.#join);
    write(this.#count, rollCall?.count ?? lobby.count);
    writeToFit(this.#note, lobby.note, 28, 18);
    this.#note.hidden = Boolean(rollCall);
    this.#showRules(lobby.rules);
    this.#showRollCall(rollCall, guests.length, live);
    this.#showGuests(guests, live);
  }

  #showRules(rules) {
    if (JSON.stringify(rules) === this.#rulesShown) return;
    this.#rulesShown = JSON.stringify(rules);
    const parts = rules.flatMap((rule) => [
      el("rule", art(rule.art), fit(text("", rule.text), rules.length > 1 ? 32 : 48, 18)),
      rule.faces.length && el("faces", ...dieFaces(rule.faces, 24, 16)),
    ]);
    this.#rules.replaceChildren(...parts.filter(Boolean));
  }

  #showRollCall(rollCall, total, live) {
    const present = rollCall?.present ?? 0;
    this.#meter.hidden = !rollCall;
    this.#meter.style.setProperty("--share", present / Math.max(1, total));
    if (live && present > this.#present) play("pop");
    this.#present = present;
  }

  #showGuests(guests, live) {
    keep(
      this.#guests,
      guests.map((guest) => guest.player),
      (player) => {
        const node = this.#list.appendChild(el(`guest c${Math.abs(player) % 5}`, el("name")));
        if (live) {
          pop(node);
          play("pop");
        }
        return node;
      },
    );
    const crowded = guests.length > NAMES_WHOLE_UP_TO;
    const shape = guests.length > 6 ? 3.6 : 2;
    const boxes = grid(GUESTS, guests.length, { shape, gap: crowded ? 6 : 14, w: 490, h: 150 });
    guests.forEach(({ player, name }, index) => {
      const [node, box] = [this.#guests.get(player), boxes[index]];
      mark(place(node, box), { small: box.h < 90, tiny: box.h < 50 });
      write(node.firstChild, name);
      fit(node.firstChild, Math.min(52, Math.max(24, box.h * 0.48)), crowded ? 17 : 11);
    });
  }
}
