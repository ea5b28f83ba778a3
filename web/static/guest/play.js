// The game on a guest's page, from its first turn to its result.

import { loadArt } from "../dom.js";
import { byId, h, words } from "./dom.js";
import { GiftDice } from "./giftdice.js";
import { Race } from "./race.js";
import { Turn, choiceOf } from "./turn.js";

const RETRY = 2000;
const PIECES = ["parcel", "person", "space", "wish"];

export class Play {
  #turn;
  #game = null;
  #room = null;
  #tap;
  #redraw;
  #hasArt = false;
  #sawPlay = false;
  // The second half of a choice, which the server has asked for, and the turn that it belongs to.
  #next = null;
  #back = h("button.quiet", { type: "button", onclick: () => this.#goBack() }, `← ${words.back}`);

  constructor(tap, redraw) {
    [this.#tap, this.#redraw, this.#turn] = [tap, redraw, new Turn(tap)];
    this.#loadArt();
  }

  get hasWrapped() {
    return !this.#game || this.#game.hasWrapped;
  }

  /** True if this answer is one more question of the turn, which the game then shows. */
  takes(message, seat) {
    if (!seat.turn || !choiceOf(message, ...PIECES)) return false;
    this.#next = { message, turn: `${seat.player} ${seat.turn.number}` };
    this.#redraw();
    return true;
  }

  show(scene, seat, { stage, party }, isWard) {
    const [above, below] = [byId("play"), byId("ending")];
    if (!scene || !this.#hasArt) {
      above.hidden = below.hidden = true;
      return;
    }
    const isRace = ["race", "heats"].includes(scene.type);
    document.body.classList.toggle("night", isRace);
    // Another race has other dice and moves. Gift Dice changes room only with the bell.
    if (!this.#game || (isRace && this.#room !== seat.room))
      this.#game = new (isRace ? Race : GiftDice)(this.#tap, this.#redraw);
    this.#room = seat.room;
    if (this.#next?.turn !== `${seat.player} ${seat.turn?.number}`) this.#next = null;
    const [game, asked, isOver] = [this.#game, this.#next?.message ?? seat.turn, stage === "over"];
    const paused = scene.heading.paused.length && scene.heading.paused;
    const own = !isOver && seat.text.length && seat.text;
    this.#turn.show(seat, asked, isOver ? [] : paused || own || game.prompt(scene), isWard);
    game.show(scene, seat, asked, party);
    this.#back.hidden = !this.#next;
    // Weeks later, what is still to be done comes before the result.
    this.#sawPlay ||= !isOver || game.hasWrapped;
    const first = [this.#turn.call, this.#back, game.top];
    fill(above, isOver ? (this.#sawPlay ? first : []) : [...first, game.rest, this.#turn.actions]);
    fill(below, isOver ? [...(this.#sawPlay ? [] : first), game.rest] : []);
  }

  #goBack() {
    this.#next = null;
    this.#redraw();
  }

  async #loadArt() {
    try {
      await loadArt();
    } catch {
      setTimeout(() => this.#loadArt(), RETRY);
      return;
    }
    this.#hasArt = true;
    this.#redraw();
  }
}

// Nodes that are in place stay there, with their focus and their animations.
function fill(parent, nodes) {
  const same =
    nodes.length === parent.children.length && nodes.every((node, at) => parent.children[at] === node);
  if (!same) parent.replaceChildren(...nodes);
  parent.hidden = !nodes.length;
}
