import { art, el, text } from "../dom.js";
import { fit } from "../fit.js";
import { pop } from "../motion.js";
import { play } from "../sound.js";
import { confetti } from "./confetti.js";

/** The winner's poster, over the board. Only a victory that is `live` is cheered. */
export function victory(root, piece, headline, live) {
  const token = el("winner", art("crown", "crown"), art(piece));
  const floor = el("floor", fit(text("headline", headline), 130, 40));
  root.append(el("poster victory", el("rays"), el("row", art("well"), token, art("home")), floor));
  if (!live) return;
  pop(token);
  pop(floor.firstChild, 200);
  confetti(undefined, 80);
  play("fanfare");
}
