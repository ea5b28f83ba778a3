// The server's structured text, as elements.

import { art } from "../dom.js";
import { secondsUntil } from "../motion.js";
import { h, parcel, unseen, words } from "./dom.js";

const TAGS = { h1: "h2", h2: "h2", h3: "h2", li: "span.item", blockquote: "span.quote" };
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];
const { lang } = document.documentElement;
// The browser's own variety of the page's language, such as en-GB.
const locale = navigator.languages.find((one) => one.startsWith(lang)) ?? lang;

/** A paragraph for each run of lines. */
export function text(lines = []) {
  const paragraphs = [[]];
  for (const line of lines) {
    if (line === "") paragraphs.push([]);
    else paragraphs.at(-1).push(h(".line", piece(line)));
  }
  return paragraphs.filter((some) => some.length).map((some) => h(".paragraph", some));
}

export const plain = (lines) =>
  text(lines)
    .map((one) => one.textContent)
    .join(" ");

export function piece(shown) {
  if (typeof shown === "string") return shown;
  const [kind, first, second] = shown;
  if (kind === "art") return drawn(first, second);
  if (kind === "time") return h("time", when(first, second));
  if (kind === "copy") return linkField(first, second);
  if (kind === "link") return h("a", { href: first, target: "_blank", rel: "noreferrer" }, piece(second));
  return h(TAGS[kind] ?? kind, shown.slice(1).map(piece));
}

function drawn(name, label) {
  if (!document.getElementById(name)) return label;
  const [kind, index] = name.split("-");
  return h("span.inline", kind === "parcel" ? parcel(Number(index), label) : [art(name), unseen(label)]);
}

export function when(instant, form) {
  const date = new Date(instant * 1000);
  if (form !== "relative") {
    const timeStyle = form === "day" ? undefined : "short";
    return date.toLocaleString(locale, { dateStyle: form === "brief" ? "medium" : "full", timeStyle });
  }
  const seconds = secondsUntil(instant);
  const [unit, size] = UNITS.find(([, one]) => Math.abs(seconds) >= one) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

export function linkField(url, name, tag = "input") {
  const field = h(tag, { value: url, readOnly: true, "aria-label": name });
  const copy = h("button", { type: "button" }, words.copy);
  copy.onclick = async () => {
    field.select();
    // Over plain http there is no clipboard, but there is still the old command.
    const done = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    if (done || document.execCommand("copy")) copy.textContent = `✓ ${words.copied}`;
  };
  return h("span.link-field", field, copy);
}
