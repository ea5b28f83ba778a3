// The parcels' hints, one after another.

import { el, parcel } from "../dom.js";
import { writeToFit } from "../fit.js";
import { rise } from "../motion.js";

const READING = 5000;

export class Hints {
  #picture = el("picture");
  #words = el("said");
  #hints = {};
  #shown = null;
  #timer;
  #onShown;
  node = el("hint", this.#picture, this.#words);

  constructor(onShown) {
    this.#onShown = onShown;
  }

  /** The hint of the parcel that has just moved jumps the queue. */
  show(hints, moved) {
    this.#hints = hints;
    this.node.hidden = !Object.keys(hints).length;
    if (moved in hints) this.#turnTo(moved);
    else if (!(this.#shown in hints)) this.#next();
  }

  close() {
    clearTimeout(this.#timer);
  }

  #next() {
    const gifts = Object.keys(this.#hints).map(Number);
    if (!gifts.length) {
      this.#shown = null; // so that the next hint starts the round again
      return;
    }
    const gift = gifts[(gifts.indexOf(this.#shown) + 1) % gifts.length];
    this.#turnTo(gift);
    this.#onShown(gift);
  }

  #turnTo(gift) {
    this.close();
    this.#timer = setTimeout(() => this.#next(), READING);
    if (gift !== this.#shown) {
      this.#picture.replaceChildren(parcel(gift));
      rise(this.node);
    }
    this.#shown = gift;
    writeToFit(this.#words, this.#hints[gift], 36, 18);
  }
}
