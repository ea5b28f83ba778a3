// A message and its controls, as elements. `tap` is given a control's id, and what goes with it.

import { h, words } from "./dom.js";
import { text } from "./text.js";

const LISTED_OPENLY = 6;

export function button({ id, label, style = "plain", emoji, disabled = false }, tap) {
  const properties = { type: "button", disabled, onclick: () => tap(id) };
  return h(`button.${style}`, properties, emoji && h("span", { "aria-hidden": true }, `${emoji} `), label);
}

export function message(shown, tap) {
  const control = (one) => ({ button, select, people })[one.type](one, tap);
  return [
    text(shown.text),
    shown.cards.map((card) => h(".passage", text(card.text), card.files.map(file))),
    shown.files.map(file),
    shown.rows.map((row) => h(".row", row.map(control))),
  ];
}

export function file({ url, alt, name }) {
  const download = (label) => h("a.button", { href: url, download: name }, label);
  if (!/\.(png|jpg)$/.test(name)) return h(".row", download(alt));
  const picture = h("img.picture", { src: url, alt });
  return name.startsWith("souvenir") ? [picture, h(".row", download(words.download))] : picture;
}

function select({ id, prompt, options }, tap) {
  const choices = options.map(({ label, value, hint, emoji, chosen }) =>
    h(
      "button.choice",
      { type: "button", "aria-current": chosen, onclick: () => tap(id, { values: [value] }) },
      emoji && h("span", { "aria-hidden": true }, `${emoji} `),
      label,
      hint && h("small", hint),
    ),
  );
  const open = options.length <= LISTED_OPENLY;
  return h("details", { open }, h("summary", prompt), h(".choices", choices));
}

function people({ id, prompt, options, least, most }, tap) {
  const boxes = options.map(({ value, chosen }) =>
    h("input", { type: most === 1 ? "radio" : "checkbox", name: "people", value, checked: chosen }),
  );
  const picked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const save = h("button.primary", words.save);
  const count = () => (save.disabled = picked().length < least || picked().length > most);
  const onsubmit = (event) => {
    event.preventDefault();
    tap(id, { players: picked() });
  };
  count();
  const labels = boxes.map((box, place) => h("label.person", box, options[place].label));
  return h("details", h("summary", prompt), h("form.choices", { onchange: count, onsubmit }, labels, save));
}
