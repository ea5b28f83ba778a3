"""The host's panel, and what it does to a game in play."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.render.context import Context
from bot.render.draft import Draft, Row
from bot.render.markup import clip
from bot.tables import Refused
from cogs.table import controls
from cogs.table.click import Click
from cogs.table.components import (
    back_button,
    button,
    by_name,
    confirmation,
    label_of,
    option,
    person_selects,
    selects,
)
from cogs.table.control_ids import bare, route
from cogs.table.layout import lines, paragraphs, roster, status
from cogs.table.presenter import Entry
from engine.table import Action, Player, Reason, Refusal, Stage
from engine.table.actions import End, LetBackIn, PausePlay, Remove, ResumePlay, Skip

MOST_BUTTONS = 5
_BUTTONS_A_ROW = 3
"""More wrap raggedly on a phone."""
_REMOVED_OFFERED = 100


async def show_panel(click: Click[object], note: str = "") -> None:
    """`note` is a sentence on what the host has just done."""
    context = await click.host_context()
    view, own = context.view, click.presenter.host_section(context)
    shared = _shared_entries(
        context, click.presenter.has_turns, click.presenter.rules.max_players > 1
    )
    entries = [*_hosting_entries(context), *_play_entries(context), *own.entries, *shared]
    if view.removed and view.stage is Stage.LOBBY and not click.presenter.rules.handles_removed:
        entries.append(Entry(controls.LetBackIn(), emoji="🔔"))
    if view.stage is Stage.OVER and click.service.screens.has_link(context.id):
        entries.append(Entry(controls.BigScreen(), emoji="📺", prominent=True))
    text = paragraphs(note, _heading(context), status(context), own.text)
    await click.panel(Draft(text, rows=_rows(context, entries)))


async def act_and_show_panel(click: Click[object], action: Action, key: str = "saved") -> None:
    await click.act(action)
    await show_panel(click, (await click.catalogue())(key))


async def direct(click: Click[object], action: Action) -> None:
    """For a control that is both on the table and on the panel. It redraws the one clicked."""
    await click.act(action)
    if not await click.show_table():
        await show_panel(click, (await click.catalogue())("done"))


def next_in_play(context: Context[object], key: str, if_paused: str = "next-resume") -> str:
    """The host's next step, if the game is in play. A pause for lack of permission ends itself."""
    view = context.view
    if view.stage is not Stage.PLAY or (view.pause and view.pause.blocked):
        return ""
    return context.say(if_paused if view.pause else key)


def entry_buttons(
    context: Context[object], entries: Sequence[Entry], width: int = _BUTTONS_A_ROW
) -> list[Row]:
    buttons = [
        button(context, one.control, label=one.label, style=one.style, emoji=one.emoji)
        for one in entries
    ]
    return [buttons[at : at + width] for at in range(0, len(buttons), width)]


def _rows(context: Context[object], entries: Sequence[Entry]) -> list[Row]:
    prominent = [one for one in entries if one.prominent][:MOST_BUTTONS]
    rest = [
        option(one.label or label_of(context, one.control), one.control.spelled, emoji=one.emoji)
        for one in entries
        if one not in prominent
    ]
    menu = selects(context, controls.Menu(), prompt=context.say("host-more"), options=rest)
    return [*entry_buttons(context, prominent), *menu]


def _heading(context: Context[object]) -> str:
    say, view = context.say, context.view
    hosts = view.cohosts if view.host_gone else (view.host, *view.cohosts)
    asked = roster(context, view.asked_to_host, 200)
    return lines(
        say("host-panel", hosts=roster(context, hosts, 400)) if hosts else say("host-panel-vacant"),
        say("host-panel-asked", names=asked) if asked else "",
    )


def _hosting_entries(context: Context[object]) -> Iterator[Entry]:
    view = context.view
    if view.may_take_over:
        yield Entry(controls.TakeOver(), style=ButtonStyle.primary, prominent=True)
    elif view.viewer in view.asked_to_host:
        yield Entry(controls.AcceptHosting(), style=ButtonStyle.success, prominent=True)


def _play_entries(context: Context[object]) -> Iterator[Entry]:
    view = context.view
    if view.pause:
        yield Entry(controls.Resume(), emoji="▶️", style=ButtonStyle.success, prominent=True)
    elif view.stage is Stage.PLAY:
        yield Entry(controls.Pause(), emoji="⏸️", prominent=True)
        if len(view.skippable) == 1:
            (turn,) = view.skippable
            label = context.say("button-skip-named", name=clip(context.label(turn.player), 32))
            yield Entry(controls.Skip(turn.player, turn.number), label, prominent=True)
        elif view.skippable:
            yield Entry(controls.Skip(), prominent=True)


def _shared_entries(context: Context[object], has_turns: bool, has_guests: bool) -> Iterator[Entry]:
    view = context.view
    if view.stage is Stage.OVER:
        return
    yield Entry(controls.BigScreen(), emoji="📺")
    if view.stage is Stage.LOBBY and has_turns:
        yield Entry(controls.Computers(), emoji="🤖")
    yield Entry(controls.Pace(), prominent=True)
    yield Entry(controls.Cohosts(), emoji="🤝")
    if view.players and has_guests:
        yield Entry(controls.Remove(), emoji="🚪")
    yield Entry(controls.Move(), emoji="🚚")
    yield Entry(controls.End(), emoji="🛑")


async def pause(click: Click[object]) -> None:
    await direct(click, PausePlay())


async def resume(click: Click[object]) -> None:
    await direct(click, ResumePlay())


async def skip(click: Click[object], control: controls.Skip) -> None:
    context = await click.host_context()
    if control.player is not None:
        question = context.say("skip-sure", name=context.name(control.player))
        sure = controls.SkipNow(control.player, control.turn)
        await click.panel(confirmation(context, question, sure))
        return
    turns = {each.player: each.number for each in context.view.skippable}
    if not turns:
        raise Refused(Refusal(Reason.NOT_NOW))
    options = [
        option(context.label(player), f"{player}:{turns[player]}")
        for player in by_name(context, turns)
    ]
    rows = selects(context, controls.SkipWhom(), prompt=context.say("skip-whom"), options=options)
    await click.panel(Draft(context.say("skip-explained"), rows=[*rows, [back_button(context)]]))


async def skip_now(click: Click[object], control: controls.SkipNow) -> None:
    await _skip(click, control.player, control.turn)


async def skip_whom(click: Click[object]) -> None:
    await _skip(click, *click.picked_pair)


async def _skip(click: Click[object], player: Player, turn: int | None) -> None:
    key = "skipped"
    try:
        await click.act(Skip(player, turn))
    except Refused as refused:
        if refused.refusal.reason is not Reason.STALE:
            raise
        key = "skip-needless"
    context = await click.context()
    await show_panel(click, context.say(key, name=context.name(player)))


async def remove(click: Click[object]) -> None:
    context = await click.host_context()
    prompt, players = context.say("remove-whom"), context.view.players
    rows = person_selects(context, controls.RemoveWhom(), prompt=prompt, players=players)
    await click.panel(Draft(context.say("remove-explained"), rows=[*rows, [back_button(context)]]))


async def remove_whom(click: Click[object], consequences: str = "") -> None:
    context = await click.host_context()
    if click.picked not in context.view.players:
        raise Refused(Refusal(Reason.NO_SUCH_PLAYER))
    is_cohost = click.picked in context.view.cohosts and click.picked != context.view.viewer
    question = paragraphs(
        context.say("remove-sure", name=context.name(click.picked)),
        lines(consequences, context.say("remove-cohost") if is_cohost else ""),
    )
    await click.panel(confirmation(context, question, controls.RemoveNow(click.picked)))


async def remove_now(click: Click[object], control: controls.RemoveNow) -> None:
    await click.act(Remove(control.player))
    context = await click.context()
    await show_panel(click, context.say("removed", name=context.name(control.player)))


async def let_back_in(click: Click[object]) -> None:
    context = await click.host_context()
    prompt, removed = context.say("button-let-back-in"), context.view.removed[-_REMOVED_OFFERED:]
    rows = person_selects(context, controls.LetBackInWhom(), prompt=prompt, players=removed)
    text = context.say("let-back-in-explained")
    await click.panel(Draft(text, rows=[*rows, [back_button(context)]]))


async def let_back_in_whom(click: Click[object]) -> None:
    await act_and_show_panel(click, LetBackIn(click.picked))


async def end(click: Click[object]) -> None:
    context = await click.host_context()
    if context.view.stage is Stage.OVER:
        raise Refused(Refusal(Reason.OVER))
    question = context.say(f"{context.kind}-end-sure" if context.view.started else "cancel-sure")
    await click.panel(confirmation(context, question, controls.EndNow()))


async def end_now(click: Click[object]) -> None:
    await click.act(End())
    await click.tell("ended")


async def erase_unreadable(click: Click[object]) -> None:
    await click.erase_unreadable()
    await click.tell("ended")


ROUTES = (
    bare(controls.Host, show_panel),
    bare(controls.Pause, pause),
    bare(controls.Resume, resume),
    route(controls.Skip, skip),
    route(controls.SkipNow, skip_now),
    bare(controls.SkipWhom, skip_whom),
    bare(controls.Remove, remove),
    bare(controls.RemoveWhom, remove_whom),
    route(controls.RemoveNow, remove_now),
    bare(controls.LetBackIn, let_back_in),
    bare(controls.LetBackInWhom, let_back_in_whom),
    bare(controls.End, end),
    bare(controls.EndNow, end_now),
    bare(controls.EraseUnreadable, erase_unreadable),
)
