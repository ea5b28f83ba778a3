// Helping a guest to keep their link, and to replace it.

import { h, memory, words } from "./dom.js";
import { newToken, post } from "./requests.js";
import * as sheet from "./sheet.js";
import { linkField } from "./text.js";

const url = location.origin + location.pathname;
const kept = memory("localStorage", "kept");
const replacement = memory("localStorage", "replacement");

function ways() {
  const subject = encodeURIComponent(words.myLink);
  const href = `mailto:?subject=${subject}&body=${encodeURIComponent(url)}`;
  return [h("p", words.keepLinkWhy), linkField(url, words.myLink), h("a.button", { href }, words.mailLink)];
}

/** Until they say that they have. */
export function reminder(node, byMail) {
  if (kept.get()) return [];
  const onclick = () => {
    kept.set(true);
    node.hidden = true;
  };
  return [h("h2", words.keepLink), ways(), byMail, h("button.quiet", { type: "button", onclick }, words.kept)];
}

export function showOwnLink() {
  sheet.open(
    h("h2", words.myLink),
    ways(),
    h("p", words.otherDevice),
    h("img.code", { src: "link.svg", alt: words.myLink }),
    h("button", { type: "button", onclick: askToReplace }, words.replaceLink),
  );
}

function askToReplace() {
  const back = h("button", { type: "button", onclick: showOwnLink }, words.back);
  const sure = h("button.danger", { type: "button", onclick: replace }, words.replaceLink);
  sheet.open(h("h2", words.replaceLink), h("p", words.replaceSure), h(".row", back, sure));
}

async function replace({ target }) {
  const token = newToken();
  replacement.set(token);
  target.disabled = true;
  const failure = await post("replace", { token }).catch((error) => error);
  if (!(await followReplacement(token))) sheet.toast(failure.message ?? words.offline);
  target.disabled = false;
}

/** The old link is dead as soon as the new one is saved, even if that answer never came. */
export async function followReplacement(token = replacement.get()) {
  const answer = token && (await fetch(`../${token}/`, { method: "HEAD" }).catch(() => null));
  if (answer?.ok) {
    replacement.set(null);
    location.replace(`../${token}/`);
  }
  return answer?.ok;
}
