// Making elements. Whatever the server sends becomes a text node, and never markup.

export const WIDTH = 1920;
export const HEIGHT = 1080;
const SVG = "http://www.w3.org/2000/svg";

/** The page's own words, in the table's language. */
export const words = {};

export function el(className, ...children) {
  const node = document.createElement("div");
  node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function art(name, className = "") {
  const attributes = { class: `art ${className}`, "aria-hidden": true };
  return svg("svg", attributes, svg("use", { href: `#${name}` }));
}

export function redraw(drawing, name) {
  drawing.firstChild.setAttribute("href", `#${name}`);
}

/** With XMLHttpRequest, as the content security policy lets no string be parsed as markup. */
export function loadArt() {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", "art.svg");
    request.responseType = "document";
    request.onerror = reject;
    request.onload = () => {
      if (request.status !== 200) return reject();
      document.getElementById("art")?.remove();
      document.body.append(svg("svg", { id: "art" }, ...request.response.firstChild.children));
      return resolve();
    };
    request.send();
  });
}

export function parcel(gift) {
  return el("parcel", art(`parcel-${gift}`), el("number", String(gift + 1)));
}

function span([style, text]) {
  if (style === "plain") return text;
  if (style === "bold") return Object.assign(document.createElement("b"), { textContent: text });
  const [kind, index] = text.split("-");
  return el("inline", kind === "parcel" ? parcel(Number(index)) : art(text));
}

const written = new WeakMap();

/** Fill a node with a string or with the server's spans. True if that changed it. */
export function write(node, text) {
  const key = JSON.stringify(text);
  if (written.get(node) === key) return false;
  written.set(node, key);
  node.replaceChildren(el("words", ...(typeof text === "string" ? [text] : text.map(span))));
  return true;
}

export function text(className, content) {
  const node = el(className);
  write(node, content);
  return node;
}

export function place(node, { x, y, w, h }) {
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
  return node;
}

export function mark(node, classes) {
  for (const [name, on] of Object.entries(classes)) node.classList.toggle(name, Boolean(on));
}

/** Keep a map of parts in step with a list of keys. A part is, or has as `node`, an element. */
export function keep(parts, keys, make) {
  const wanted = new Set(keys);
  for (const [key, part] of parts) {
    if (!wanted.has(key)) {
      (part.node ?? part).remove();
      parts.delete(key);
    }
  }
  for (const key of keys) if (!parts.has(key)) parts.set(key, make(key));
}
