// Puts the page together: the stage, the connection, and the scene that the server names.

import { connect } from "./connection.js";
import { HEIGHT, WIDTH, el, loadArt, words, write } from "./dom.js";
import { refitAll } from "./fit.js";
import { animate, setServerTime } from "./motion.js";
import { ringTheBell } from "./parts/bell.js";
import { SCENES } from "./scenes/index.js";
import * as sound from "./sound.js";

const RESTING_AFTER = 3000;
const SLEEP_ADVICE_FOR = 30_000;
const UNTITLED = document.title;
const [stage, holder, effects, join, paused, connection, maySleep, soundButton, fullButton] = [
  "stage",
  "scene",
  "effects",
  "join",
  "paused",
  "connection",
  "may-sleep",
  "sound",
  "fullscreen",
].map((id) => document.getElementById(id));

let game = null;
let rooms = [];
let shown = null;
let status = "open";
let resting;

// Scenes are laid out once, for 1920 × 1080, and the stage is scaled to the window.
function resize() {
  stage.style.setProperty("--zoom", Math.min(innerWidth / WIDTH, innerHeight / HEIGHT));
}

async function loadWords() {
  const answer = await fetch("words");
  if (!answer.ok) throw new Error(`The words did not load: ${answer.status}`);
  Object.assign(words, await answer.json());
  label();
}

function label() {
  soundButton.textContent = sound.isOn() ? words.soundOff : words.soundOn;
  soundButton.classList.toggle("wanted", !sound.isOn());
  soundButton.hidden = false;
  fullButton.textContent = words.fullScreen;
  fullButton.hidden = !document.fullscreenEnabled || Boolean(document.fullscreenElement);
  connection.hidden = status === "open";
  connection.className = status;
  connection.textContent = words[status] ?? "";
  maySleep.textContent = words.maySleep;
}

async function onScenes(update) {
  setServerTime(update.now);
  if (update.game !== game) clear();
  game = update.game;
  const before = rooms[0];
  rooms = Object.assign([...rooms], update.rooms);
  const scene = rooms[0];
  const { language, title } = scene.heading;
  const translated = ![language, ""].includes(document.documentElement.lang);
  if (translated) await loadWords().catch(() => {}); // the old ones will do
  if (status === "dead") {
    clear();
    return;
  }
  document.documentElement.lang = language;
  document.documentElement.classList.toggle("plain", scene.heading.isPlain);
  document.title = title;
  showJoinCode(update.join);
  paused.hidden = !scene.heading.paused.length;
  write(paused, scene.heading.paused);
  stage.classList.toggle("is-paused", !paused.hidden);

  // A page that opens after the bell does not ring it again.
  const rings = before && !before.bell && scene.bell;
  if (rings) ringTheBell(scene.bell);
  if (translated || shown?.type !== scene.type) {
    shown?.view.close?.();
    const root = document.createElement("div");
    root.className = `scene ${scene.type}`;
    holder.replaceChildren(root);
    shown = { type: scene.type, view: new SCENES[scene.type](root) };
    if (!rings) animate(root, { opacity: [0, 1] }, 400);
  }
  shown.view.show(scene, { rooms, before, live: Boolean(before), hasCode: !join.hidden });
}

// Updates that pile up on a slow computer are shown as one. A message, unlike a timer, is not put
// off in a hidden tab, where the bell must still ring on time.
function merging(show) {
  const { port1, port2 } = new MessageChannel();
  let waiting = null;
  let shown = Promise.resolve();
  const showWaiting = () => {
    const update = waiting;
    waiting = null;
    return show(update);
  };
  port1.onmessage = () => {
    shown = shown.then(showWaiting).catch(reportError);
  };
  return (update) => {
    if (!waiting) port2.postMessage(null);
    const earlier = waiting?.game === update.game ? waiting.rooms : {};
    waiting = { ...update, rooms: { ...earlier, ...update.rooms } };
  };
}

// Large in the lobby, and in a corner for as long as latecomers may join.
function showJoinCode(address) {
  join.hidden = !address;
  stage.classList.toggle("has-code", Boolean(address));
  if (!address) join.replaceChildren();
  else if (join.firstChild?.getAttribute("src") !== address)
    join.replaceChildren(Object.assign(new Image(), { src: address, alt: "" }), el("caption"));
  if (address) join.lastChild.textContent = words.scan;
}

// Leaves nothing of a party on the page.
function clear() {
  shown?.view.close?.();
  [game, rooms, shown] = [null, [], null];
  holder.replaceChildren();
  effects.replaceChildren();
  showJoinCode(null);
  paused.hidden = true;
  write(paused, "");
  document.title = UNTITLED;
}

function onStatus(next) {
  status = next;
  if (status === "dead") clear();
  label();
}

function showSwitches() {
  document.body.classList.remove("resting");
  clearTimeout(resting);
  resting = setTimeout(() => document.body.classList.add("resting"), RESTING_AFTER);
}

// Nobody touches the computer that shows this, and it must not fall asleep before the bell.
async function stayAwake() {
  if (document.hidden) return;
  try {
    await navigator.wakeLock.request();
  } catch {
    adviseOnSleep(); // over plain http there is no wake lock, and a browser may refuse it
  }
}

// Once, and not for good: a TV may have nothing to click it away with.
function adviseOnSleep() {
  maySleep.hidden = false;
  setTimeout(() => maySleep.remove(), SLEEP_ADVICE_FOR);
}

async function start() {
  try {
    await Promise.all([loadWords(), loadArt()]);
  } catch {
    setTimeout(start, 2000);
    return;
  }
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
  connect(merging(onScenes), onStatus);
}

addEventListener("resize", resize);
addEventListener("pointermove", showSwitches);
maySleep.addEventListener("click", () => maySleep.remove());
document.addEventListener("fullscreenchange", label);
document.fonts.addEventListener("loadingdone", refitAll);
soundButton.addEventListener("click", () => {
  sound.toggle();
  label();
});
fullButton.addEventListener("click", () => document.documentElement.requestFullscreen());
resize();
showSwitches();
start();
