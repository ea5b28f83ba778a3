// Before the game: the title, how to join, the rules, and who has come.

import { art, el, keep, mark, place, redraw, text, words, write } from "../dom.js";
import { NAMES_WHOLE_UP_TO, fit, writeToFit } from "../fit.js";
import { grid } from "../geometry.js";
import { pop } from "../motion.js";
import { dieFaces } from "../parts/faces.js";
import { play } from "../sound.js";

const GUESTS = { x: 0, y: 0, w: 1000, h: 700 };
const GUESTS_ALONE = { ...GUESTS, w: 1840 };
const FOR_THE_CODE = 150;

export class Lobby {
  #banner = art("bell", "banner");
  #title = el("title");
  #details = el("details");
  #dates = el("dates");
  #rules = el("rules");
  #join = el("join");
  #count = el("count");
  #note = el("note");
  #meter = el("meter");
  #key = el("missing key");
  #list = el("guests");
  #guests = new Map();
  #rulesShown;
  #present = 0;
  #root;

  constructor(root) {
    this.#root = root;
    const tally = el("tally", this.#count, this.#meter, this.#key, this.#note);
    root.append(
      art("bunting", "bunting"),
      el("left", this.#banner, el("floor"), this.#title, this.#dates, this.#details, this.#rules),
      el("right", this.#join, tally, this.#list),
    );
  }

  show(lobby, { live, hasCode }) {
    const { rollCall, guests } = lobby;
    // So many names can be read only if they have the whole width.
    const onlyGuests = Boolean(rollCall) && guests.length > NAMES_WHOLE_UP_TO;
    mark(this.#root, { night: lobby.banner === "banner-well", "only-guests": onlyGuests });
    redraw(this.#banner, lobby.banner);
    writeToFit(this.#title, lobby.heading.title, 84, 26);
    const details = lobby.details.flatMap((detail, index) =>
      index ? [["plain", "  ·  "], ...detail] : detail,
    );
    writeToFit(this.#details, details, 28, 21);
    if (writeToFit(this.#join, rollCall?.call ?? lobby.howToJoin, 48, 22) && live) pop(this.#join);
    write(this.#count, rollCall?.count ?? lobby.count);
    writeToFit(this.#note, lobby.note, 28, 18);
    this.#note.hidden = Boolean(rollCall);
    this.#showDates(lobby.dates);
    this.#showRules(lobby.rules);
    this.#showRollCall(rollCall, guests.length, live);
    const area = onlyGuests ? GUESTS_ALONE : GUESTS;
    this.#showGuests(guests, rollCall?.missing ?? [], { ...area, h: area.h - (hasCode ? FOR_THE_CODE : 0) }, live);
  }

  #showDates(dates) {
    this.#dates.replaceChildren(...dates.map((date) => text("date", date)));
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
    this.#key.hidden = !rollCall?.missing.length;
    write(this.#key, words.missing);
    this.#meter.style.setProperty("--share", present / Math.max(1, total));
    if (live && present > this.#present) play("pop");
    this.#present = present;
  }

  #showGuests(guests, missing, area, live) {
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
    const boxes = grid(area, guests.length, { shape, gap: crowded ? 6 : 14, w: 490, h: 150 });
    guests.forEach(({ player, name }, index) => {
      const [node, box] = [this.#guests.get(player), boxes[index]];
      mark(place(node, box), { small: box.h < 90, tiny: box.h < 50 });
      mark(node, { missing: missing.includes(player) });
      write(node.firstChild, name);
      fit(node.firstChild, Math.min(52, Math.max(24, box.h * 0.48)), crowded ? 17 : 11);
    });
  }
}
