"""`/partydice games`: your unfinished games, or for a moderator the server's, and ending them."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from service.limits import one_line
from service.store.lookups import Listed
from service.store.records import Gone
from service.use_cases import hosting
from ui.core.caller import Caller
from ui.core.catalogue import Catalogue
from ui.core.click import Click, Game
from ui.core.components import OPTIONS_PER_SELECT, option
from ui.core.messages import Button, ButtonStyle, Card, Message, Option, Row, Select
from ui.core.text import ChannelName, Text, clip, inline, lines
from ui.host import in_play

_ID = re.compile(r"partydice:games:([a-z-]+):(\d{1,19}):(\d{1,4})(?::~\d+)?", re.ASCII)
_ANYONE = 0
_PER_PAGE = 20
_NAME_LIMIT = 40


def owns(encoded: str) -> bool:
    return _ID.fullmatch(encoded) is not None


async def show(caller: Caller, opener: int = _ANYONE, page: int = 0, note: Text = "") -> None:
    say, games = await caller.catalogue(), await _games(caller, opener)
    if not games:
        await caller.panel(Message(lines(note, say("games-none"))))
        return
    page, manages = min(page, (len(games) - 1) // _PER_PAGE), caller.actor.manages_server
    numbered = list(enumerate(games, 1))[page * _PER_PAGE :][:_PER_PAGE]
    options = [
        option(f"{number}. {_kind(say, game)}", game.id, _opener(say, game))
        for number, game in numbered
    ]
    rows: list[Row] = [[Select(_id("end", opener), say.plain("games-end-which"), options)]]
    if opener == _ANYONE and manages and (people := _openers(say, games)):
        rows.append([Select(_id("of", opener), say.plain("games-whose"), people)])
    buttons = []
    if len(games) > _PER_PAGE:
        following = page + 1 if numbered[-1][0] < len(games) else 0
        buttons.append(Button(_id("page", opener, following), say.plain("button-more")))
    if opener != _ANYONE:
        buttons.append(Button(_id("page", _ANYONE), say.plain("button-back")))
        buttons.append(Button(_id("end-all", opener), say.plain("button-end-all")))
    key = "games-of-one" if opener else "games-of-the-server" if manages else "games-own"
    listed = Card(lines(*(_entry(say, number, game) for number, game in numbered)))
    await caller.panel(
        Message(lines(note, say(key, number=len(games))), [listed], [*rows, buttons])
    )


async def handle(caller: Caller, encoded: str, presenters: Mapping[str, Game[Any]]) -> None:
    """Each control looks the games up again, so a forged id reaches none but the caller's own."""
    found, say = _ID.fullmatch(encoded), await caller.catalogue()
    assert found is not None
    verb, opener, page = found[1], int(found[2]), int(found[3])
    match verb:
        case "page":
            await show(caller, opener, page)
        case "of":
            await show(caller, caller.inputs.picked)
        case "end":
            await _offer_to_end(caller, presenters)
        case "end-all" if opener != _ANYONE:
            question = say("games-end-all-sure", number=len(await _games(caller, opener)))
            back = Button(_id("page", opener), say.plain("button-never-mind"))
            sure = Button(
                _id("end-all-now", opener), say.plain("button-end-all"), ButtonStyle.DANGER
            )
            await caller.panel(Message(question, rows=[[back, sure]]))
        case "end-all-now" if opener != _ANYONE:
            for game in await _games(caller, opener):
                await hosting.end_or_erase(replace(caller.actor, party_id=game.id))
            await show(caller, note=say("games-ended"))
        case _:
            await show(caller)


async def _games(caller: Caller, opener: int) -> list[Listed]:
    actor, games = caller.actor, await caller.service.parties.listed(caller.actor.guild)
    allowed = [game for game in games if actor.manages_server or game.opener == actor.user]
    return [game for game in allowed if opener in (_ANYONE, game.opener)]


async def _offer_to_end(caller: Caller, presenters: Mapping[str, Game[Any]]) -> None:
    """With the question that the game's own `end` asks."""
    games = await _games(caller, _ANYONE)
    game = next((one for one in games if one.id == caller.inputs.picked), None)
    if game is None or game.kind not in presenters:
        raise Gone
    async with Click(caller, presenters[game.kind], game.id).handling() as click:
        await click.dispatch(in_play.end())


def _entry(say: Catalogue, number: int, game: Listed) -> Text:
    return say(
        "games-entry-playing" if game.started else "games-entry-open",
        number=number,
        game=_kind(say, game),
        channel=ChannelName(game.channel),
        name=inline(_opener(say, game)),
    )


def _kind(say: Catalogue, game: Listed) -> str:
    return say.plain(key) if say.has(key := f"{game.kind}-name") else game.kind


def _opener(say: Catalogue, game: Listed) -> str:
    return clip(one_line(game.opener_name), _NAME_LIMIT) or say.plain("someone")


def _openers(say: Catalogue, games: list[Listed]) -> list[Option]:
    """Those who have opened the most come first."""
    names = {game.opener: _opener(say, game) for game in reversed(games)}
    counts = Counter(game.opener for game in games if game.opener)
    return [
        option(names[user], user, say("games-count", number=count))
        for user, count in counts.most_common(OPTIONS_PER_SELECT)
    ]


def _id(verb: str, opener: int, page: int = 0) -> str:
    return f"partydice:games:{verb}:{opener}:{page}"
