// What lies over the page: a private screen, a form, or a sentence that goes by itself.

import { byId, h, words } from "./dom.js";

const TOAST_FOR = 7000;
const [dialog, toastNode] = [byId("sheet"), byId("toast")];
const toastHome = toastNode.parentNode;
let toastTimer;

export const isOpen = () => dialog.open;
export const openForm = () => (dialog.open ? dialog.querySelector(".content > form") : null);

export function open(...children) {
  const content = h(".content", { tabIndex: -1 }, ...children);
  const leave = h(
    "button.close",
    { type: "button", onclick: close },
    h("span", { "aria-hidden": true }, "✕ "),
    words.close,
  );
  toast();
  // Everything outside a modal dialog is hidden from screen readers.
  dialog.replaceChildren(h(".top", h("small", byId("whose").textContent), leave), content, toastNode);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  content.focus({ preventScroll: true });
}

export function close() {
  dialog.close();
  empty();
}

/** For a turn or the bell. A form stays, since someone is typing in it. */
export function makeWay() {
  toast();
  if (!openForm()) close();
}

function empty() {
  if (dialog.open) return;
  toastHome.append(toastNode);
  dialog.replaceChildren(); // no secret stays in the page
}

export function toast(...children) {
  clearTimeout(toastTimer);
  toastNode.replaceChildren(
    ...(children.length ? [h(".card", { onclick: () => toast() }, ...children)] : []),
  );
  if (children.length) toastTimer = setTimeout(() => toast(), TOAST_FOR);
}

dialog.addEventListener("close", empty);
