"""Opening a party, playing again, and finding the party that a command means."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, TypeVar

from engine.table import Action
from service.errors import Problem
from service.use_cases import opening
from service.use_cases.opening import NewParty
from ui.core.caller import Caller, Wording
from ui.core.click import AnyClick, Click, Game
from ui.core.components import button
from ui.core.context import Context
from ui.core.controls import Controls, Trait
from ui.core.messages import Button
from ui.lobby import joining

V = TypeVar("V")

controls = Controls()


def new_party(
    caller: Caller, game: Game[object], state: object, language: str | None = None, **details: Any
) -> NewParty:
    """In the server's language, unless another is asked for."""
    spoken = caller.catalogues.choose(language, caller.server_language).language
    caller.game, caller.wording = game, Wording(spoken)
    return NewParty(game.kind, state, spoken, **details)


@asynccontextmanager
async def posting_new(
    caller: Caller, game: Game[V], thread: int | None = None
) -> AsyncIterator[Click[V]]:
    """Around the use case that opens a party. Afterwards its table has been posted."""
    if thread is None:
        caller.require_permissions()
    click = Click(caller, game, caller.service.parties.new_id(caller.actor.guild))
    channel, undo = thread or caller.actor.channel, partial(opening.withdraw, click.actor)
    async with caller.channels.posting(click.party_id, channel, undo=undo):
        yield click


async def find_here(caller: Caller, *games: Game[V]) -> Click[V] | None:
    """This channel's unfinished party of the first of these kinds that has one."""
    for game in games:
        if found := await caller.service.parties.unfinished(caller.actor.channel, game.kind):
            return Click(caller, game, found)
    return None


async def find_in_server(caller: Caller, game: Game[V]) -> list[Click[V]]:
    """The unfinished parties of this kind, the newest first."""
    records = await caller.service.parties.unfinished_in(caller.actor.guild, game.kind)
    return [Click(caller, game, record.id) for record in records]


def again_button(context: Context[object]) -> Button:
    return button(context, again())


@controls.add("again", Trait.FOR_OUTSIDERS)
async def again(click: AnyClick) -> None:
    """Whoever presses first opens the next game. Everyone who presses joins it, as with `Join`."""
    presenter = click.presenter
    if (new := await find_here(click.caller, presenter)) is None:
        try:
            new = await open_next(click)
        except Problem as problem:
            # Someone else may have pressed it at the same moment.
            new = await find_here(click.caller, presenter)
            if new is None or problem.code != "problem-channel-busy":
                raise
        else:
            if presenter.rules.opener_plays:
                await click.tell("joined")
                return
    async with new.handling():
        await new.dispatch(joining.take_seat())


async def open_next(click: AnyClick, *then: Action) -> AnyClick:
    async with posting_new(click.caller, click.presenter) as new:
        await opening.play_again(new.actor, click.party_id, *then)
    await click.presenter.screens.move_link(click.party_id, new.party_id)
    return new
