"""`Leave a code`: a voucher that the bot delivers."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.exchange import Handover, Kind, Progress, RefusalReason
from engine.exchange.text_keys import CODE_RECEIVED, Key
from engine.exchange.todo import Todo
from engine.exchange.view import GuestView, Incoming
from engine.table import Refusal, Stage
from service import limits
from service.errors import Refused
from service.use_cases import writing
from ui.core.components import form, text_field
from ui.core.controls import Controls
from ui.core.panels import Entry
from ui.core.text import Text, lines
from ui.exchange.wording import (
    ExchangeClick,
    ExchangeContext,
    OwnGift,
    guest_view,
    quoted,
    read,
    spell_date,
)

controls = Controls()


def entry(context: ExchangeContext, kind: Kind, serial: int, *, has_code: bool) -> Entry:
    label = context.say("button-change-code" if has_code else "button-code")
    if len(context.game.exchange.kinds) > 1:
        gift = Kind.ORDINARY if kind is Kind.ORDINARY else Kind.PRIZE
        label = context.say(f"about-{gift}", label=label)
    return Entry(edit(OwnGift.exactly(kind), serial), label, "🎟️")


def entries(context: ExchangeContext, mine: GuestView, *, seldom: bool) -> Iterator[Entry]:
    """Where gifts go by post, a code is the exception."""
    is_digital = context.game.exchange.handover is Handover.DIGITAL
    for parcel in mine.outgoing:
        if parcel.may_leave_code and seldom != (is_digital or parcel.has_code):
            one = entry(context, parcel.kind, parcel.serial, has_code=parcel.has_code)
            yield replace(one, prominent=is_digital and not parcel.has_code, step=Todo.SEND)


def waiting(context: ExchangeContext) -> Text:
    """For a giver who has left one."""
    exchange = context.game.exchange
    if exchange.codes_at and exchange.date:
        return context.say("code-waits", date=spell_date(context.say, exchange.date))
    return context.say("code-waits-for-the-game" if exchange.codes_at is None else "code-goes-now")


async def delivered(context: ExchangeContext, parcel: Incoming) -> Text:
    """That of a gift from the game is its note, which the game shows."""
    is_from_a_santa = parcel.by_code and parcel.kind is Kind.ORDINARY
    code = await quoted(context, Key(context.view.viewer, CODE_RECEIVED)) if is_from_a_santa else ""
    return lines(context.say("code-is"), code) if code else ""


@controls.add("code")
async def edit(click: ExchangeClick, which: OwnGift, serial: int) -> None:
    context = await click.context()
    say, mine, kind = context.say, guest_view(context), which.kind
    parcel = mine.parcel(kind, serial)
    if not (mine.may_wrap if kind is Kind.GAG else parcel and parcel.may_leave_code):
        raise Refused(Refusal(RefusalReason.SETTLED))
    # A code that an earlier winner may have used is not offered again.
    is_seen = parcel and parcel.note_withheld
    kept = (
        "" if is_seen else await read(context, Key(context.view.viewer, writing.code_field(kind)))
    )
    exchange = context.game.exchange
    is_due = exchange.date.instant <= context.now if exchange.date else not exchange.has_game
    at_once = kind is Kind.ORDINARY and (is_due or exchange.progress is not Progress.OPEN)
    key = (
        "field-code-now"
        if at_once and context.view.stage is not Stage.PLAY
        else f"field-code-{kind}"
    )
    field = text_field(say, key, "code", kept, limit=limits.CODE, long=True)
    await click.show_form(
        form(context, save(which, serial), title=say("button-code"), fields=[field])
    )


@controls.add("code-set", form=True)
async def save(click: ExchangeClick, which: OwnGift, serial: int) -> None:
    await writing.leave_code(click.actor, which.kind, serial, click.inputs.typed("code"))
    await click.show_secret(await click.say("saved"))
