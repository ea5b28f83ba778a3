// A game that has ended with nothing to show.

import { art, text } from "../dom.js";
import { fit } from "../fit.js";

export class Notice {
  constructor(root) {
    this.root = root;
  }

  show(notice) {
    const title = fit(text("title", notice.heading.title), 100);
    this.root.replaceChildren(art(notice.art), title, fit(text("told", notice.text), 52));
  }
}
