import { HEIGHT, WIDTH, el } from "../dom.js";
import { flash } from "../motion.js";

const between = (low, high) => low + Math.random() * (high - low);

/** Thrown up from a point. There are few and large pieces, as fine ones ruin a screen share. */
export function confetti(
  { x, y } = { x: WIDTH / 2, y: HEIGHT / 2 },
  pieces = 60,
  reach = 900,
  delay = 0,
) {
  const effects = document.getElementById("effects");
  for (const old of effects.querySelectorAll(".confetti")) old.remove();
  for (let piece = 0; piece < pieces; piece++) {
    const [across, up, spin] = [
      between(-reach, reach),
      between(0.1, 0.6) * reach,
      between(-900, 900),
    ];
    const at = (share, down) =>
      `translate(${x + across * share}px, ${y + down}px) rotate(${spin * share}deg)`;
    const frames = [
      { transform: at(0, 0), opacity: 0 },
      { transform: at(0, 0), opacity: 1, offset: 0.001, easing: "cubic-bezier(.1, .7, .4, 1)" },
      { transform: at(0.7, -up), opacity: 1, offset: 0.3, easing: "ease-in" },
      { opacity: 1, offset: 0.88 },
      { transform: at(1, reach * 0.6), opacity: 0 },
    ];
    flash(effects, el(`confetti c${piece % 5}`), frames, between(1600, 2600), { delay });
  }
}
