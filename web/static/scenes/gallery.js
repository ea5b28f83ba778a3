// The opened gifts together, and the awards. What does not fit one screen takes turns.

import { art, el, parcel, place, text } from "../dom.js";
import { fit } from "../fit.js";
import { grid } from "../geometry.js";
import { pop, rise } from "../motion.js";
import { hiddenFor } from "../parts/bell.js";
import { confetti } from "../parts/confetti.js";
import { UNWRAPPING, openedGift, unwrap } from "../parts/gift.js";
import { BELOW_HEADER, Header } from "../parts/header.js";
import { play } from "../sound.js";

const CARDS = { ...BELOW_HEADER, h: 860 };
const A_PAGE = 12;
const READING = 14_000;
const AWARDS = "awards";

export class Gallery {
  #body = el("layer");
  #footer = el("strip");
  #dots = el("dots");
  #header;
  #scene = null;
  #page;
  #drawn;
  #timer;
  #cheered;

  constructor(root) {
    root.append(this.#body, this.#footer, this.#dots);
    this.#header = new Header(root);
  }

  show(scene, { before }) {
    const last = this.#scene;
    this.#scene = scene;
    this.#cheered ??= !before && scene.awards.length > 0;
    this.#header.show(scene.heading);
    this.#footer.replaceChildren(...scene.footer.map((line) => fit(text("call", line), 44, 20)));
    if (before && hadWrappedGifts(before)) this.#turnTo(0, true);
    else if (scene.awards.length && !last?.awards.length) this.#turnTo(AWARDS);
    else if (!this.#pages.includes(this.#page)) this.#turnTo(0);
    else this.#draw();
  }

  close() {
    clearTimeout(this.#timer);
  }

  get #pages() {
    const { gifts, awards } = this.#scene;
    return [
      ...Array(Math.max(1, Math.ceil(gifts.length / A_PAGE))).keys(),
      ...(awards.length ? [AWARDS] : []),
    ];
  }

  // The channel has had the awards already, so they do not wait for the last page of gifts.
  get #following() {
    const pages = this.#pages;
    return pages.includes(AWARDS) && !this.#cheered
      ? AWARDS
      : pages[(pages.indexOf(this.#page) + 1) % pages.length];
  }

  #turnTo(page, unwrapping = false) {
    this.close();
    const turned = page !== this.#page;
    this.#page = page;
    this.#timer = setTimeout(() => this.#turnTo(this.#following), READING + hiddenFor());
    this.#draw();
    if (!turned) return;
    const cards = [...this.#body.querySelectorAll(".gift, .award")];
    if (unwrapping) {
      cards.forEach((card, index) => {
        const delay = hiddenFor() + 200 + index * 120;
        unwrap(card.querySelector(".opened"), delay);
        rise(card.querySelector(".about"), delay + UNWRAPPING);
      });
      play("unwrap", hiddenFor() + 200 + UNWRAPPING);
    } else if (page === AWARDS && !this.#cheered) {
      this.#cheered = true;
      cards.forEach((card, index) => pop(card, 300 + index * 450));
      confetti(undefined, 80);
      play("fanfare");
    } else cards.forEach((card, index) => rise(card, index * 40));
  }

  #draw() {
    const { gifts, awards, awardsTitle } = this.#scene;
    const pages = this.#pages;
    const dot = (page) => el(page === this.#page ? "dot here" : "dot");
    this.#dots.replaceChildren(...(pages.length > 1 ? pages.map(dot) : []));
    const size = Math.ceil(gifts.length / pages.filter((page) => page !== AWARDS).length);
    const shown =
      this.#page === AWARDS ? awards : gifts.slice(this.#page * size, (this.#page + 1) * size);
    if (JSON.stringify(shown) === this.#drawn) return;
    this.#drawn = JSON.stringify(shown);
    if (this.#page === AWARDS) {
      const title = fit(text("title awards-title", awardsTitle), 96);
      this.#body.replaceChildren(el("rays"), title, el("awards", ...awards.map(award)));
    } else {
      const boxes = grid(CARDS, shown.length, { shape: 1.9, gap: 18, w: 927, h: 520 });
      this.#body.replaceChildren(...shown.map((gift, index) => card(gift, boxes[index])));
    }
  }
}

function hadWrappedGifts(scene) {
  return scene.type !== "gallery" && (scene.type !== "show" || scene.shown < scene.total);
}

function card(gift, box) {
  const size = Math.min(box.h / 7, box.w / 15);
  const story = gift.story.map((line) => fit(text("story", line), Math.max(22, size * 0.6), 15));
  const about = el("about", fit(text("inside", gift.inside), size, 16), ...story);
  const node = el(
    "gift",
    fit(text("name", gift.holder), size * 1.05, 14),
    el("picture", openedGift(gift)),
    about,
  );
  return place(node, box);
}

function award({ title, gift, winner, detail }) {
  const prize = el("prize", el("glow"), parcel(gift), art("crown", "crown"));
  return el(
    "award",
    fit(text("ribbon", title), 46),
    prize,
    fit(text("name", winner), 50, 18),
    fit(text("story", detail), 36),
  );
}
