// Gift Dice on a phone: the table, choosing, the bell, and unwrapping.

import { art } from "../dom.js";
import { animate, pop, shake } from "../motion.js";
import { Die } from "../parts/die.js";
import { byId, h, memory, parcel, say, show, unseen, words } from "./dom.js";
import { message } from "./messages.js";
import * as sheet from "./sheet.js";
import { announce, signal } from "./signals.js";
import { plain, text } from "./text.js";
import { choiceOf } from "./turn.js";

const RINGING = 3000;

export class GiftDice {
  #die = new Die();
  #told = h(".told");
  #last = h(".last", this.#die.node, this.#told);
  #choices = h(".tiles");
  #hand = h("section.hand");
  #gifts = h(".gifts");
  #shown = h("section.shown");
  #rule = h(".rule");
  #table = h("section.seats");
  #gallery = h("section.gallery");
  #unwrapped = memory("localStorage", "unwrapped");
  #opened = new Set(this.#unwrapped.get());
  #before = null;
  #tap;
  #redraw;
  top = h("", this.#last, this.#choices, this.#hand, this.#gifts, this.#shown);
  rest = h("", this.#rule, this.#table, this.#gallery);
  hasWrapped = false;

  constructor(tap, redraw) {
    [this.#tap, this.#redraw] = [tap, redraw];
  }

  /** What to say while it is not their turn. */
  prompt(scene) {
    return scene.prompt ?? scene.footer?.at(-1) ?? [scene.heading.subtitle];
  }

  show(scene, seat, asked, party) {
    const table = scene.tables?.find(({ seats }) => seats.some(({ player }) => player === seat.player));
    const seats = scene.seats ?? table?.seats;
    if (this.#before && !this.#before.bell && scene.bell) ring(scene.bell);
    this.#showMoves(scene);
    this.#before = scene;
    const own = !scene.bell && seats?.find(({ player }) => player === seat.player);
    show(this.#choices, choiceOf(asked, "parcel", "person"), (choice) => this.#tiles(choice));
    show(this.#hand, own && own.gifts, (gifts) => [
      h("h2", words.youHold),
      gifts.length ? gifts.map((gift) => parcel(gift)) : h("span", words.nothing),
    ]);
    this.#showOwnGifts(seat, party);
    show(this.#rule, !scene.bell && [scene.faces, scene.rule], rule);
    show(this.#table, seats && [seats, scene.centre, scene.hints, seat.player], seating);
    show(this.#shown, scene.type === "show" && [scene.lead, scene.gift], ([lead, gift]) => [
      text(lead),
      gift && opened(gift, party),
    ]) && this.#announceShown(scene);
    // Their own gift is among these, so they wait until it is unwrapped.
    show(this.#gallery, !this.hasWrapped && scene.gifts && [scene.gifts, scene.awards], () =>
      gallery(scene, party),
    );
  }

  #showMoves(scene) {
    const moves = (!scene.bell || scene.type === "table" ? (scene.moves ?? scene.highlights) : null) ?? [];
    const seen = this.#before?.moves?.at(-1)?.place;
    const fresh = this.#before ? moves.filter(({ place }) => !(place <= seen)) : [];
    this.#last.hidden = !moves.length;
    this.#die.node.hidden = !scene.die;
    if (!show(this.#told, moves.slice(-2), (some) => some.map((move) => h(".move", text(move.text))))) return;
    for (const move of fresh) announce(plain(move.text));
    if (!fresh.some(({ thrown }) => thrown)) return this.#die.set(scene.die);
    this.#die.throw(scene.die);
    signal("dice");
  }

  #announceShown({ lead, gift }) {
    if (!gift) return;
    announce(`${plain(lead)} ${plain(gift.inside)}`);
    pop(this.#shown.lastChild);
  }

  #tiles({ id, of, options }) {
    return options.map(({ label, value, hint }) => {
      const piece =
        of === "parcel"
          ? h("span", { "aria-hidden": true }, parcel(parseInt(value)))
          : h("span.initial", { "aria-hidden": true }, [...label.replace(/^\P{L}+/u, "")][0]);
      const onclick = () => this.#tap(id, { values: [value] });
      return h("button.tile", { type: "button", onclick }, piece, h("b", label), hint && h("small", hint));
    });
  }

  #showOwnGifts({ held = [], player }, party) {
    const key = ({ number }) => `${party} ${player} ${number}`;
    const gifts = held.map((gift) => [gift, this.#opened.has(key(gift))]);
    this.hasWrapped = gifts.some(([, isOpen]) => !isOpen);
    const unwrap = async (gift, node) => {
      shake(node, 0, 9);
      signal("unwrap", 60);
      await Promise.allSettled(node.getAnimations().map(({ finished }) => finished));
      this.#unwrapped.set([...this.#opened.add(key(gift))]);
      this.#redraw();
      const found = this.#gifts.children[held.indexOf(gift)];
      if (found) burst(found);
      announce(plain(gift.inside.text));
    };
    show(this.#gifts, gifts, () =>
      gifts.map(([gift, isOpen]) => {
        if (isOpen)
          return h(".card.own-gift", h("h2", words.yours), box(gift.number), message(gift.inside, this.#tap));
        const onclick = ({ currentTarget }) => unwrap(gift, currentTarget.firstChild);
        return h(
          "button.wrapped",
          { type: "button", onclick },
          parcel(gift.number, gift.label),
          h("b", words.unwrap),
        );
      }),
    );
  }
}

function ring({ rang, title, subtitle }) {
  const bell = art("bell");
  const poster = h(".poster", bell, h("b", title), h("span", subtitle));
  sheet.makeWay();
  byId("effects").append(poster);
  if (rang) animate(bell, { rotate: ["0deg", "24deg", "0deg", "-24deg", "0deg"] }, 900, { iterations: 3 });
  signal(rang ? "bell" : "sparkle", [400, 150, 400, 150, 400]);
  announce(`${title} ${subtitle}`);
  scrollTo(0, 0);
  setTimeout(() => poster.remove(), RINGING);
}

const box = (gift) => h(".box", art("sparkle", "star"), art(`box-${gift}`), art(`lid-${gift}`, "lid"));

function burst(card) {
  animate(card.querySelector(".lid"), [{ translate: "0 0", rotate: "0deg", offset: 0 }], 600);
  pop(card.querySelector(".star"), 150);
  for (const found of card.querySelectorAll(".paragraph, img")) pop(found, 300);
}

function rule([faces = [], sentence]) {
  const meanings = faces.map((meaning, index) =>
    h("li", art(`die-${index + 1}`), unseen(`${index + 1}: `), meaning),
  );
  return faces.length ? h("ul.faces", meanings) : sentence && h("p", sentence);
}

function seating([seats, centre, hints, me]) {
  const hinted = (gifts) =>
    gifts
      .filter((gift) => hints?.[gift])
      .map((gift) => `#${gift + 1}\u00a0${hints[gift]}`)
      .join(" ");
  const row = (marks, name, gifts, tag) =>
    h(
      `li.${marks}`,
      h(".who", h("b", name), tag && h("span.tag", tag), hinted(gifts) && h("small", hinted(gifts))),
      h(
        ".parcels",
        gifts.map((gift) => parcel(gift)),
      ),
    );
  const rows = seats.map(({ player, name, gifts, up, next, away }) =>
    row(
      `${up ? "up" : ""}.${player === me ? "me" : ""}`,
      name,
      gifts,
      (up && words.up) || (away && words.away) || (next && words.next),
    ),
  );
  return [h("h2", words.table), h("ul", centre?.length > 0 && row("centre", words.centre, centre), rows)];
}

function opened({ gift, holder, inside, hasPhoto, story }, party) {
  const photo =
    hasPhoto && h("img.picture", { loading: "lazy", alt: "", src: `photos/${gift}?party=${party}` });
  return h(
    ".card.opened",
    box(gift),
    h(
      "",
      h("small", holder),
      text(inside),
      story.map((line) => h("small", text(line))),
    ),
    photo,
  );
}

function gallery({ gifts, awards, awardsTitle }, party) {
  const prize = ({ title, gift, winner, detail }) =>
    h(
      ".card.opened",
      parcel(gift, say("parcel", gift + 1)),
      h("", h("small", title), h("b", winner), h("small", detail)),
    );
  return [
    gifts.map((gift) => opened(gift, party)),
    awards.length > 0 && h("h2", awardsTitle),
    awards.map(prize),
  ];
}
