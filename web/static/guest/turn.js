// A guest's own turn: the call with its countdown, and the buttons under their thumb.

import { secondsUntil } from "../motion.js";
import { h, say, show, words } from "./dom.js";
import { button } from "./messages.js";
import { announce, signal } from "./signals.js";
import { plain, text } from "./text.js";

const HURRY_FROM = 10;

export class Turn {
  #heading = h(".heading");
  #seconds = h("span.seconds", { role: "timer" });
  #bar = h(".bar", { "aria-hidden": true });
  #timer;
  #called = null;
  #tap;
  call = h(".call", this.#heading, this.#seconds, this.#bar);
  actions = h(".actions");

  constructor(tap) {
    this.#tap = tap;
  }

  /** `asked` is what the turn asks now, and `otherwise` what is said when it is not theirs. */
  show(seat, asked, otherwise, isWard) {
    const { turn } = seat;
    const heading = isWard ? say("turnOf", seat.name) : words.yourTurn;
    const question = asked && questionOf(asked);
    this.call.classList.toggle("mine", Boolean(turn));
    this.call.dataset.turn = turn?.number ?? "";
    const isNew = show(this.#heading, turn ? [heading, question] : [otherwise], () =>
      turn ? [h("h2", heading), text(question)] : text(otherwise),
    );
    this.call.hidden = this.#heading.hidden;
    this.#count(turn);
    this.#showButtons(seat, asked);
    if (turn && isNew) announce(`${heading} ${plain(question)}`);
    // A choice that follows one's own roll is no new call.
    if (turn && this.#called !== seat.player) {
      signal("turn", [200, 100, 200]);
      scrollTo(0, 0);
    }
    this.#called = turn ? seat.player : null;
  }

  #showButtons(seat, asked) {
    const buttons = asked?.rows.flat().filter(({ type }) => type === "button");
    const back = seat.buttons.filter(({ id }) => id.endsWith(":im-back"));
    const changed = show(this.actions, buttons ?? back, (some) =>
      some.map((one) => {
        const node = button(one, this.#tap);
        node.classList.toggle("roll", /:roll(:\d+)?$/.test(one.id));
        return node;
      }),
    );
    const isLost = document.activeElement === document.body;
    if (changed && buttons && isLost) this.actions.querySelector("button")?.focus({ preventScroll: true });
  }

  #count(turn) {
    clearTimeout(this.#timer);
    this.#seconds.hidden = this.#bar.hidden = !turn;
    if (!turn) return;
    const left = Math.max(0, Math.min(turn.limit, secondsUntil(turn.until)));
    this.#seconds.textContent = Math.ceil(left);
    this.#seconds.setAttribute("aria-label", say("secondsLeft", Math.ceil(left)));
    this.#bar.style.scale = `${left / turn.limit} 1`;
    this.call.classList.toggle("hurry", left <= HURRY_FROM);
    this.#timer = setTimeout(() => this.#count(turn), 250);
  }
}

// An answer that was worded for Discord also names the countdown, which has its own place here.
const questionOf = ({ text: lines }) => lines.filter((line) => !JSON.stringify(line).includes('["time"'));

/** The list in what is asked whose options are pieces of this kind. */
export function choiceOf(asked, ...kinds) {
  return asked?.rows.flat().find(({ of }) => kinds.includes(of));
}
