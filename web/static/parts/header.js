import { el, write } from "../dom.js";
import { writeToFit } from "../fit.js";
import { pop } from "../motion.js";

/** Where a scene has its room below the header. */
export const BELOW_HEADER = { x: 24, y: 104, w: 1872, h: 956 };

export class Header {
  #title = el("title");
  #subtitle = el("subtitle");

  constructor(root) {
    root.append(el("header", this.#subtitle, this.#title));
  }

  show({ title, subtitle }) {
    this.#subtitle.hidden = !subtitle;
    if (write(this.#subtitle, subtitle)) pop(this.#subtitle);
    writeToFit(this.#title, title, 50, 24);
  }
}
