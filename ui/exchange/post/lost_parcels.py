"""`Nothing came`, the sender's answer, volunteers, and keeping the party longer."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.exchange import RefusalReason, actions
from engine.exchange.actions import Remedy
from engine.exchange.closing import MAX_EXTENSIONS
from engine.exchange.countdowns import DAYS_TO_ANSWER
from engine.exchange.view import GuestView, Incoming, Outgoing, Trouble
from engine.table import Player, Refusal
from service.errors import Refused
from ui.core.components import button
from ui.core.controls import Controls
from ui.core.messages import ButtonStyle, Message
from ui.core.panels import Entry
from ui.core.text import Timestamp
from ui.exchange.wording import (
    ExchangeClick,
    ExchangeContext,
    OwnGift,
    about,
    act_and_show_secret,
    back_to_secret,
    can_step_in,
    guest_view,
    of_gift,
)

_REMEDIES = {
    Remedy.WAIT: "button-still-coming",
    Remedy.RESEND: "button-resend",
    Remedy.GIVE_UP: "button-give-up",
}

controls = Controls()


def report_entries(
    context: ExchangeContext, parcel: Incoming, *, suggested: bool
) -> Iterator[Entry]:
    """Without a last day for posting a report is possible in time, but is not suggested."""
    is_expected = bool(parcel.sent or context.game.exchange.post_by)
    if parcel.cannot_report is None and is_expected == suggested:
        label = about(context, context.say("button-missing"), parcel)
        yield Entry(missing(OwnGift.of(parcel.kind)), label)


def remedy_entries(context: ExchangeContext, parcel: Outgoing) -> Iterator[Entry]:
    for remedy in parcel.remedies:
        press = answer_report(OwnGift.of(parcel.kind), parcel.serial, remedy)
        label = about(context, context.say(_REMEDIES[remedy]), parcel)
        yield Entry(press, label, prominent=True, awaited=True)


def offer_entries(context: ExchangeContext, parcel: Incoming) -> Iterator[Entry]:
    if parcel.trouble is Trouble.OFFERED and parcel.volunteer:
        for one in answers_to(context, OwnGift.of(parcel.kind), parcel.volunteer):
            yield replace(one, label=about(context, one.label or "", parcel))


def answers_to(context: ExchangeContext, which: OwnGift, volunteer: Player) -> Iterator[Entry]:
    for agreed, key in ((True, "button-agree"), (False, "button-disagree")):
        press = answer_offer(which, volunteer, agreed)
        yield Entry(press, context.say(key), prominent=agreed, awaited=True)


def volunteer_entries(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    if mine.may_volunteer and not can_step_in(mine):
        label = context.say("button-not-volunteer" if mine.willing else "button-volunteer")
        yield Entry(volunteer(not mine.willing), label)


@controls.add("missing")
async def missing(click: ExchangeClick, which: OwnGift) -> None:
    context = await click.context()
    say, parcel = context.say, guest_view(context).arrival(which.posted)
    if parcel is None or parcel.cannot_report:
        raise Refused((parcel and parcel.cannot_report) or Refusal(RefusalReason.NO_SUCH_PARCEL))
    sure = button(context, missing_now(which), style=ButtonStyle.PRIMARY)
    question = of_gift(context, parcel.kind, say("missing-sure", number=DAYS_TO_ANSWER))
    await click.panel(Message(question, rows=[[back_to_secret(context), sure]]))


@controls.add("missing-now")
async def missing_now(click: ExchangeClick, which: OwnGift) -> None:
    await click.act(actions.ReportMissing(which.posted))
    await click.show_secret()


@controls.add("answer-report")
async def answer_report(click: ExchangeClick, which: OwnGift, serial: int, remedy: Remedy) -> None:
    """Both other answers write the parcel off, which cannot be taken back."""
    if remedy is Remedy.WAIT:
        await answer_report_now.handle(click, which, serial, remedy)
        return
    context = await click.context()
    say, parcel = context.say, guest_view(context).parcel(which.posted, serial)
    if parcel is None or remedy not in parcel.remedies:
        raise Refused(Refusal(RefusalReason.SETTLED))
    key = "resend-sure" if remedy is Remedy.RESEND else "give-up-sure"
    answer = answer_report_now(which, serial, remedy)
    sure = button(context, answer, label=say(_REMEDIES[remedy]), style=ButtonStyle.DANGER)
    question = of_gift(context, parcel.kind, say(key, name=context.name(parcel.to)))
    await click.panel(Message(question, rows=[[back_to_secret(context), sure]]))


@controls.add("answer-report-now")
async def answer_report_now(
    click: ExchangeClick, which: OwnGift, serial: int, remedy: Remedy
) -> None:
    await act_and_show_secret(
        click, actions.AnswerReport(which.posted, serial, remedy), "passed-on"
    )


@controls.add("volunteer")
async def volunteer(click: ExchangeClick, willing: bool) -> None:
    await act_and_show_secret(click, actions.Volunteer(willing))


@controls.add("answer-offer")
async def answer_offer(click: ExchangeClick, which: OwnGift, giver: Player, agreed: bool) -> None:
    await act_and_show_secret(click, actions.AnswerOffer(which.posted, giver, agreed))


@controls.add("keep-longer")
async def keep_longer(click: ExchangeClick) -> None:
    await click.act(actions.KeepLonger())
    kept = (await click.context()).game.exchange.own_status.kept_until
    left = MAX_EXTENSIONS - len(kept)
    await click.tell("kept-longer", date=Timestamp(kept[-1], "day"), number=left)
