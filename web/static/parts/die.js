import { art, el, mark, redraw } from "../dom.js";
import { Timeline, animate } from "../motion.js";

export const TUMBLING = 600;
const FACES_PASSED = 6;

export class Die {
  #face = art("die-1");
  #timeline = new Timeline();
  node = el("die unrolled", this.#face, el("to-roll"));

  /** Without a face it is yet to be rolled. */
  set(face) {
    this.#timeline.rush();
    mark(this.node, { unrolled: !face });
    if (face) redraw(this.#face, `die-${face}`);
  }

  throw(face) {
    this.set(face);
    if (!face) return;
    for (let left = FACES_PASSED; left >= 0; left--) {
      const delay = (TUMBLING * 0.8 * (FACES_PASSED - left)) / FACES_PASSED;
      this.#timeline.after(delay, () =>
        redraw(this.#face, `die-${((face + left * 4 - 1) % 6) + 1}`),
      );
    }
    const spin = 540 + Math.random() * 180;
    const at = (x, y, share, scale) =>
      `translate(${x}%, ${y}%) rotate(${-spin * share}deg) scale(${scale})`;
    const transform = [
      at(-45, -45, 1, 0.7),
      at(-28, 6, 0.62, 1.05),
      at(-15, -26, 0.36, 1.15),
      at(-5, 3, 0.12, 1),
      at(-1, -8, 0.02, 1.04),
      at(0, 0, 0, 1),
    ];
    animate(this.#face, { transform }, TUMBLING, { easing: "linear" });
  }
}
