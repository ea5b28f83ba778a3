"""A Secret Santa has no word of dice or play, in any language."""

import re
import sqlite3
from contextlib import closing
from importlib.resources import files

import pytest

from tests.office import labels, text
from tests.rendering import Voice
from tests.ui.exchange.steps import called
from ui.core.catalogue import Catalogues

LANGUAGES = list(Catalogues().by_language)
OF_GAMES = {
    "en": r"\bdi(c?e)\b|game|\bplay|\bgag|\btable|\bseat|\bturn\b(?! away)|\broll|autopilot",
    "de": r"würfel|spiel(?<!beispiel)|schrott|jux|\btisch|\bzug\b|autopilot",
    "es": r"\bdados?\b|jueg|jug[aá]|partida|broma|\bmesa|turno|piloto",
    "it": r"\bdad[oi]\b|gioc|partit[ae]|scherz|tavol|turno|pilota",
    "fr": r"\bdés?\b|\bjeux?\b|\b(re)?jou[eé]|\bparties?\b|rigolo|\btables?\b|pilote",
    "pt": r"(?<!meus )(?<!seus )\bdados\b|\bjog|partida|engraçad|\bmesa|piloto",
}
SHOWN = {"content", "title", "description", "label", "placeholder", "text", "name"}
# The same name in every kind of party, because the manual promises it.
SHARED_LABELS = {"Remove a player"}


def shown_in(payload):
    if isinstance(payload, list):
        for each in payload:
            yield from shown_in(each)
    elif isinstance(payload, dict):
        for key, value in payload.items():
            yield from [value] if key in SHOWN and isinstance(value, str) else shown_in(value)


def all_that_was_said(office):
    """Messages, private answers, forms, DMs and the descriptions of pictures."""
    calls = [call.json for call in office.env.http_requests if "/commands" not in call.path]
    return set(shown_in(calls))


def about_games(texts, language):
    return [one for one in texts - SHARED_LABELS if re.search(OF_GAMES[language], one, re.I)]


class Walk:
    """Presses buttons by their keys, so that it can in any language."""

    def __init__(self, office, language):
        self.office = office
        self.say = Voice(language, "secretsanta")

    async def hire(self, *names):
        people = self.office.hire(*names)
        for person in people:
            await self.office.slash(person, "partydice language", language=self.say.language)
        return people

    async def run(self, who, command, channel=None, **options):
        return await self.office.slash(who, f"secretsanta {command}", channel, **options)

    async def press(self, who, *keys, on=None):
        """One after the other, the first on the invitation."""
        shown = on or self.office.table()
        for key in keys:
            label = self.say(f"button-{key}")
            if label in labels(shown):
                shown = await self.office.click(who, label, shown)
            else:
                shown = await self.office.press(who, key, shown)
        return shown


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_secret_santa_from_new_to_end(office, language):
    walk = Walk(office, language)
    say, press, run = walk.say, walk.press, walk.run
    *guests, late, outsider = await walk.hire("Ann", "Boris", "Cleo", "Dev", "Edda", "Finn")
    host, boris, cleo, dev = guests
    lounge = office.guild.create_text_channel("lounge")

    for command in ("board", "me", "end"):
        await run(host, command)
    await run(host, "new", budget="15", date="2020-12-18", language=language)
    await run(host, "new")
    await run(host, "board", lounge)
    await run(host, "board")
    await office.wait(2)
    await press(host, "draw")
    for guest in (*guests, boris):
        await press(guest, "join")
    for key in ("secret", "leave", "host"):
        await press(outsider, key)
    for key in ("pace", "cohosts", "move", "exclusions", "end", "rehearse", "export"):
        await press(host, "host", key)
    await office.pick(host, await press(host, "host", "remove"))
    form = await press(boris, "secret", "wishes")
    await boris.submit_modal(form, {"wishlist": "tea", "note": "1 Elm Row"})

    await press(host, "draw")
    await office.wait(10)
    await host.submit_modal(await press(host, "host", "details"), {"date": "2026-02-18"})
    for key in ("remind", "redraw", "exclusions"):
        await press(host, "host", key)
    await press(late, "join")
    await office.wait(10)
    await office.pick(host, await press(host, "host", "let-in"))
    await press(dev, "leave", "leave")
    sure = await office.pick(host, await press(host, "host", "remove"), called(cleo))
    await press(host, "remove-now", on=sure)
    await office.wait(600)
    await press(cleo, "secret")

    staying = (host, boris, late)
    for guest in staying:
        asking = await press(guest, "secret", "questions")
        form = await office.choose(guest, _ask_label(asking), asking)
        await guest.submit_modal(form, {"text": "Tea?"})
    await office.wait(700)
    inbox = await press(boris, "secret", "questions")
    form = await office.click(boris, say("button-answer", number=1), inbox)
    await boris.submit_modal(form, {"text": "Yes"})
    for guest in staying:
        await press(guest, "secret", "ready", "sent")
    await press(host, "host", "redraw")
    for guest in staying:
        await press(guest, "secret", "received")
    tally = say("tally-ordinary", total=3, sent=3, received=3)
    assert tally in text(await press(host, "host"))
    await office.wait(600)
    await press(host, "finish", on=await run(host, "end"))
    await office.wait(2)
    await press(host, "host")
    await run(boris, "me")

    await press(host, "again")
    await press(boris, "join")
    await press(host, "end-now", on=await run(host, "end"))
    await office.wait(600)
    await office.wait(8 * 24 * 3600)
    await press(boris, "again", on=_called_off(office, say))

    said = all_that_was_said(office)
    everything = "\n".join(said)
    reached = ("dm-assigned", "dm-reminder", "news-date", "news-removed", "news-answer")
    reached += ("news-called_off", "field-wishlist", "invitation-stands", "problem-gone")
    assert [key for key in reached if say(key) not in everything] == []
    assert about_games(said, language) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_a_party_says_by_itself_has_no_word_of_games(language):
    say = Voice(language, "secretsanta")
    folder = files("ui") / "locales" / language
    sources = [
        (folder / f"{name}.ftl").read_text("utf-8")
        for name in ("invitation", "planning", "post", "questions", "ending")
    ]
    keys = re.findall(r"^([\w-]+) =(?!\n +\.)", "\n".join(sources), re.MULTILINE)
    places = dict.fromkeys(re.findall(r"\$(\w+)", "".join(sources)), 2) | {"link": "x"}
    of_games = {key for key in keys if about_games({say(key, **places)}, language)}
    # Only Gift Dice says these.
    assert {key for key in of_games if not re.search("prize|gag|-game", key)} <= {
        "invitation-region-tables",
        "party-time-roll",
        "remove-santa-stands",
        "ship-nothing",
        "start-one-ring",
    }
    assert len(keys) > 200


def _ask_label(questions):
    return labels(questions)[0]


def _called_off(office, say):
    return next(one for one in office.messages() if say("status-cancelled") in text(one))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_secret_santa_in_trouble(office, language):
    walk = Walk(office, language)
    say = walk.say
    host, guest = await walk.hire("Ann", "Boris")
    await walk.run(host, "new", language=language)

    path = f"/channels/{office.channel.id}/messages"
    office.env.inject_error("POST", path, status=403, code=50001, times=1)
    await walk.run(host, "board")
    await office.wait(30)
    assert "/secretsanta board" in text(office.dms(host)[-1])

    await walk.run(host, "board")
    await office.wait(30)
    invitation = office.table()
    with closing(sqlite3.connect(office.path)) as database, database:
        database.execute("UPDATE tables SET state = '{}'")
    await office.restart()
    refused = await walk.press(guest, "join", on=invitation)
    assert text(refused) == say("problem-unreadable", command="secretsanta")
    await walk.press(host, "erase-unreadable", on=await walk.run(host, "end"))
    assert about_games(all_that_was_said(office), language) == []


@pytest.mark.parametrize(
    ("language", "locale"),
    [("en", None), ("de", "de"), ("es", "es-ES"), ("it", "it"), ("fr", "fr"), ("pt", "pt-BR")],
)
async def test_the_commands_say_nothing_of_games(office, language, locale):
    (published,) = [call.json for call in office.env.http_requests if call.method == "PUT"]
    parts = [command for command in published if command["name"] == "secretsanta"]
    for part in parts:
        parts += part.get("options", ())
    described = {
        part["description_localizations"][locale] if locale else part["description"]
        for part in parts
    }
    assert len(described) == 14
    assert about_games(described, language) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_of_gift_dice_would_be_noticed(language):
    say = Voice(language)
    keys = ("button-sent-prize", "button-again", "problem-unexpected", "problem-unknown-control")
    words = {say(key) for key in keys if (language, key) != ("de", "button-again")}
    assert set(about_games(words, language)) == words
