// Animation is decoration: a scene is always laid out as it ends, and moves in from where it was.
// So nothing queues up, and a page that moves outrun is never more than one move behind.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
let skew = 0;

export const SPRING = "cubic-bezier(.2, 1.5, .4, 1)";

export function isStill() {
  return reduced.matches || document.hidden;
}

export function animate(node, frames, duration, options = {}) {
  if (!isStill())
    node.animate(frames, { duration, easing: "ease-out", fill: "backwards", ...options });
}

export function pop(node, delay = 0) {
  animate(node, { scale: [0.4, 1], opacity: [0, 1] }, 450, { easing: SPRING, delay });
}

export function rise(node, delay = 0) {
  animate(node, { translate: ["0 24px", "0 0"], opacity: [0, 1] }, 320, { delay });
}

export function shake(node, delay = 0, degrees = 7) {
  const rotate = [0, -1, 1, -0.8, 0.8, -0.4, 0].map((share) => `${share * degrees}deg`);
  animate(node, { rotate }, 520, { delay, easing: "linear" });
}

/** Something that shows for a moment, and is not needed to follow the game. */
export function flash(parent, node, frames, duration, options = {}) {
  if (isStill()) return;
  parent.append(node);
  const removal = () => node.remove();
  node.animate(frames, { duration, fill: "both", ...options }).finished.then(removal, removal);
}

/** The steps of one move. `rush` takes those that are left at once, as the next move has come. */
export class Timeline {
  #steps = new Map();

  after(delay, step) {
    if (isStill() || delay <= 0) {
      step(true);
      return;
    }
    const timer = setTimeout(() => {
      this.#steps.delete(timer);
      step(true);
    }, delay);
    this.#steps.set(timer, { due: performance.now() + delay, step });
  }

  /** A step is told whether it is on time, and should stay silent if it is not. */
  rush() {
    const steps = [...this.#steps.values()].sort((a, b) => a.due - b.due);
    for (const timer of this.#steps.keys()) clearTimeout(timer);
    this.#steps.clear();
    for (const { step } of steps) step(false);
  }
}

export function setServerTime(now) {
  skew = now - Date.now() / 1000;
}

export function secondsUntil(instant) {
  return instant - skew - Date.now() / 1000;
}
