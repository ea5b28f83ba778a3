import { art, el, text } from "../dom.js";
import { fit } from "../fit.js";

/** Each face of the die, beside what it means. `most` and `least` are sizes of the text. */
export function dieFaces(meanings, most, least) {
  return meanings.map((meaning, index) =>
    el("face", art(`die-${index + 1}`), fit(text("", meaning), most, least)),
  );
}
