// Making a guest's page. Whatever the server sends becomes a text node, and never markup.

import { art } from "../dom.js";

export const words = JSON.parse(document.getElementById("words").textContent);

export const say = (name, value) => words[name].replace("%s", () => value);
export const byId = (id) => document.getElementById(id);

/** `h("button.primary", { onclick }, "Join")`. A property with a dash is an attribute. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag || "div");
  for (const name of classes.filter(Boolean)) node.classList.add(name);
  const properties = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(properties)) {
    if (/-|^role$/.test(name)) node.setAttribute(name, value);
    else node[name] = value;
  }
  node.append(...present(children));
  return node;
}

const present = (children) => [children].flat(Infinity).filter(Boolean);
const shownIn = new WeakMap();

/**
 * Fill a node, unless it shows this data already: a button that is replaced under a finger loses
 * its tap. An empty node is hidden. True if it has changed.
 */
export function show(node, data, make) {
  const key = JSON.stringify(data ?? null);
  if (shownIn.get(node) === key) return false;
  shownIn.set(node, key);
  const focused = node.contains(document.activeElement) && document.activeElement.textContent;
  node.replaceChildren(...present(data ? make(data) : []));
  node.hidden = !node.firstChild;
  if (focused) [...node.querySelectorAll("button")].find((one) => one.textContent === focused)?.focus();
  return true;
}

export const unseen = (text) => h("span.unseen", text);

/** With its number, which is how people call it out. */
export function parcel(gift, label = say("parcel", gift + 1)) {
  const number = h("span.number", { "aria-hidden": true }, String(gift + 1));
  return h("span.parcel", art(`parcel-${gift}`), number, unseen(label));
}

/** A browser may refuse to store anything, and the page works without. */
export function memory(storage, name) {
  const key = `${location.pathname} ${name}`;
  return {
    get() {
      try {
        return JSON.parse(window[storage].getItem(key));
      } catch {
        return null;
      }
    },
    set(value) {
      try {
        if (value === null) window[storage].removeItem(key);
        else window[storage].setItem(key, JSON.stringify(value));
      } catch {
        // It is asked again next time.
      }
    },
  };
}
