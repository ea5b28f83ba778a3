"""Clicks that no honest client sends, at games in every phase: each is answered, and no more."""

import os
import re
from itertools import product
from random import Random

import pytest

from tests.fixtures.kept import DATABASES, press, restore, send
from tests.office import controls, labels, text

_TRIES = int(os.environ.get("FORGERIES", 2))
"""For each verb of each kind of game, in each test."""
_NUMBERS = [f":{number}" * count for number in (-7, 777, "9" * 19) for count in (1, 2)]
_MALFORMED = [":", ":x", ":1.5", ":٣", ":" + "9" * 20, ":1:", " "]
_CHOICES = [[], [""], ["x"], ["-7"], ["777"], ["9" * 19], ["9" * 99], ["1e3"], ["٣"], ["-"], ["²"]]
_FORMS = [{}, dict.fromkeys(("limit", "timer"), "777"), dict.fromkeys(("narrate", "dice"), "-1")]
_PRIVATE = ("teapot", "Street", "Jam", "Tea or coffee", "Which size")

_CURRENT_SCREEN = "This is how things stand now"
_FOR_ANYONE = {"join", "again", "cant-come"}
# These read no number and no choice, or none that could be wrong, so there is nothing to invent.
_BARE = {
    *("leave", "leave-now", "start", "pause", "resume", "skip", "end-now", "move-here", "draw"),
    *("remind", "faster", "no-photo", "first-any", "secret", "cohosts-set"),
    *("step-away", "start-now", "finish", "keep-open", "rehearse", "leave-exchange-now"),
    *("call-the-roll", "here", "my-room", "start-in-rooms", "start-in-rooms-now"),
    *("show-all", "end-with-the-show", "open-mine", "describe"),
    *("show-all-now", "no-photo-now", "call-the-roll-now", "let-back-in"),
    *("accept-hosting", "decline-hosting", "take-over", "take-over-now"),
    *("big-screen", "replace-link-now"),
    *("join-link", "join-link-now", "replace-join-link-now", "close-join-link-now"),
    *("own-link", "own-link-now", "im-back"),
    *("decline-now", "nudge-invited", "reuse", "reveal-now", "keep-longer"),
    *("export", "drop-the-reveal", "remove-pictures-now"),
}
_FREE_TEXT = {"details-set", "wishes-set", "date-set", "describe-set", "welcome-set", "plan-set"}
_FREE_TEXT |= {"code-set", "add-expense-set", "budget-and-date-set"}


@pytest.fixture
async def scene(office):
    return await restore(office, DATABASES[-1])


def verbs(office, kind):
    return sorted(office.bot.ui.presenters[kind].controls.by_verb)


def is_form(office, game, verb):
    control = office.bot.ui.presenters[game.kind].controls.by_verb.get(verb)
    return bool(control and control.is_form)


def some(office, games, rng):
    """Every verb of every kind of game, each in a few of its phases."""
    for kind in ("giftdice", "wishwell", "tournament", "timer", "secretsanta"):
        tables = [game for game in games.values() if game.kind == kind]
        for verb, _ in product(verbs(office, kind), range(_TRIES)):
            fitting = [game for game in tables if verb in (one.verb for one in game.posted)]
            yield rng.choice(rng.choice([fitting, tables]) or tables), verb


def live_message(office, game):
    return office.sql("SELECT message FROM tables WHERE id = ?", game.id)[0][0]


def stored(office):
    return [office.sql(f"SELECT * FROM {name}") for name in ("tables", "people", "texts", "outbox")]


def _unread_aside(tables):
    read = rb'"(?:read|informed)":true,?|"(?:unseen|untold)":\[[^]]*\],?|"touched_at":[\d.]+|,'
    return [re.sub(read, b"", next(one for one in row if isinstance(one, bytes))) for row in tables]


def offers_nothing(answer):
    """But perhaps what the caller's own screen offers anyway."""
    return not answer.modal and (not controls(answer) or _CURRENT_SCREEN in text(answer))


async def forge(office, who, channel, message, custom_id, **data):
    """Returns the private answer, having seen that nothing else came of it."""
    before, calls = stored(office), len(office.env.http_requests)
    result = await send(who, channel, message, custom_id, **data)
    what = f"{who.user.global_name} in {channel.name}: {custom_id} {data}"
    assert not office.env.errors, what
    assert result.modal or result.ephemeral, what
    assert len(office.env.http_requests) == calls + 1, what
    if not result.modal and _CURRENT_SCREEN in text(result):
        # Like `My secret`, which it may be, it counts as reading one's news.
        assert stored(office)[1:3] == before[1:3], what
        assert _unread_aside(stored(office)[0]) == _unread_aside(before[0]), what
    else:
        assert stored(office) == before, what
    return result


async def test_someone_elses_controls_give_a_stranger_nothing(office, scene):
    (people, games), rng = scene, Random(1)
    for game, verb in some(office, games, rng):
        posted = [one for one in game.posted if one.verb == verb]
        custom_id, values = f"pd:{game.kind}:{game.id}:{verb}:1:0", ["1"]
        if posted:
            *_, custom_id, values = rng.choice(posted)
        fields = dict.fromkeys(("gift", "text", "note", "title"), "Mine")
        data = {"fields": fields} if is_form(office, game, verb) else {"values": values}
        if verb not in _FOR_ANYONE:
            message = live_message(office, game)
            answer = await forge(office, people["Quinn"], game.channel, message, custom_id, **data)
            assert offers_nothing(answer), custom_id
            table = (await office.service.parties.get(game.id)).table
            opened = {"teapot"} if verb == "hands" and table.started and table.ending else set()
            assert not any(word in text(answer) for word in set(_PRIVATE) - opened), custom_id


async def test_a_guest_cannot_use_the_hosts_controls_or_anothers_turn(office, scene):
    people, games = scene
    for game in games.values():
        record, ann = await office.service.parties.get(game.id), people["Ann"]
        message = live_message(office, game)
        orders = ("start", "pause", "resume", "skip", "end-now", "remove-now:2", "draw", "remind")
        for order in (*orders, "cohosts-set", "exclusions", "host", "face-up:1"):
            custom_id = f"pd:{game.kind}:{game.id}:{order}"
            assert offers_nothing(await forge(office, ann, game.channel, message, custom_id))
        waited_for = {record.user_of(wait.player) for wait in record.table.waits}
        idle = next(who for who in (ann, *people.values()) if who.id not in waited_for)
        for one in game.posted:
            if one.verb in ("roll", "choose", "surprise-me", "take", "decline", "lay", "double"):
                await forge(office, idle, game.channel, message, one.custom_id, values=one.values)


_HOSTS_OWN = (
    *("let-in", "let-in-whom", "turn-away", "signup:1", "redraw", "redraw-now:0", "draw-now:1"),
    *(
        "finish",
        "keep-open",
        "rehearse",
        "details",
        "date-choice:0",
        "retype:0",
        "erase-unreadable",
    ),
    *("invite", "nudge-invited", "page:0", "page:3", "reuse", "last-time", "updates", "reveal-now"),
    *("export", "receipts:0", "volunteers", "correct-region", "correct-whose", "correct-to:2"),
    *("handover:1", "handover-now:1", "set-expenses:1", "set-reveal:0", "drop-the-reveal"),
    *("theme:1:1", "budget-and-date:0"),
)


@pytest.mark.parametrize("name", ["santa-drawn", "party-drawn"])
async def test_only_a_host_lets_anyone_in_or_draws_again(office, name):
    people, games = await restore(office, DATABASES[-1], only=[name])
    game, pat = games[name], people["Pat"]
    await press(office, game, pat, "join")
    await office.wait(60)
    asker = str((await office.service.parties.get(game.id)).player_of(pat.id))
    own, message = f"pd:{game.kind}:{game.id}:", live_message(office, game)
    for who, order in product((people["Ann"], pat), _HOSTS_OWN):
        answer = await forge(office, who, game.channel, message, own + order, values=[asker])
        assert not answer.modal and not controls(answer), order
    await send(people["Hostess"], game.channel, message, own + "let-in-whom", [asker])
    assert int(asker) in (await office.service.parties.get(game.id)).table.players


async def test_asking_to_be_let_in_opens_none_of_a_guests_controls(office):
    people, games = await restore(office, DATABASES[-1], only=["santa-drawn"])
    game, pat = games["santa-drawn"], people["Pat"]
    own, message = f"pd:{game.kind}:{game.id}:", live_message(office, game)
    assert "asked the host" in text(await press(office, game, pat, "secret"))
    presses = ("secret", "wishes", "questions", "ask:1", "answer:1", "mute:1", "ready:0:1", "sent")
    presses += ("sent:1:0", "not-sent:1:0", "received:1", "not-received:1", "leave-exchange-now")
    fields = dict.fromkeys(("text", "note", "wishlist"), "Mine")
    forms = ("wishes-set", "ask-set:1:5:0", "answer-set:1", "details-set", "date-set:0")
    for order in (*presses, *forms):
        data = {"fields": fields} if order in forms else {}
        answer = await forge(office, pat, game.channel, message, own + order, **data)
        assert not answer.modal and not controls(answer), order
        assert not any(word in text(answer) for word in _PRIVATE), order


async def test_a_host_cannot_let_in_someone_who_has_not_asked(office):
    people, games = await restore(office, DATABASES[-1], only=["santa-drawn"])
    game, host = games["santa-drawn"], people["Hostess"]
    for verb, player in product(("let-in-whom", "turn-away"), ("0", "1", "2", "-1", "99")):
        custom_id, message = f"pd:{game.kind}:{game.id}:{verb}", live_message(office, game)
        await forge(office, host, game.channel, message, custom_id, values=[player])


async def test_a_question_is_answered_only_by_the_one_who_was_asked(office, scene):
    people, games = scene
    game = games["party-drawn"]
    button = next(one for one in game.posted if one.verb == "answer")
    custom_id = button.custom_id.replace("answer", "answer-set")
    for who in people.values():
        if who.id != button.reader:
            await forge(office, who, game.channel, None, custom_id, fields={"text": "Coffee"})


async def test_invented_numbers_and_choices_change_nothing(office, scene):
    """Sent by those who may do most: the host, and whoever's turn it is."""
    (people, games), rng = scene, Random(2)
    for game, verb in some(office, games, rng):
        record = await office.service.parties.get(game.id)
        up = [record.user_of(wait.player) for wait in record.table.waits]
        player = next((who for who in people.values() if who.id in up), people["Ann"])
        true_turn = [f":{wait.number}" for wait in record.table.waits[:1]]
        numbers, data = rng.choice(_NUMBERS), {"values": rng.choice(_CHOICES)}
        if verb in _FOR_ANYONE | _BARE or rng.random() < 0.1:
            numbers = rng.choice(_MALFORMED)
        elif is_form(office, game, verb) and rng.random() < 0.5:
            data = {"fields": {} if verb in _FREE_TEXT else rng.choice(_FORMS)}
        elif verb in ("choose", "choose-first", "take", "lay", "wish", "wish-at", "wish-anywhere"):
            numbers = "".join(true_turn) + rng.choice([numbers, ""])
        elif verb not in ("roll", "sent", "received") and rng.random() < 0.3:
            numbers = ""
        custom_id, message = f"pd:{game.kind}:{game.id}:{verb}{numbers}", live_message(office, game)
        for who in {people["Hostess"], player}:
            await forge(office, who, game.channel, message, custom_id, **data)


async def test_an_invented_setting_is_refused(office, scene):
    people, games = scene
    for name, who, verb, values in (
        ("race-lobby", "Hostess", "face-up:7", []),
        ("party-drawn", "Ann", "mute:7", []),
        ("party-lobby", "Hostess", "face-set:7:0", ["1"]),
        ("party-lobby", "Hostess", "details-set", []),
        ("party-lobby", "Pat", "hands", []),
        ("race-lobby", "Pat", "own-table", []),
    ):
        game = games[name]
        custom_id, message = f"pd:{game.kind}:{game.id}:{verb}", live_message(office, game)
        await forge(office, people[who], game.channel, message, custom_id, values=values)


async def test_another_games_id_reaches_nothing_here_or_from_another_server(office, scene):
    people, games = scene
    pat, here = people["Pat"], games["race-won"]
    abroad = office.env.create_guild()
    traveller, foreign = abroad.add_member(people["Hostess"].user), abroad.create_text_channel("x")
    await office.slash(traveller, "wishwell new", foreign)
    theirs = office.table(channel=foreign)
    assert "Join" in labels(theirs)
    names = ("party-lobby", "party-swapping", "party-parcels-under-way", "race-lobby")
    for name in (*names, "santa-drawn"):
        game = games[name]
        for verb in ("join", "again", "hands", "host", "end-now", "details-set"):
            custom_id, form = f"pd:{game.kind}:{game.id}:{verb}", {"fields": {"title": "Mine"}}
            for who, channel, message, data in (
                (pat, here.channel, live_message(office, here), {}),
                (pat, here.channel, None, form),  # a form may come without its message
                (traveller, foreign, theirs.id, {}),
                (traveller, foreign, None, form),
            ):
                answer = await forge(office, who, channel, message, custom_id, **data)
                assert not answer.response.embeds and not controls(answer)


@pytest.mark.parametrize("message", [True, False])
async def test_an_id_that_names_no_game_or_verb_is_answered(office, scene, message):
    people, games = scene
    game = games["party-lobby"]
    on, data = (live_message(office, game), {}) if message else (None, {"fields": {"gift": "A"}})
    for custom_id in (
        *("", "pd", "pd:::", "pd:chess:1:roll", f"pd:giftdice:{game.id}:cheat", "'; DROP TABLE"),
        *(f"pd:giftdice:{table}:wrap-set" for table in (0, 1, -1, 2**63 - 1, 2**63, 10**30)),
        *(f"pd:{kind}:{game.id}:pace-set" for kind in ("wishwell", "timer", "secretsanta")),
    ):
        await forge(office, people["Hostess"], game.channel, on, custom_id, **data)


async def test_an_id_that_does_not_decode_brings_up_the_current_screen(office, scene):
    people, games = scene
    for name, shown in (("santa-drawn", "Just for you"), ("race-lobby", "invites you")):
        game = games[name]
        for verb in ("cheat", "retype", "face-up", "join:x"):
            custom_id, message = f"pd:{game.kind}:{game.id}:{verb}", live_message(office, game)
            answer = await forge(office, people["Ann"], game.channel, message, custom_id)
            assert _CURRENT_SCREEN in text(answer) and shown in text(answer), custom_id
