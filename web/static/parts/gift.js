// A parcel that has been opened: its box, its lid aside, and its photo or a star rising from it.

import { art, el } from "../dom.js";
import { SPRING, animate, shake } from "../motion.js";

/** From the first shake until the lid is off. */
export const UNWRAPPING = 520;

export function openedGift({ gift, hasPhoto }) {
  const inside = el("found", art("sparkle"));
  const node = el(
    "opened",
    el("glow"),
    inside,
    art(`box-${gift}`, "box"),
    art(`lid-${gift}`, "lid"),
  );
  if (hasPhoto) {
    const photo = Object.assign(new Image(), { alt: "", src: `photos/${gift}` });
    photo.addEventListener("load", () =>
      photo.style.setProperty("--shape", photo.naturalWidth / photo.naturalHeight),
    );
    photo.addEventListener("error", () => {
      node.classList.remove("with-photo");
      inside.replaceChildren(art("sparkle"));
    });
    node.classList.add("with-photo");
    inside.replaceChildren(photo);
  }
  return node;
}

/** It begins closed, large and in the middle. */
export function unwrap(node, delay = 0) {
  const [glow, inside, box, lid] = node.children;
  const closed = { translate: "0 0", scale: 1, rotate: "0deg", offset: 0 };
  const opens = { delay: delay + UNWRAPPING };
  shake(node, delay, 5);
  animate(box, [closed], 450, opens);
  animate(lid, [closed, { translate: "20% -60%", rotate: "40deg", offset: 0.45 }], 600, opens);
  animate(inside, { scale: [0, 1], translate: ["0 25%", "0 0"] }, 600, {
    ...opens,
    easing: SPRING,
  });
  animate(glow, { scale: [0, 1], rotate: ["-40deg", "0deg"] }, 700, opens);
}
