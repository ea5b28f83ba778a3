"""Every version opens every kept database, and its games go on from the buttons as posted."""

import json
import shutil
import time

import pytest

from engine.exchange import unmatched
from engine.table import Ending, Stage
from service.store.schema import check_database, migrations
from tests.fixtures.kept import DATABASES, FOLDER, RARE, press, restore, send
from tests.office import text
from tests.secrecy.scenes import photo
from tests.ui.exchange.steps import confirmed
from tests.web.mail_server import mail_server
from tests.web.phone import beside, words
from tests.web.standalone import standalone

# In the order in which a game may need them.
_ONWARD = ("resume", "draw", "start", "roll", "choose", "first", "take", "lay")


def test_databases_of_every_format_are_kept():
    assert len(DATABASES) == len(RARE) == len(migrations()), "see tests/fixtures/make.py"


@pytest.fixture
def blank_boards(monkeypatch):
    """Hundreds of moves are made here, and nobody looks at their pictures."""
    _, blank = photo("white")
    for drawing in ("ui.giftdice.board.draw_table", "ui.wishwell.board.draw_board"):
        monkeypatch.setattr(drawing, lambda scene: blank)


async def let_in(office, game, people, name):
    await press(office, game, people[name], "join")
    panel = await office.click(
        people["Hostess"], "Let in", await press(office, game, people["Hostess"], "host")
    )
    await office.pick(people["Hostess"], panel, name)


async def press_as_host(office, game, host, verb):
    """Formats 1 and 2 posted it on the invitation."""
    if any(one.verb == verb and one.reader is None for one in game.posted):
        return await press(office, game, host, verb)
    return await office.press(host, verb, await press(office, game, host, "host"))


async def deliver_and_close(office, game, people):
    """A Secret Santa has no game: it ends when the gifts have arrived and its host closes it."""
    host = people["Hostess"]
    if not (await office.service.parties.get(game.id)).table.game.exchange.drawn:
        answer = await press_as_host(office, game, host, "draw")
        if not (await office.service.parties.get(game.id)).table.game.exchange.drawn:
            await office.click(host, "Draw now", answer)
    record = await office.service.parties.get(game.id)
    # Whom a leaver has left without a Santa waits for a volunteer, and for no parcel yet.
    served = set(record.table.players) - set(unmatched.waiting(record.table.game.exchange))
    guests = {record.user_of(player) for player in served}
    for who in people.values():
        if who.id in guests:
            panel = await press(office, game, who, "secret")
            await confirmed(office, who, await office.click(who, "Received", panel))
    exchange = (await office.service.parties.get(game.id)).table.game.exchange
    assert [parcel.received for parcel in exchange.parcels] == [True] * len(guests)
    sure = await office.slash(host, "secretsanta end", game.channel)
    await office.click(host, "Close it, names stand", sure)
    assert (await office.service.parties.get(game.id)).table.ending is Ending.FINISHED


async def unfinished(office, games, people):
    """The games that are left to play, once every Secret Santa is closed."""
    left = {}
    for name, game in games.items():
        if (await office.service.parties.get(game.id)).table.stage is Stage.OVER:
            continue
        if game.kind != "secretsanta":
            left[name] = game
        elif name == "santa-rehearsal":
            sure = await office.slash(people["Hostess"], "secretsanta end", game.channel)
            await office.click(people["Hostess"], "Call it off", sure)
        else:
            await deliver_and_close(office, game, people)
    return left


async def go_on(office, game, people):
    """One step with a control as it was posted, which must move the game."""
    before = await office.service.parties.get(game.id)
    waited_for = [before.user_of(wait.player) for wait in before.table.waits]
    up = [who for who in people.values() if who.id in waited_for and not before.table.pause]
    who = up[0] if up else people["Hostess"]
    rules = office.service.games.of(before)
    room = rules.room_of(before.table.game, before.player_of(who.id))
    game = (game, *game.threads)[room]
    public = {one.verb for one in game.posted if one.reader is None}
    exchange = before.table.game.exchange if game.kind == "giftdice" else None
    if before.table.stage is Stage.LOBBY and not {"draw", "start"} & public:  # under `Host`
        public.add("draw" if exchange and exchange.kinds and not exchange.drawn else "start")
    if exchange and exchange.drawn:
        public.discard("draw")  # it stays in its place, disabled
    for verb in ["resume"] if before.table.pause else [v for v in _ONWARD if v in public]:
        pressing = press_as_host if verb in ("draw", "start") else press
        answer = await pressing(office, game, who, verb)
        if verb == "start" and not (await office.service.parties.get(game.id)).table.started:
            await office.click(who, "Start", answer)  # its date is still far off
        after = await office.service.parties.get(game.id)
        assert after.place(room).revision > before.place(room).revision, game.channel.name


@pytest.mark.parametrize("database", DATABASES, ids=lambda path: path.stem)
async def test_games_in_every_phase_are_played_to_the_end(office, blank_boards, database):
    people, games = await restore(office, database, down_for=1)
    host, ann = people["Hostess"], people["Ann"]
    check_database(office.path, thorough=True)

    await let_in(office, games["party-draw-stuck"], people, "Dev")
    ongoing = await unfinished(office, games, people)
    for game in ongoing.values():
        await go_on(office, game, people)
    await office.click(host, "Start", office.table(channel=games["party-undrawn"].channel))
    for _ in range(20):
        if office.sql("SELECT id FROM tables WHERE stage != 'over'"):
            await office.wait(60)
    await office.wait(120)

    for name, game in ongoing.items():
        assert (await office.service.parties.get(game.id)).table.ending is Ending.PLAYED, name
        if game.kind == "giftdice":
            messages = office.messages(game.channel)
            files = [file.filename for message in messages for file in message.attachments]
            if name != "party-evening-out":  # its opening was before
                assert "\n".join(map(text, messages)).count("🎁 **A teapot**") == 1, name
                assert sum(file.startswith("gift-") for file in files) == 1, name
            assert "A teapot" in text(await office.slash(ann, "giftdice me", game.channel)), name
    assert office.sql("SELECT * FROM outbox") == []


@pytest.mark.parametrize("database", DATABASES, ids=lambda path: path.stem)
async def test_what_was_owed_arrives_and_the_weeks_around_a_party_go_on(
    office, blank_boards, database
):
    people, games = await restore(office, database, down_for=700)
    guests = [people[name] for name in ("Ann", "Boris", "Cleo", "Dev")]
    await office.wait(61)

    def dms(game):
        sent = (text(dm) for guest in guests for dm in office.dms(guest))
        return "\n".join(dm for dm in sent if str(games[game].channel.id) in dm)

    assert dms("party-mail-owed").count("You choose a **gag gift**") == 3
    assert "<@" in "".join(map(text, office.messages(games["party-mail-owed"].channel)))
    assert "Which size?" in dms("party-question-pending")

    drawn = games["party-drawn"]
    (asked,) = (
        who
        for who in guests
        for one in drawn.posted
        if one.reader == who.id and one.verb == "answer"
    )
    await asked.submit_modal(await press(office, drawn, asked, "answer"), {"text": "Green tea"})
    await office.wait(1)
    assert "Green tea" in text(office.dms(people["Ann"])[-1])

    over = games["party-parcels-under-way"]
    assert "Street" in "".join([text(await press(office, over, who, "secret")) for who in guests])
    for guest in guests:
        for kind in (0, 1):
            control = next(one for one in over.posted if one.verb == "received" and not one.reader)
            answer = await send(guest, over.channel, control.message, f"{control.custom_id}:{kind}")
            await confirmed(office, guest, answer)
    assert office.sql("SELECT * FROM texts WHERE field = 'note' AND table_id = ?", over.id) == []

    for name in ("party-parcels-under-way", "party-called-off", "race-won", "timer-rung"):
        await press(office, games[name], people["Ann"], "again")  # the host has too many open
        assert (
            len(office.sql("SELECT id FROM tables WHERE channel = ?", games[name].channel.id)) == 2
        )


@pytest.mark.parametrize("database", RARE, ids=lambda path: path.stem)
async def test_every_rare_state_and_owed_message_is_played_to_the_end(
    office, blank_boards, database
):
    people, games = await restore(office, database, down_for=1)
    host = people["Hostess"]
    for name in ("party-stuck", "party-too-few"):
        await let_in(office, games[name], people, "Dev")
    ongoing = await unfinished(office, games, people)
    for name, game in ongoing.items():
        table = (await office.service.parties.get(game.id)).table
        if table.stage is Stage.LOBBY:
            answer = await press_as_host(office, game, host, "start")
            if not (await office.service.parties.get(game.id)).table.started:
                await office.click(host, "Start", answer)
        elif table.pause:
            await press(office, game, host, "resume")
        elif table.running and name not in ("party-quick-collect", "party-skipped"):
            await go_on(office, game, people)
    for _ in range(40):
        if office.sql("SELECT id FROM tables WHERE stage != 'over'"):
            await office.wait(60)
    await office.wait(700)

    assert len(ongoing) > 20
    for name, game in ongoing.items():
        assert (await office.service.parties.get(game.id)).table.ending is Ending.PLAYED, name
    assert office.sql("SELECT * FROM outbox") == []
    dms = "\n".join(text(dm) for who in people.values() for dm in office.dms(who))
    for owed in ("has changed", "Send the gift you brought", "You choose a **gag gift**", "Tea"):
        assert owed in dms


@pytest.mark.parametrize(
    "database", sorted(FOLDER.glob("standalone-*.db")), ids=lambda one: one.stem
)
async def test_parties_without_discord_go_on_by_their_links(tmp_path, database):
    kept = json.loads(database.with_suffix(".json").read_text())
    shutil.copy(database, path := tmp_path / "party.db")
    ahead = kept["now"] + 60 - time.time()
    async with mail_server() as post, standalone(path, ahead=ahead, mail=post.settings()) as site:
        links = {name: beside(site.start_link, token) for name, token in kept["tokens"].items()}
        cy = await site.phones.enter(links.pop("Cy"))
        past, dice, host, ann = [await (await site.phones.at(one)).open() for one in links.values()]
        for name, guest in (("Ann", ann), ("Cy", cy), ("Hana", host)):
            assert f"gift to {kept['pairs'][name]}" in words(await guest.tap("My secret"))
        assert sorted(mail["Subject"].split(":")[0] for mail in post.received) == [
            *("Please confirm your address", "You're invited", "Your link", "Your name is ready")
        ]
        assert "Di" in (await host.host("Guests", "Add guests"))["form"]["fields"][0]["value"]
        assert "Secret Santa gift to" in words(await past.tap("My secret"))
        assert dice.scene and dice.seat["room"]
        await dice.tap("End the game", await dice.host("Party", "End"))
        await dice.until(lambda: dice.parts["own"]["stage"] == "over")
        async with host.session.get(site.start_link) as page:
            assert "Hana, Ulla, Vic, Wim" in await page.text()
