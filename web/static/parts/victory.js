import { art, el } from "../dom.js";
import { writeToFit } from "../fit.js";
import { pop } from "../motion.js";
import { play } from "../sound.js";
import { confetti } from "./confetti.js";

/** The winner's poster, over the board. */
export class Victory {
  #headline = el("headline");
  #root;

  constructor(root) {
    this.#root = root;
  }

  /** It is cheered once, if it is `live`. The headline can change: a name may be erased. */
  show(piece, headline, live) {
    writeToFit(this.#headline, headline, 130, 40);
    if (this.#headline.isConnected) return;
    const token = el("winner", art("crown", "crown"), art(piece));
    const row = el("row", art("well"), token, art("home"));
    this.#root.append(el("poster victory", el("rays"), row, el("floor", this.#headline)));
    if (!live) return;
    pop(token);
    pop(this.#headline, 200);
    confetti(undefined, 80);
    play("fanfare");
  }
}
