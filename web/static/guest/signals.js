// Getting a guest's attention: sound, vibration, and words for a screen reader.

import * as sound from "../sound.js";
import { byId, h, memory, words } from "./dom.js";

const muted = memory("localStorage", "muted");
const [switchNode, said] = [byId("sound"), byId("said")];
let isMuted = Boolean(muted.get());
let wakeLock = null;

export function signal(name, vibration) {
  sound.play(name);
  // A browser complains of a vibration before the first tap.
  if (vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(vibration);
}

export function announce(sentence) {
  said.append(h("span", `${sentence} `));
  while (said.children.length > 3) said.firstChild.remove();
}

/** Only over https. Without it the phone locks, and the page catches up afterwards. */
export async function stayAwake(wanted) {
  if (wanted === Boolean(wakeLock) || document.hidden) return;
  if (!wanted) return (await wakeLock)?.release();
  wakeLock = navigator.wakeLock?.request().catch(() => null) ?? null;
  (await wakeLock)?.addEventListener("release", () => (wakeLock = null));
}

export function offerSound(offered) {
  switchNode.hidden = !offered;
}

function label() {
  switchNode.textContent = isMuted ? "🔇" : "🔊";
  switchNode.setAttribute("aria-label", isMuted ? words.soundOff : words.soundOn);
}

switchNode.onclick = () => {
  muted.set((isMuted = !isMuted));
  label();
};
// Browsers allow no sound before a tap, and a phone that was locked needs another.
addEventListener("click", () => sound.set(!isMuted));
label();
