// A guest's own page: its connection, whose seat it shows, and what becomes of a tap.

import { connect } from "../connection.js";
import { setServerTime } from "../motion.js";
import { byId, h, words } from "./dom.js";
import { form } from "./forms.js";
import { clearHome, showHome } from "./home.js";
import { message } from "./messages.js";
import { followReplacement } from "./own-link.js";
import { Play } from "./play.js";
import { newToken, post } from "./requests.js";
import * as sheet from "./sheet.js";
import { announce, offerSound, signal, stayAwake } from "./signals.js";
import { plain, text } from "./text.js";

const LONGEST_TOAST = 140;
const ASLEEP_AFTER = 5000;

// The server's parts by name: own, invitation, news, and a scene for each room.
let parts = {};
let party = null;
let player = null;
let play = null;
let isTapping = false;
let lastTapped = "";
let hiddenAt = 0;

const query = () => (party ? `?party=${party}` : "");
const seatShown = () => parts.own.seats.find((seat) => seat.player === player) ?? parts.own.seats[0];

function onMessage({ now, ...changed }, isFirst) {
  setServerTime(now);
  // After a break the old page stays up until the new one is whole.
  if (isFirst) parts = { own: parts.own };
  const before = parts.own;
  Object.assign(parts, changed);
  if (isFirst && !changed.own) return;
  if (changed.own) noticeChanges(before, changed.own);
  draw();
}

function noticeChanges(before, own) {
  party = own.party;
  const was = (seat) => before?.seats.find((old) => old.player === seat.player) ?? {};
  if (!seatShown().turn) player = own.seats.find((seat) => seat.turn)?.player ?? player;
  if (seatShown().turn && !was(seatShown()).turn) sheet.makeWay();
  const called = own.seats.find((seat) => seat.isCalled && !was(seat).isCalled);
  if (called) {
    sheet.makeWay();
    signal("turn", [200, 100, 200]);
    announce(plain(called.text));
  }
  const hasNews = before && own.seats.some((seat) => seat.newsCount > was(seat).newsCount);
  const isReading = sheet.isOpen() && !sheet.openForm() && lastTapped.endsWith(":secret");
  if (hasNews && isReading && !document.hidden) tap(lastTapped);
}

function draw() {
  const { own } = parts;
  if (!own) return;
  const seat = seatShown();
  const scene = parts[`scene${seat.room}`];
  if (own.stage === "play" || scene) play ??= new Play(tap, draw);
  // A change of room comes in two parts, and the old room stays up between them.
  if (scene || seat.preview) play?.show(scene, seat, own, seat !== own.seats[0]);
  // The news of a game that is over would give away what is in their parcel.
  showHome(play?.hasWrapped ? { own } : parts, seat, { tap, switchTo, goTo });
  offerSound(own.stage === "play");
  stayAwake(own.stage === "play");
}

function switchTo(next) {
  player = next;
  draw();
}

function goTo(next) {
  [party, player, play, parts] = [next, null, null, {}];
  clearHome();
  reconnect();
}

async function onStatus(status) {
  const line = byId("connection");
  line.hidden = ["open", "dead"].includes(status);
  line.textContent = words[status] ?? "";
  if (status === "dead" && (await followReplacement())) return;
  byId("dead").hidden = status !== "dead";
  if (status !== "dead" || !parts.own) return;
  [party, play, parts] = [null, null, {}]; // another round may still be there
  sheet.close();
  clearHome();
  // A link that a host has ended has a page of its own, which says so.
  if ((await fetch("", { method: "HEAD" }).catch(() => null))?.status === 410) location.reload();
}

/** Resolves to whether it was taken. A second tap before the answer is a slip, and is dropped. */
async function tap(control, more = {}) {
  if (isTapping) return false;
  isTapping = true;
  document.body.classList.add("waiting");
  try {
    const answer = await post(`tap${query()}`, { once: newToken(), control, ...more });
    lastTapped = control;
    onAnswer(answer, "fields" in more);
    return !answer.refused;
  } catch (error) {
    complain([h("p", error.message)], "fields" in more);
    return false;
  } finally {
    isTapping = false;
    document.body.classList.remove("waiting");
  }
}

function onAnswer(answer, wasForm) {
  const messages = answer.messages.filter((one) => [one.text, one.cards, one.files, one.rows].flat().length);
  const isWordsOnly = messages.every(({ cards, files, rows }) => ![cards, files, rows].flat().length);
  const lines = messages.flatMap((one) => one.text);
  if (answer.goTo === null)
    byId("dead").replaceChildren(...text(lines)); // they have erased themselves
  else if (answer.goTo) goTo(answer.goTo);
  if (answer.form) sheet.open(form(answer.form, tap));
  else if (answer.refused && isWordsOnly) complain(text(lines), wasForm);
  else if (messages.length && parts.own && play?.takes(messages.at(-1), seatShown())) sheet.close();
  else if (isWordsOnly && plain(lines).length <= LONGEST_TOAST) {
    sheet.close();
    if (lines.length) sheet.toast(text(lines));
  } else sheet.open(messages.map((one) => message(one, tap)));
}

function complain(nodes, wasForm) {
  const place = wasForm && sheet.openForm()?.querySelector(".problem");
  if (place) place.replaceChildren(...nodes);
  else sheet.toast(nodes);
}

const reconnect = connect(onMessage, onStatus, () => `socket${query()}`);

// A locked phone keeps its socket, which looks open and may be long dead.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (Date.now() - hiddenAt > ASLEEP_AFTER) reconnect();
});
addEventListener("online", reconnect);
