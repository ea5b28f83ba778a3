// Gives each text the largest size at which all of it fits its box.

import { write } from "./dom.js";

/** Among more players, a long name is cut rather than made tiny. */
export const NAMES_WHOLE_UP_TO = 40;

const wishes = new WeakMap();
const waiting = new Set();
const fittedIn = new WeakMap();

// A box changes size with its neighbours, as the title does with the subtitle, and when it is shown.
const resizes = new ResizeObserver((changes) => {
  for (const { target: box } of changes) {
    if (!box.isConnected) resizes.unobserve(box);
    else if (roomOf(box) !== fittedIn.get(box)) queue(box);
  }
});

/**
 * Words are broken only where they would be smaller than `fair` whole, and a text is cut only
 * where it would be smaller than `least`.
 */
export function fit(box, most, least = 14, fair = Math.max(least, Math.min(most, 20))) {
  wishes.set(box, { most: Math.round(Math.max(most, least)), least, fair });
  box.classList.add("fit");
  resizes.observe(box);
  queue(box);
  return box;
}

/** True if the text is a new one. */
export function writeToFit(box, text, most, least) {
  const changed = write(box, text);
  if (changed || wishes.get(box)?.most !== Math.round(most)) fit(box, most, least);
  return changed;
}

/** For when a font has arrived. */
export function refitAll() {
  document.querySelectorAll(".fit").forEach(queue);
}

function queue(box) {
  if (!waiting.size) queueMicrotask(fitWaiting);
  waiting.add(box);
}

function roomOf(box) {
  return `${box.clientWidth} ${box.clientHeight}`;
}

function fits(box) {
  const content = box.firstChild;
  return content.offsetHeight <= box.clientHeight && content.scrollWidth <= content.clientWidth;
}

function fitWaiting() {
  const boxes = [...waiting].filter((box) => box.isConnected && box.firstChild);
  waiting.clear();
  for (const box of boxes) fittedIn.set(box, roomOf(box));
  for (const box of boxes) box.classList.remove("broken", "cut");
  const long = search(boxes, "most", "fair");
  for (const box of long) box.classList.add("broken");
  const cut = search(long, "fair", "least").map((box) => [box, box.clientHeight]);
  for (const [box, height] of cut) {
    box.classList.add("cut");
    box.style.setProperty("--lines", Math.max(1, Math.floor(height / wishes.get(box).least / 1.1)));
  }
}

// All boxes are tried together, so that a hundred names cost a few layouts and not hundreds.
// Returns those that do not fit even at their smallest size.
function search(boxes, largest, smallest) {
  const all = boxes.map((box) => {
    const { [largest]: most, [smallest]: least } = wishes.get(box);
    return { box, least, good: least - 1, bad: most + 1, size: most };
  });
  for (let open = all; open.length; open = open.filter(({ good, bad }) => bad - good > 1)) {
    for (const { box, size } of open) box.style.fontSize = `${size}px`;
    for (const one of open) {
      one[fits(one.box) ? "good" : "bad"] = one.size;
      one.size = Math.floor((one.good + one.bad) / 2);
    }
  }
  for (const { box, good, least } of all) box.style.fontSize = `${Math.max(good, least)}px`;
  return all.filter(({ good, least }) => good < least).map(({ box }) => box);
}
