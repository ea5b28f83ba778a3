// A race of The Wishing Well.

import { art, el, keep, place, redraw, text, write } from "../dom.js";
import { writeToFit } from "../fit.js";
import { cells } from "../geometry.js";
import { Timeline, pop, rise } from "../motion.js";
import { Die, TUMBLING } from "../parts/die.js";
import { BELOW_HEADER, Header } from "../parts/header.js";
import { News } from "../parts/news.js";
import { SIZE, Spiral } from "../parts/spiral.js";
import { TurnMarks } from "../parts/turn.js";
import { Victory } from "../parts/victory.js";
import { play } from "../sound.js";

const PANEL = { x: 1024, y: 104, w: 872 };
const RUNNERS = { ...PANEL, y: 640, h: 420 };
const A_STEP = 130;
const LONGEST_WALK = 1000;
const LOOKING = 650;

class Runner {
  #name = el("name");
  #wishes = el("wishes");
  #space = el("at");
  #goal = art("well", "goal");

  constructor(seat) {
    const facts = el(
      "facts",
      el("wish", art("sparkle")),
      this.#wishes,
      this.#space,
      el("arrow"),
      this.#goal,
    );
    this.node = el("seat runner", art(`token-${seat}`, "piece"), this.#name, facts);
    this.marks = new TurnMarks(this.node);
  }

  show(runner, box) {
    place(this.node, box);
    writeToFit(this.#name, runner.name, box.w > 500 ? 52 : 40, 14);
    if (write(this.#wishes, `×${runner.wishes}`)) pop(this.#wishes);
    write(this.#space, String(runner.space));
    redraw(this.#goal, runner.homeward ? "home" : "well");
    this.marks.show(runner);
  }
}

export class Race {
  #spiral = new Spiral();
  #dice = [new Die(), new Die()];
  #doubled = el("doubled", "×2");
  #card = el("big-card");
  #call = el("call");
  #prompt = el("prompt");
  #runners = new Map();
  #news = new News();
  #timeline = new Timeline();
  #root;
  #header;
  #victory;

  constructor(root) {
    this.#root = root;
    root.classList.add("night");
    this.#header = new Header(root);
    this.#victory = new Victory(root);
    const thrown = el("thrown", ...this.#dice.map((die) => die.node), this.#doubled, this.#card);
    root.append(
      place(this.#spiral.node, { ...BELOW_HEADER, w: SIZE, h: SIZE }),
      place(thrown, { ...PANEL, h: 200 }),
      place(this.#call, { ...PANEL, y: 320, h: 190 }),
      place(this.#prompt, { ...PANEL, y: 520, h: 90 }),
    );
  }

  show(race, { live }) {
    this.#header.show(race.heading);
    this.#timeline.rush();
    const [roll] = this.#news.take(race.roll ? [race.roll] : []);
    this.#dice.forEach((die, index) => {
      die.node.hidden = index >= (race.dice.length || 2);
      die[roll ? "throw" : "set"](race.dice[index]);
    });
    this.#doubled.hidden = !race.roll?.doubled;
    const done = roll ? this.#actOut(race, roll) : 0;
    const winner = race.runners.find((runner) => runner.won);
    // The turn has passed on while the move is still acted out. Only a win waits for it.
    this.#showTurn(race.runners, winner ? "" : race.prompt);
    this.#timeline.after(done, () => this.#settle(race));
    if (winner) {
      const cheer = () => this.#victory.show(`token-${winner.seat}`, race.victory, live);
      this.#timeline.after(live ? done + 700 : 0, cheer);
    }
  }

  close() {
    this.#timeline.rush();
  }

  // The dice, the walk, the card, and the way back. Returns how long it all takes.
  #actOut(race, roll) {
    const { seat, origin, reached, endsOn, landing } = roll;
    const standingOn = (space) =>
      race.runners.map((one) => (one.seat === seat ? { ...one, space } : one));
    const walk = (start, from, to) => {
      const steps = Math.abs(to - from);
      const duration = Math.min(LONGEST_WALK, Math.max(2, steps) * A_STEP);
      this.#timeline.after(start, (onTime) => {
        if (!onTime) return;
        this.#spiral.showTokens(standingOn(to));
        this.#spiral.walk(seat, from, to, duration);
        for (let step = 1; step <= steps; step++) play("step", (duration * step) / steps);
      });
      return start + duration;
    };
    const { [reached]: _, ...others } = race.faceUp;
    play("dice");
    this.#card.hidden = true;
    write(this.#call, "");
    this.#spiral.showCards({ ...race, faceUp: others });
    const arrived = walk(TUMBLING, origin, reached);
    this.#timeline.after(arrived, (onTime) => {
      this.#tell(race);
      if (onTime && roll.card) play("flip");
      if (onTime && ["doubles", "well"].includes(landing)) play("sparkle");
      if (onTime && endsOn !== reached) play("setback", LOOKING);
    });
    return endsOn === reached ? arrived : walk(arrived + LOOKING, reached, endsOn);
  }

  #tell(race) {
    const turned = race.roll?.card && race.roll.reached in race.faceUp;
    this.#spiral.showCards(race, turned ? race.roll.reached : null);
    if (turned && this.#card.hidden) pop(this.#card);
    this.#card.hidden = !turned;
    if (turned) this.#card.replaceChildren(text("rank", race.roll.card));
    if (writeToFit(this.#call, race.call, 46, 20)) rise(this.#call);
  }

  #showTurn(runners, prompt) {
    if (writeToFit(this.#prompt, prompt, 50, 20)) pop(this.#prompt);
    for (const runner of runners) this.#runners.get(runner.seat)?.marks.show(runner);
  }

  #settle(race) {
    this.#tell(race);
    this.#spiral.showTokens(race.runners);
    this.#showTurn(race.runners, race.prompt);
    const count = race.runners.length;
    keep(
      this.#runners,
      race.runners.map(({ seat }) => seat),
      (seat) => {
        const runner = new Runner(seat);
        this.#root.append(runner.node);
        return runner;
      },
    );
    const columns = count > 3 ? 2 : 1;
    const area = { ...RUNNERS, h: Math.min(RUNNERS.h, Math.ceil(count / columns) * 190) };
    const boxes = cells(area, count, columns, 22);
    race.runners.forEach((runner, index) =>
      this.#runners.get(runner.seat).show(runner, boxes[index]),
    );
  }
}
