"""What a host does to a game: pausing, skipping a turn, removing a player, and ending it."""

from collections.abc import Iterator

from engine.table import Player, Reason, Refusal, Stage, actions
from service.errors import Refused
from service.use_cases import guests, hosting
from ui.core.click import AnyClick, Page
from ui.core.components import button, by_name, option, person_selects, selects
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.messages import Button, ButtonStyle, Message
from ui.core.panels import Entry, act_and_show_either, act_and_show_panel, back_button, confirmation
from ui.core.text import Text, clip, lines, paragraphs

_REMOVED_OFFERED = 100

controls = Controls()


def entries(context: Context[object]) -> Iterator[Entry]:
    view = context.view
    if view.pause:
        yield Entry(resume(), emoji="▶️", style=ButtonStyle.SUCCESS, prominent=True)
    elif view.stage is Stage.PLAY:
        yield Entry(pause(), emoji="⏸️", prominent=True)
        if len(view.skippable) == 1:
            (turn,) = view.skippable
            label = context.say("button-skip-named", name=clip(context.name(turn.player), 32))
            yield Entry(skip(turn.player, turn.number), label, prominent=True)
        elif view.skippable:
            yield Entry(skip(), prominent=True)


def pause_button(context: Context[object]) -> Button:
    return button(context, resume() if context.view.pause else pause())


@controls.add("pause")
async def pause(click: AnyClick) -> None:
    await act_and_show_either(click, actions.PausePlay())


@controls.add("resume")
async def resume(click: AnyClick) -> None:
    await act_and_show_either(click, actions.ResumePlay())


@controls.add("skip")
async def skip(click: AnyClick, player: Player | None = None, turn: int | None = None) -> None:
    """Without a player, it asks whose turn."""
    context = await click.host_context()
    if player is not None:
        question = context.say("skip-sure", name=context.name(player))
        await click.panel(confirmation(context, question, skip_now(player, turn)))
        return
    turns = {each.player: each.number for each in context.view.skippable}
    if not turns:
        raise Refused(Refusal(Reason.NOT_NOW))
    options = [option(context.name(one), f"{one}:{turns[one]}") for one in by_name(context, turns)]
    rows = selects(context, skip_whom(), prompt=context.say("skip-whom"), options=options)
    await click.panel(Message(context.say("skip-explained"), rows=[*rows, [back_button(context)]]))


@controls.add("skip-whom")
async def skip_whom(click: AnyClick) -> None:
    await skip_now.handle(click, *click.inputs.picked_pair)


@controls.add("skip-now")
async def skip_now(click: AnyClick, player: Player, turn: int | None = None) -> None:
    key = "skipped"
    try:
        await click.act(actions.Skip(player, turn))
    except Refused as refused:
        if refused.refusal.reason is not Reason.STALE:
            raise
        key = "skip-needless"
    context = await click.context()
    await click.show_panel(context.say(key, name=context.name(player)))


@controls.add("remove")
async def remove(click: AnyClick) -> None:
    context = await click.host_context()
    say, players = context.say, context.view.players
    rows = person_selects(context, remove_whom(), prompt=say("remove-whom"), players=players)
    await click.panel(
        Message(say("remove-explained"), rows=[*rows, [back_button(context, Page.GUESTS)]])
    )


@controls.add("remove-whom")
async def remove_whom(click: AnyClick, *, consequences: Text = "") -> None:
    context, player = await click.host_context(), click.inputs.picked
    if player not in context.view.players:
        raise Refused(Refusal(Reason.NO_SUCH_PLAYER))
    is_cohost = player in context.view.cohosts and player != context.view.viewer
    question = paragraphs(
        context.say("remove-sure", name=context.name(player)),
        lines(consequences, context.say("remove-cohost") if is_cohost else ""),
    )
    await click.panel(confirmation(context, question, remove_now(player)))


@controls.add("remove-now")
async def remove_now(click: AnyClick, player: Player) -> None:
    await guests.remove(click.actor, player)
    context = await click.context()
    await click.show_panel(context.say("removed", name=context.name(player)))


@controls.add("let-back-in")
async def let_back_in(click: AnyClick) -> None:
    context = await click.host_context()
    prompt, removed = context.say("button-let-back-in"), context.view.removed[-_REMOVED_OFFERED:]
    rows = person_selects(context, let_back_in_whom(), prompt=prompt, players=removed)
    text = context.say("let-back-in-explained")
    await click.panel(Message(text, rows=[*rows, [back_button(context, Page.GUESTS)]]))


@controls.add("let-back-in-whom")
async def let_back_in_whom(click: AnyClick) -> None:
    await act_and_show_panel(click, actions.LetBackIn(click.inputs.picked))


@controls.add("end")
async def end(click: AnyClick) -> None:
    context = await click.host_context()
    if context.view.stage is Stage.OVER:
        raise Refused(Refusal(Reason.OVER))
    question = context.say(f"{context.kind}-end-sure" if context.view.started else "cancel-sure")
    await click.panel(confirmation(context, question, end_now()))


@controls.add("end-now")
async def end_now(click: AnyClick) -> None:
    await click.act(actions.End())
    await click.tell("ended")


@controls.add("erase-unreadable")
async def erase_unreadable(click: AnyClick) -> None:
    await hosting.erase_unreadable(click.actor)
    await click.tell("ended")
