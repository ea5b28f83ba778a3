// What a host's page has beyond a guest's: their next step, and the join link.

import { byId, h, show, words } from "./dom.js";
import { button } from "./messages.js";
import { linkField, text } from "./text.js";

export const isForHosts = ({ id }) => id.endsWith(":host");

export function showHosting({ host, buttons }, tap) {
  const own = host && [host.text, [...host.buttons, ...buttons.filter(isForHosts)], host.call];
  show(byId("hosting"), own, ([told, offered, call]) => [
    text(told),
    h(".row", offered.map((one) => button(one, tap))),
    call && h("details", h("summary", words.callGuests), linkField(call, words.message, "textarea")),
  ]);
  show(byId("joining"), host?.join, ({ reach, url, code, message }) => [
    h("h2", words.joinLink),
    text(reach),
    linkField(url, words.joinLink),
    h("img.code", { src: code, alt: words.code }),
    h("b", words.message),
    linkField(message, words.message, "textarea"),
  ]);
}
