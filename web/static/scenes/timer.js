// The hidden timer beside a real table. Its picture is the same from the first second to the last.

import { art, el, text } from "../dom.js";
import { fit } from "../fit.js";
import { bellPoster } from "../parts/bell.js";
import { dieFaces } from "../parts/faces.js";

export class Timer {
  constructor(root) {
    this.root = root;
  }

  show({ heading, faces, text: told }) {
    const cards = dieFaces(faces, 42);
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
