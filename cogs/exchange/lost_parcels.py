"""`Nothing came`, the sender's answer, volunteers, and keeping the party longer."""

from discord import ButtonStyle

from bot.render.draft import Draft
from bot.tables import Refused
from cogs.exchange import controls
from cogs.exchange.my_secret import show_secret
from cogs.exchange.secret_entries import REMEDIES
from cogs.exchange.wording import ExchangeClick, of_gift, own_affairs
from cogs.table.components import button
from cogs.table.control_ids import bare, route
from cogs.table.layout import timestamp
from engine.exchange import Why
from engine.exchange.actions import (
    AnswerOffer,
    AnswerReport,
    KeepLonger,
    Remedy,
    ReportMissing,
    Volunteer,
)
from engine.exchange.closing import MOST_EXTENSIONS
from engine.exchange.countdowns import DAYS_TO_ANSWER
from engine.table import Refusal


async def missing(click: ExchangeClick, control: controls.Missing) -> None:
    context = await click.context()
    say, parcel = context.say, own_affairs(context).arrival(control.which.posted)
    if parcel is None or parcel.cannot_report:
        raise Refused((parcel and parcel.cannot_report) or Refusal(Why.NO_SUCH_PARCEL))
    back = button(context, controls.Secret(), label=say("button-back"))
    sure = button(context, controls.MissingNow(control.which), style=ButtonStyle.primary)
    question = of_gift(context, parcel.kind, say("missing-sure", number=DAYS_TO_ANSWER))
    await click.panel(Draft(question, rows=[[back, sure]]))


async def missing_now(click: ExchangeClick, control: controls.MissingNow) -> None:
    await click.act(ReportMissing(control.which.posted))
    await show_secret(click)


async def answer_report(click: ExchangeClick, control: controls.AnswerReport) -> None:
    """Both other answers write the parcel off, which cannot be taken back."""
    answer = controls.AnswerReportNow(control.which, control.serial, control.remedy)
    if control.remedy is Remedy.WAIT:
        await answer_report_now(click, answer)
        return
    context = await click.context()
    say, parcel = context.say, own_affairs(context).parcel(control.which.posted, control.serial)
    if parcel is None or control.remedy not in parcel.remedies:
        raise Refused(Refusal(Why.SETTLED))
    key = "resend-sure" if control.remedy is Remedy.RESEND else "give-up-sure"
    back = button(context, controls.Secret(), label=say("button-back"))
    sure = button(context, answer, label=say(REMEDIES[control.remedy]), style=ButtonStyle.danger)
    question = of_gift(context, parcel.kind, say(key, name=context.name(parcel.to)))
    await click.panel(Draft(question, rows=[[back, sure]]))


async def answer_report_now(click: ExchangeClick, control: controls.AnswerReportNow) -> None:
    await click.act(AnswerReport(control.which.posted, control.serial, control.remedy))
    await show_secret(click, (await click.catalogue())("passed-on"))


async def volunteer(click: ExchangeClick, control: controls.Volunteer) -> None:
    await click.act(Volunteer(control.willing))
    await show_secret(click, (await click.catalogue())("saved"))


async def answer_offer(click: ExchangeClick, control: controls.AnswerOffer) -> None:
    await click.act(AnswerOffer(control.which.posted, control.volunteer, control.agreed))
    await show_secret(click, (await click.catalogue())("saved"))


async def keep_longer(click: ExchangeClick) -> None:
    await click.act(KeepLonger())
    kept = (await click.context()).game.exchange.standing.kept_until
    await click.tell(
        "kept-longer", date=timestamp(kept[-1], "D"), number=MOST_EXTENSIONS - len(kept)
    )


ROUTES = (
    route(controls.Missing, missing),
    route(controls.MissingNow, missing_now),
    route(controls.AnswerReport, answer_report),
    route(controls.AnswerReportNow, answer_report_now),
    route(controls.Volunteer, volunteer),
    route(controls.AnswerOffer, answer_offer),
    bare(controls.KeepLonger, keep_longer),
)
