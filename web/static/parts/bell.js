// The bell, which takes the whole screen for a moment.

import { art, el, text } from "../dom.js";
import { fit } from "../fit.js";
import { animate, pop } from "../motion.js";
import { play } from "../sound.js";
import { confetti } from "./confetti.js";

// The channel's suspense is as long, so the gifts show in both at once.
const RINGING = 3000;
let ringsUntil = 0;

/** Milliseconds for which the bell still hides the scene. */
export function hiddenFor() {
  return Math.max(0, ringsUntil - performance.now());
}

export function bellPoster({ title }, subtitle) {
  const burst = (gift) =>
    el("burst", art("sparkle"), art(`box-${gift}`), art(`lid-${gift}`, "lid"));
  return el(
    "poster",
    el("rays"),
    el("row", burst(1), burst(3), art("bell", "great-bell"), burst(4), burst(2)),
    el("floor", fit(text("headline", title), 140), fit(text("byline", subtitle), 56)),
  );
}

export function ringTheBell(bell) {
  const poster = bellPoster(bell, bell.subtitle);
  document.getElementById("effects").append(poster);
  pop(poster.querySelector(".headline"));
  if (bell.rang) {
    const swing = { rotate: ["0deg", "24deg", "0deg", "-24deg", "0deg"] };
    animate(poster.querySelector(".great-bell"), swing, 900, { iterations: 3, easing: "linear" });
  }
  poster.querySelectorAll(".burst").forEach((burst, index) => pop(burst, 200 + index * 120));
  play(bell.rang ? "bell" : "sparkle");
  confetti(undefined, 80);
  ringsUntil = performance.now() + RINGING;
  setTimeout(() => poster.classList.add("leaving"), RINGING);
  setTimeout(() => poster.remove(), RINGING + 400);
}
