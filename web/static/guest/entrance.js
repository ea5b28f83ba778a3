// The start page, and that of a join link, an invitation or a mail. Nothing is sent before its button is pressed.

import { byId, h, memory } from "./dom.js";
import { newToken, post } from "./requests.js";
import { text } from "./text.js";

const [told, form, name] = ["told", "enter", "name"].map(byId);
// Kept until the server has answered, so that trying again after a reload makes no second guest.
const pending = memory("localStorage", "pending");
let tried = pending.get();

function valuesOf({ elements }) {
  const named = [...elements].filter((one) => one.name && (one.type !== "radio" || one.checked));
  return Object.fromEntries(named.map((one) => [one.name, one.type === "checkbox" ? one.checked : one.value]));
}

function onSubmit(own, send) {
  const [button, problem] = [own.querySelector("button"), own.querySelector(".problem")];
  button.disabled = false;
  own.onsubmit = async (event) => {
    event.preventDefault();
    button.disabled = true;
    problem.textContent = "";
    try {
      await send(valuesOf(own));
    } catch (error) {
      if (error.status === 404) location.reload();
      problem.textContent = error.message;
      button.disabled = false;
    }
  };
}

async function enter(values) {
  const isSame = tried && Object.entries(values).every(([key, value]) => tried[key] === value);
  if (!isSame) tried = { ...values, token: newToken() };
  pending.set(tried);
  await post("enter", tried);
  pending.set(null);
  location.replace(`../${tried.token}/`);
}

// An invitation whose answer was lost counts as used, and its new link is known only here.
async function resume() {
  const own = `../${tried.token}/`;
  if ((await fetch(own, { method: "HEAD" })).ok) location.replace(own);
}

told.append(...text(JSON.parse(told.dataset.text)));
for (const own of document.querySelectorAll("form[data-action]"))
  onSubmit(own, async (values) => {
    const said = await post(own.dataset.action, values);
    told.hidden = own.dataset.action !== "lost"; // it asked what is now done
    own.replaceChildren(h("p", { role: "status" }, `✅ ${said}`));
  });
if (form) {
  onSubmit(form, enter);
  if (name && tried) name.value = tried.name;
} else if (tried) resume();
