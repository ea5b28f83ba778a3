// The show: one gift at a time.

import { el, keep, parcel, place, text } from "../dom.js";
import { fit } from "../fit.js";
import { squares } from "../geometry.js";
import { pop, rise, shake } from "../motion.js";
import { hiddenFor } from "../parts/bell.js";
import { confetti } from "../parts/confetti.js";
import { UNWRAPPING, openedGift, unwrap } from "../parts/gift.js";
import { Header } from "../parts/header.js";
import { play } from "../sound.js";

const WAITING = { x: 80, y: 130, w: 1760, h: 700 };
const SHELF = { x: 40, y: 982, w: 1840, h: 78 };

export class Show {
  #body = el("layer");
  #wrapped = el("layer");
  #parcels = new Map();
  #header;
  #drawn;
  #shown = null;

  constructor(root) {
    root.append(this.#body, this.#wrapped);
    this.#header = new Header(root);
  }

  show(scene, { live }) {
    this.#header.show(scene.heading);
    const drawn = JSON.stringify([scene.lead, scene.gift, scene.wrapped]);
    if (drawn === this.#drawn) return;
    const isNew = live && scene.shown !== this.#shown;
    [this.#drawn, this.#shown] = [drawn, scene.shown];
    if (scene.gift) this.#oneGift(scene, isNew);
    else this.#beforeTheFirst(scene);
  }

  #beforeTheFirst({ wrapped, lead }) {
    const parcels = this.#layOut(wrapped, WAITING, 330);
    this.#body.replaceChildren(fit(text("call soon", lead), 84));
    parcels.forEach((node, index) => shake(node, hiddenFor() + (index * 1500) / parcels.length));
  }

  #oneGift({ gift, lead, wrapped, shown, total }, isNew) {
    const opened = openedGift(gift);
    const inside = fit(text("inside", gift.inside), 104, 28);
    const story = gift.story.map((line) => fit(text("story", line), 40, 20));
    const told = el("told", fit(text("call", lead), 60, 24), inside, ...story);
    this.#body.replaceChildren(el("spotlight", opened), told, el("shelf"));
    this.#layOut(wrapped, SHELF, SHELF.h);
    if (!isNew) return;
    unwrap(opened);
    rise(told.firstChild);
    pop(inside, UNWRAPPING);
    story.forEach((line, index) => rise(line, UNWRAPPING + 300 + index * 150));
    play(shown === total ? "fanfare" : "unwrap", UNWRAPPING);
    confetti(
      { x: 480, y: 560 },
      shown === total ? 80 : 24,
      shown === total ? 900 : 480,
      UNWRAPPING,
    );
  }

  #layOut(gifts, area, most) {
    keep(this.#parcels, gifts, (gift) => this.#wrapped.appendChild(parcel(gift)));
    return squares(area, gifts.length, most, 44).map((box, index) => {
      const node = place(this.#parcels.get(gifts[index]), box);
      node.style.setProperty("--size", `${box.w}px`);
      node.classList.toggle("covered", area === SHELF);
      return node;
    });
  }
}
