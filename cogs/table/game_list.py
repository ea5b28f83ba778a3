"""`/partydice games`: your unfinished games, or for a moderator the server's, and ending them."""

import re
from collections import Counter
from contextlib import suppress
from typing import Any

import discord
from discord import ButtonStyle

from bot.render.catalogue import Catalogue
from bot.render.draft import Draft, Row
from bot.render.markup import as_text, clip, one_line
from bot.tables import Gone, Listed, Refused, Unreadable
from cogs.table import controls, host_panel
from cogs.table.click import Click
from cogs.table.components import OPTIONS_A_SELECT, option
from cogs.table.inputs import Inputs
from cogs.table.layout import lines
from cogs.table.presenter import Presenter
from cogs.table.responder import Problem
from engine.table.actions import End

_ID = re.compile(r"partydice:games:([a-z-]+):(\d{1,19}):(\d{1,4})(?::~\d+)?", re.ASCII)
_ANYONE = 0
_A_PAGE = 20
_NAME_LIMIT = 40


def owns(custom_id: str) -> bool:
    return _ID.fullmatch(custom_id) is not None


async def show(caller: Inputs, opener: int = _ANYONE, page: int = 0, note: str = "") -> None:
    say, games = await caller.catalogue(), await _games(caller, opener)
    if not games:
        await caller.panel(Draft(lines(note, say("games-none"))))
        return
    page = min(page, (len(games) - 1) // _A_PAGE)
    numbered = list(enumerate(games, 1))[page * _A_PAGE :][:_A_PAGE]
    entries = [_entry(say, number, game) for number, game in numbered]
    options = [
        option(f"{number}. {_kind(say, game)}", game.id, _opener(say, game))
        for number, game in numbered
    ]
    rows: list[Row] = [[_select("end", opener, say("games-end-which"), options)]]
    if opener == _ANYONE and caller.manages_server and (people := _openers(say, games)):
        rows.append([_select("of", opener, say("games-whose"), people)])
    buttons = []
    if len(games) > _A_PAGE:
        following = page + 1 if numbered[-1][0] < len(games) else 0
        buttons.append(_button("page", opener, say("button-more"), following))
    if opener != _ANYONE:
        buttons.append(_button("page", _ANYONE, say("button-back")))
        buttons.append(_button("end-all", opener, say("button-end-all")))
    key = "games-of-the-server" if caller.manages_server else "games-own"
    heading = say("games-of-one" if opener else key, number=len(games))
    page_of_games = discord.Embed(description=lines(*entries))
    await caller.panel(Draft(lines(note, heading), [page_of_games], [*rows, buttons]))


async def handle(caller: Inputs) -> None:
    """Each control looks the games up again, so a forged id reaches none but the caller's own."""
    found = _ID.fullmatch(caller.data["custom_id"])
    assert found is not None
    verb, opener, page = found[1], int(found[2]), int(found[3])
    match verb:
        case "page":
            await show(caller, opener, page)
        case "of":
            await show(caller, caller.picked)
        case "end":
            await _offer_to_end(caller)
        case "end-all" if opener != _ANYONE:
            say, number = await caller.catalogue(), len(await _games(caller, opener))
            never_mind = _button("page", opener, say("button-never-mind"))
            sure = _button("end-all-now", opener, say("button-end-all"), style=ButtonStyle.danger)
            await caller.panel(
                Draft(say("games-end-all-sure", number=number), rows=[[never_mind, sure]])
            )
        case "end-all-now" if opener != _ANYONE:
            for game in await _games(caller, opener):
                await _end(caller, game)
            await show(caller, note=(await caller.catalogue())("games-ended"))
        case _:
            raise Problem("problem-unknown-control")


async def _games(caller: Inputs, opener: int) -> list[Listed]:
    games = await caller.service.tables.listed(caller.guild)
    allowed = [game for game in games if caller.manages_server or game.opener == caller.user]
    return [game for game in allowed if opener in (_ANYONE, game.opener)]


async def _offer_to_end(caller: Inputs) -> None:
    """With the question that the game's own `end` asks."""
    game = next((one for one in await _games(caller, _ANYONE) if one.id == caller.picked), None)
    presenter = caller.service.games.get(game.kind) if game else None
    if game is None or not isinstance(presenter, Presenter):
        raise Gone
    own = next((one for one in presenter.routes if one.control is controls.End), None)
    caller.progress.kind = game.kind
    async with Click(caller, presenter, game.id).handling() as click:
        await (own.handle(click, controls.End()) if own else host_panel.end(click))


async def _end(caller: Inputs, game: Listed) -> None:
    tables = caller.service.tables
    with suppress(Gone, Refused):  # it has ended meanwhile
        try:
            async with tables.open(game.id) as session:
                await session.act_as_bot(End())
        except Unreadable:
            await tables.erase(game.id)


def _entry(say: Catalogue, number: int, game: Listed) -> str:
    return say(
        "games-entry-playing" if game.started else "games-entry-open",
        number=number,
        game=_kind(say, game),
        channel=f"<#{game.channel}>",
        name=as_text(_opener(say, game)),
    )


def _kind(say: Catalogue, game: Listed) -> str:
    return say(key) if say.has(key := f"{game.kind}-name") else game.kind


def _opener(say: Catalogue, game: Listed) -> str:
    return clip(one_line(game.opener_name), _NAME_LIMIT) or say("someone")


def _openers(say: Catalogue, games: list[Listed]) -> list[discord.SelectOption]:
    """Those who have opened the most come first."""
    names = {game.opener: _opener(say, game) for game in reversed(games)}
    counts = Counter(game.opener for game in games if game.opener)
    return [
        option(names[user], user, say("games-count", number=count))
        for user, count in counts.most_common(OPTIONS_A_SELECT)
    ]


def _button(
    verb: str, opener: int, label: str, page: int = 0, style: ButtonStyle = ButtonStyle.secondary
) -> discord.ui.Button[Any]:
    custom_id = f"partydice:games:{verb}:{opener}:{page}"
    return discord.ui.Button(label=label, custom_id=custom_id, style=style)


def _select(
    verb: str, opener: int, prompt: str, options: list[discord.SelectOption]
) -> discord.ui.Select[Any]:
    custom_id = f"partydice:games:{verb}:{opener}:0"
    return discord.ui.Select(custom_id=custom_id, placeholder=prompt, options=options)
