"""Becoming a host: being asked to be a co-host, and taking over from a host who has gone."""

from collections.abc import Iterator

from engine.table import Reason, Refusal, Stage
from engine.table.actions import AnswerHosting, TakeOver
from engine.table.events import AskedToHost, HostGone, NewHost
from service.errors import Refused
from service.use_cases import hosting
from ui.core import people
from ui.core.click import AnyClick, Page
from ui.core.components import button
from ui.core.context import Context
from ui.core.controls import Controls, Trait
from ui.core.layout import only_for, pinging
from ui.core.messages import ButtonStyle, Message, Row
from ui.core.panels import Entry, act_and_show_panel, back_button, confirmation, host_button
from ui.core.text import lines

controls = Controls()


def entries(context: Context[object]) -> Iterator[Entry]:
    view = context.view
    if view.may_take_over:
        yield Entry(take_over(), style=ButtonStyle.PRIMARY, prominent=True)
    elif view.viewer in view.asked_to_host:
        yield Entry(accept(), style=ButtonStyle.SUCCESS, prominent=True)


def way_to_host(context: Context[object]) -> Message | None:
    """For someone who was refused as no host, if there is one."""
    say, view = context.say, context.view
    if view.hosting:
        return Message(say("hosting-now"), rows=[[host_button(context)]])
    if view.viewer in view.asked_to_host:
        return Message(say("asked-to-host"), rows=[_answers(context)])
    return Message(say("host-gone"), rows=[_vacancy(context)]) if view.may_take_over else None


def announcement(
    context: Context[object], event: AskedToHost | HostGone | NewHost
) -> list[Message]:
    say, view = context.say, context.view
    if isinstance(event, NewHost):
        return [pinging(context, [event.player], say("new-host", name=context.name(event.player)))]
    if isinstance(event, AskedToHost):
        asked = [player for player in event.players if player in view.asked_to_host]
        return (
            [only_for(context, asked, say("asked-to-host"), [_answers(context)])] if asked else []
        )
    deserted = view.stage is Stage.OVER and not any(map(context.user, view.players))
    if deserted or not view.host_gone:
        return []
    return [pinging(context, view.players, say("host-gone"), [_vacancy(context)])]


@controls.add("cohosts")
async def choose(click: AnyClick) -> None:
    context = await click.host_context()
    text = lines(context.say("cohosts-explained"), context.say("cohosts-asked-first"))
    rows = [people.row(context, _question(context)), [back_button(context, Page.GUESTS)]]
    await click.panel(Message(text, rows=rows))


@controls.add("cohosts-set", Trait.PICKS_PEOPLE)
async def appoint(click: AnyClick) -> None:
    if (picked := await people.picked(click, _question(await click.host_context()))) is None:
        return
    await hosting.appoint_cohosts(click.actor, picked)
    if (await click.context()).view.hosting:
        await click.show_panel(await click.say("saved"))
    else:  # a co-host has stepped down
        await click.tell("saved")


@controls.add("accept-hosting", Trait.FOR_OUTSIDERS)
async def accept(click: AnyClick) -> None:
    await act_and_show_panel(click, AnswerHosting(accepts=True), "hosting-now")


@controls.add("decline-hosting", Trait.FOR_OUTSIDERS)
async def decline(click: AnyClick) -> None:
    await click.act(AnswerHosting(accepts=False))
    await click.tell("hosting-declined")


@controls.add("take-over")
async def take_over(click: AnyClick) -> None:
    context = await click.context()
    if not context.view.may_take_over:
        raise Refused(Refusal(Reason.NOT_PLAYING if context.view.host_gone else Reason.HAS_A_HOST))
    question, label = context.say("take-over-sure"), context.say("button-take-over")
    await click.panel(confirmation(context, question, take_over_now(), label))


@controls.add("take-over-now")
async def take_over_now(click: AnyClick) -> None:
    await act_and_show_panel(click, TakeOver(), "hosting-now")


def _question(context: Context[object]) -> people.Question:
    named = sorted({*context.view.cohosts, *context.view.asked_to_host})
    prompt = context.say("cohosts-whom")
    return people.Question(appoint(), 0, hosting.MAX_COHOSTS, named, prompt, with_wards=False)


def _answers(context: Context[object]) -> Row:
    return [button(context, accept(), style=ButtonStyle.SUCCESS), button(context, decline())]


def _vacancy(context: Context[object]) -> Row:
    return [button(context, take_over(), style=ButtonStyle.PRIMARY)]
