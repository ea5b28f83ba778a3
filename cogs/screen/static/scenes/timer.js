// The hidden timer beside a real table. Its picture is the same from the first second to the last.

import { art, el, text } from "../dom.js";
import { fit } from "../fit.js";
import { bellPoster } from "../parts/bell.js";

export class Timer {
  constructor(root) {
    this.root = root;
  }

  show({ heading, faces, text: told }) {
    const face = (meaning, index) =>
      el("face", art(`die-${index + 1}`), fit(text("", meaning), 42));
    const cards = faces.map(face);
    this.root.replaceChildren(
      art("bunting", "bunting"),
      el("faces", ...cards.slice(0, 3)),
      el(
        "middle",
        fit(text("title", heading.title), 100),
        el("wreath", art("wreath"), art("bell", "waiting-bell")),
      ),
      el("faces", ...cards.slice(3)),
      fit(text("told", told), 52),
    );
  }
}

export class Rung {
  constructor(root) {
    this.root = root;
  }

  show({ bell, text: told }) {
    this.root.replaceChildren(bellPoster(bell, told));
  }
}
