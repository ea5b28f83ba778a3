// How a seat says that it is up, next or away. Each has a shape or a word besides its colour.

import { el, mark, words, write } from "../dom.js";
import { pop, secondsUntil } from "../motion.js";

const COUNTED_FROM = 15;

export class TurnMarks {
  #tag = el("tag");
  #clock = el("clock");
  #badge = el("badge", el("to-roll"), this.#clock);
  #seat;
  #timer;

  constructor(seat) {
    this.#seat = seat;
    seat.append(this.#badge, this.#tag);
  }

  show({ up, until, next, away }) {
    if (up && !this.#seat.classList.contains("up")) pop(this.#badge);
    mark(this.#seat, { up, next: next && !up, away });
    const tags = [next && !up && words.next, away && words.away].filter(Boolean);
    this.#tag.hidden = !tags.length;
    write(this.#tag, tags.join(" · "));
    this.#count(up && until);
  }

  // The last seconds before the autopilot plays the turn.
  #count(until) {
    clearTimeout(this.#timer);
    const left = until ? Math.ceil(secondsUntil(until)) : 0;
    this.#clock.hidden = left < 1 || left > COUNTED_FROM;
    this.#clock.textContent = left;
    if (left > 0 && this.#seat.isConnected) this.#timer = setTimeout(() => this.#count(until), 500);
  }
}
