"""The host's panel, and what it does to a game in play."""

from collections.abc import Mapping
from typing import Any

from discord import ButtonStyle

from bot.screen import Row, Screen
from bot.session import Refused
from bot.sight import Sight
from cogs.table.click import Click
from cogs.table.controls import back_button, button, person_selects
from cogs.table.layout import paragraphs, roster, status
from cogs.table.placing import require_here
from cogs.table.presenter import Handler
from engine.table import Deed, Reason, Refusal, Stage
from engine.table.deeds import End, Hold, Remove, Resume, Skip


async def show_panel(click: Click[Any], note: str = "") -> None:
    """`note` is a sentence on what the host has just done."""
    sight = await click.host_sight()
    view = sight.view
    summary, own_rows = click.presenter.host_panel(sight)
    heading = sight.say("host-panel", hosts=roster(sight, (view.host, *view.cohosts), 400))
    text = paragraphs(note, heading, status(sight), summary)
    await click.panel(Screen(text, rows=[*own_rows, *_shared_rows(sight)]))


async def act_and_show_panel(click: Click[Any], deed: Deed, key: str = "saved") -> None:
    await click.act(deed)
    await show_panel(click, (await click.voice())(key))


def _shared_rows(sight: Sight[Any]) -> list[Row]:
    view = sight.view
    if view.stage is Stage.OVER:
        return []
    if view.stage is Stage.LOBBY:
        first = [button(sight, "computers")]
    elif view.pause:
        first = [button(sight, "resume", style=ButtonStyle.success, emoji="▶️")]
    else:
        first = [
            button(sight, "pause", emoji="⏸️"),
            button(sight, "skip", disabled=not view.waiting),
        ]
    remove = button(sight, "remove", disabled=not view.players)
    end = button(sight, "end", style=ButtonStyle.danger)
    return [
        [*first, button(sight, "pace")],
        [button(sight, "cohosts"), remove, button(sight, "move"), end],
    ]


async def pause(click: Click[Any]) -> None:
    await act_and_show_panel(click, Hold(), "done")


async def resume(click: Click[Any]) -> None:
    await act_and_show_panel(click, Resume(), "done")


async def skip(click: Click[Any]) -> None:
    sight = await click.host_sight()
    waiting = [each.player for each in sight.view.waiting]
    if not waiting:
        raise Refused(Refusal(Reason.NOT_NOW))
    if len(waiting) == 1:
        await _skip(click, waiting[0])
        return
    rows = person_selects(sight, "skip-whom", prompt=sight.say("skip-whom"), players=waiting)
    await click.panel(Screen(sight.say("skip-explained"), rows=[*rows, [back_button(sight)]]))


async def skip_whom(click: Click[Any]) -> None:
    await _skip(click, click.picked)


async def _skip(click: Click[Any], player: int) -> None:
    await click.act(Skip(player))
    sight = await click.sight()
    await show_panel(click, sight.say("skipped", name=sight.name(player)))


async def remove(click: Click[Any]) -> None:
    sight = await click.host_sight()
    prompt = sight.say("remove-whom")
    rows = person_selects(sight, "remove-whom", prompt=prompt, players=sight.view.players)
    await click.panel(Screen(sight.say("remove-explained"), rows=[*rows, [back_button(sight)]]))


async def remove_whom(click: Click[Any]) -> None:
    sight = await click.host_sight()
    if click.picked not in sight.view.players:
        raise Refused(Refusal(Reason.NO_SUCH_PLAYER))
    sure = button(sight, "remove-now", click.picked, style=ButtonStyle.danger)
    question = sight.say("remove-sure", name=sight.name(click.picked))
    await click.panel(Screen(question, rows=[[sure, back_button(sight)]]))


async def remove_now(click: Click[Any]) -> None:
    await click.act(Remove(click.number(0)))
    sight = await click.sight()
    await show_panel(click, sight.say("removed", name=sight.name(click.number(0))))


async def end_here(click: Click[Any]) -> None:
    """`/… end`."""
    await require_here(click)
    await end(click)


async def end(click: Click[Any]) -> None:
    sight = await click.host_sight()
    if sight.view.stage is Stage.OVER:
        raise Refused(Refusal(Reason.OVER))
    question = sight.say(f"{sight.kind}-end-sure" if sight.view.started else "cancel-sure")
    sure = button(sight, "end-now", style=ButtonStyle.danger)
    await click.panel(Screen(question, rows=[[sure, button(sight, "never-mind")]]))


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
