"""The host's panel, and what it does to a game in play."""

from collections.abc import Mapping
from typing import Any

from discord import ButtonStyle

from bot.render.context import Context
from bot.render.draft import Draft, Row
from bot.tables.session import Refused
from cogs.table.click import Click
from cogs.table.controls import back_button, button, person_selects
from cogs.table.layout import paragraphs, roster, status
from cogs.table.lookup import require_here
from cogs.table.presenter import Handler
from engine.table import Action, Reason, Refusal, Stage
from engine.table.actions import End, PausePlay, Remove, ResumePlay, Skip


async def show_panel(click: Click[Any], note: str = "") -> None:
    """`note` is a sentence on what the host has just done."""
    context = await click.host_context()
    view = context.view
    summary, own_rows = click.presenter.host_panel(context)
    heading = context.say("host-panel", hosts=roster(context, (view.host, *view.cohosts), 400))
    text = paragraphs(note, heading, status(context), summary)
    await click.panel(Draft(text, rows=[*own_rows, *_shared_rows(context)]))


async def act_and_show_panel(click: Click[Any], action: Action, key: str = "saved") -> None:
    await click.act(action)
    await show_panel(click, (await click.catalogue())(key))


def _shared_rows(context: Context[Any]) -> list[Row]:
    view = context.view
    if view.stage is Stage.OVER:
        return []
    if view.stage is Stage.LOBBY:
        first = [button(context, "computers")]
    elif view.pause:
        first = [button(context, "resume", style=ButtonStyle.success, emoji="▶️")]
    else:
        first = [
            button(context, "pause", emoji="⏸️"),
            button(context, "skip", disabled=not view.waiting),
        ]
    remove = button(context, "remove", disabled=not view.players)
    end = button(context, "end", style=ButtonStyle.danger)
    return [
        [*first, button(context, "pace")],
        [button(context, "cohosts"), remove, button(context, "move"), end],
    ]


async def pause(click: Click[Any]) -> None:
    await act_and_show_panel(click, PausePlay(), "done")


async def resume(click: Click[Any]) -> None:
    await act_and_show_panel(click, ResumePlay(), "done")


async def skip(click: Click[Any]) -> None:
    context = await click.host_context()
    waiting = [each.player for each in context.view.waiting]
    if not waiting:
        raise Refused(Refusal(Reason.NOT_NOW))
    if len(waiting) == 1:
        await _skip(click, waiting[0])
        return
    rows = person_selects(context, "skip-whom", prompt=context.say("skip-whom"), players=waiting)
    await click.panel(Draft(context.say("skip-explained"), rows=[*rows, [back_button(context)]]))


async def skip_whom(click: Click[Any]) -> None:
    await _skip(click, click.picked)


async def _skip(click: Click[Any], player: int) -> None:
    await click.act(Skip(player))
    context = await click.context()
    await show_panel(click, context.say("skipped", name=context.name(player)))


async def remove(click: Click[Any]) -> None:
    context = await click.host_context()
    prompt = context.say("remove-whom")
    rows = person_selects(context, "remove-whom", prompt=prompt, players=context.view.players)
    await click.panel(Draft(context.say("remove-explained"), rows=[*rows, [back_button(context)]]))


async def remove_whom(click: Click[Any]) -> None:
    context = await click.host_context()
    if click.picked not in context.view.players:
        raise Refused(Refusal(Reason.NO_SUCH_PLAYER))
    sure = button(context, "remove-now", click.picked, style=ButtonStyle.danger)
    question = context.say("remove-sure", name=context.name(click.picked))
    await click.panel(Draft(question, rows=[[sure, back_button(context)]]))


async def remove_now(click: Click[Any]) -> None:
    await click.act(Remove(click.number(0)))
    context = await click.context()
    await show_panel(click, context.say("removed", name=context.name(click.number(0))))


async def end_here(click: Click[Any]) -> None:
    """`/… end`."""
    await require_here(click)
    await end(click)


async def end(click: Click[Any]) -> None:
    context = await click.host_context()
    if context.view.stage is Stage.OVER:
        raise Refused(Refusal(Reason.OVER))
    question = context.say(f"{context.kind}-end-sure" if context.view.started else "cancel-sure")
    sure = button(context, "end-now", style=ButtonStyle.danger)
    await click.panel(Draft(question, rows=[[sure, button(context, "never-mind")]]))


async def end_now(click: Click[Any]) -> None:
    await click.act(End())
    await click.tell("ended")


VERBS: Mapping[str, Handler[Any]] = {
    "host": show_panel,
    "pause": pause,
    "resume": resume,
    "skip": skip,
    "skip-whom": skip_whom,
    "remove": remove,
    "remove-whom": remove_whom,
    "remove-now": remove_now,
    "end": end,
    "end-now": end_now,
}
