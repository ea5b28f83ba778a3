// The page of a join link or an invitation. Nothing is sent before its button is pressed.

import { byId, memory } from "./dom.js";
import { newToken, post } from "./requests.js";
import { text } from "./text.js";

const [told, form, name, problem] = ["told", "enter", "name", "problem"].map(byId);
// Kept until the server has answered, so that trying again after a reload makes no second guest.
const pending = memory("localStorage", "pending");
let tried = pending.get();

async function enter(event) {
  event.preventDefault();
  const [button, typed] = [form.querySelector("button"), name?.value ?? ""];
  if (tried?.name !== typed) tried = { name: typed, token: newToken() };
  pending.set(tried);
  button.disabled = true;
  problem.textContent = "";
  try {
    await post("enter", tried);
    pending.set(null);
    location.replace(`../${tried.token}/`);
  } catch (error) {
    if (error.status === 404) location.reload();
    problem.textContent = error.message;
    button.disabled = false;
  }
}

// An invitation whose answer was lost counts as used, and its new link is known only here.
async function resume() {
  const own = `../${tried.token}/`;
  if ((await fetch(own, { method: "HEAD" })).ok) location.replace(own);
}

told.append(...text(JSON.parse(told.dataset.text)));
if (form) {
  form.onsubmit = enter;
  form.querySelector("button").disabled = false;
  if (name && tried) name.value = tried.name;
} else if (tried) resume();
