// A guest's page around the game: whose it is, what they have to do, the news, and the party.

import { byId, h, say, show, words } from "./dom.js";
import { isForHosts, showHosting } from "./hosting.js";
import { button, message } from "./messages.js";
import { reminder, showOwnLink } from "./own-link.js";
import * as sheet from "./sheet.js";
import { text, when } from "./text.js";

const NEWS_SHOWN_OPENLY = 2;

export function showHome({ own, news, invitation }, seat, { tap, switchTo, goTo }) {
  const [me] = own.seats;
  const inPlay = own.stage === "play" && !seat.preview;
  byId("title").textContent = seat.title;
  byId("whose").textContent = seat === me ? say("whose", me.name) : `🤝 ${say("actingFor", seat.name)}`;
  document.documentElement.classList.toggle("plain", seat.isPlain);
  document.body.classList.toggle("acting", seat !== me);
  document.body.classList.toggle("playing", inPlay);
  byId("banner").hidden = own.stage !== "lobby" || Boolean(seat.host?.join); // the link needs the room

  const people = own.seats.map(({ player, name, turn, isCalled }) => [
    player,
    name,
    Boolean(turn || isCalled),
    player === seat.player,
  ]);
  show(byId("people"), people.length > 1 && people, () =>
    people.map(([player, name, isUp, isShown]) =>
      h(
        "button",
        { type: "button", "aria-pressed": isShown, onclick: () => switchTo(player) },
        isUp && "🔔 ",
        name,
      ),
    ),
  );
  showHosting(seat, tap);
  const isElsewhere = (one) => one.id.endsWith(":im-back") || (seat.host && isForHosts(one));
  const buttons = seat.buttons.filter((one) => !isElsewhere(one));
  show(byId("next"), [inPlay ? [] : seat.text, buttons], ([told]) => [
    text(told),
    buttons.length > 0 &&
      h(
        ".stack",
        buttons.map((one) => button(one, tap)),
      ),
  ]);
  const mail = me.more.find(({ id }) => id.endsWith(":mail"));
  show(byId("keep"), !own.isMember && !me.isMailed && own.stage !== "play", () =>
    reminder(byId("keep"), mail && button(mail, tap)),
  );
  show(byId("news"), news?.length && news, () => newsOf(news, tap));
  show(byId("party"), invitation ?? seat.preview, (shown) =>
    invitation ? message(shown, tap) : text(shown),
  );
  show(byId("rounds"), own.rounds.length > 1 && [own.rounds, own.party], () =>
    own.rounds.map((party, index) =>
      h(
        "button",
        { type: "button", "aria-pressed": party === own.party, onclick: () => goTo(party) },
        say("round", index + 1),
      ),
    ),
  );
  Object.assign(byId("more"), { hidden: false, onclick: () => showMore(seat, seat === me, tap) });
}

export function clearHome() {
  for (const id of ["people", "hosting", "joining", "next", "keep", "news", "party", "rounds"]) show(byId(id), null);
  for (const id of ["play", "ending"]) byId(id).replaceChildren();
  byId("banner").hidden = byId("more").hidden = true;
  byId("title").textContent = document.title;
  byId("whose").textContent = "";
}

function newsOf(items, tap) {
  // `My secret` is right above, where it is not repeated with every item.
  const useful = (row) => row.filter(({ id }) => !id.endsWith(":secret"));
  const item = ({ at, messages }) =>
    h(
      "article.card",
      h("small", when(at, "brief")),
      messages.map((one) => message({ ...one, rows: one.rows.map(useful).filter((row) => row.length) }, tap)),
    );
  const older = items.slice(NEWS_SHOWN_OPENLY);
  return [
    h("h2", words.news),
    items.slice(0, NEWS_SHOWN_OPENLY).map(item),
    older.length > 0 && h("details", h("summary", words.more), older.map(item)),
  ];
}

function showMore(seat, isOwn, tap) {
  const { privacy, privacyLabel, forget, forgetLabel } = byId("lasting").dataset;
  const lasting = [{ id: privacy, label: privacyLabel }, isOwn && { id: forget, label: forgetLabel }];
  const link = isOwn && h("button", { type: "button", onclick: showOwnLink }, words.myLink);
  const buttons = [...seat.more, ...lasting].filter(Boolean).map((one) => button(one, tap));
  sheet.open(h("h2", isOwn ? words.more : say("actingFor", seat.name)), h(".stack", link, buttons));
}
