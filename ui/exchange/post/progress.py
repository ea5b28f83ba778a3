"""What `My secret` and the DMs say of parcels on their way, and of thank-yous."""

from zlib import crc32

from engine.exchange.closing import KEPT_LONGER, MAX_EXTENSIONS
from engine.exchange.countdowns import DAYS_TO_ANSWER
from engine.exchange.state import POSTED, Status
from engine.exchange.text_keys import Key, ThanksKeys
from engine.exchange.view import GuestView, Incoming, Outgoing
from engine.table import DAY
from ui.core.messages import Picture
from ui.core.text import Text, Timestamp, inline, lines
from ui.exchange import wording
from ui.exchange.post import codes
from ui.exchange.wording import ExchangeContext, quoted


async def incoming(context: ExchangeContext, parcel: Incoming) -> Text:
    say = context.say
    state = "received" if parcel.received else "sent" if parcel.sent else "awaited"
    known = parcel.volunteer or parcel.sender or parcel.santa
    name = context.name(known) if known else ""
    if parcel.trouble:
        told = say(f"trouble-{parcel.trouble}", name=name, number=DAYS_TO_ANSWER)
        told = lines(say(f"trouble-about-{parcel.kind}"), told)
    elif parcel.extra:
        told = say(f"extra-{state}", name=name)
    elif parcel.replacement:
        told = say(f"replacement-{state}", name=name or say("your-santa"))
        told = wording.of_gift(context, parcel.kind, told)
    else:
        told = say(f"incoming-{parcel.kind}-{state}", name=name)
    if parcel.not_sent_after_all:
        told = lines(say(f"not-sent-after-all-{parcel.kind}"), told)
    santa = say("santa-is", name=context.name(parcel.santa)) if parcel.santa else ""
    return lines(
        await codes.delivered(context, parcel) or told,
        await _tracking(context, parcel.tracking),
        santa,
    )


async def outgoing(context: ExchangeContext, parcel: Outgoing) -> Text:
    """How far it has got."""
    if parcel.kind not in POSTED or parcel.closed:
        return ""
    say, name = context.say, context.name(parcel.to)
    status = "" if parcel.status is Status.PROMISED else say(f"parcel-{parcel.status}", name=name)
    if parcel.has_code:
        is_delivered = parcel.status is Status.RECEIVED
        status = say("code-delivered", name=name) if is_delivered else codes.waiting(context)
    known = say("parcel-revealed", name=name) if parcel.revealed else ""
    return lines(status, await _tracking(context, parcel.tracking), known, missed(context, parcel))


def missed(context: ExchangeContext, parcel: Outgoing) -> Text:
    if not parcel.remedies:
        return ""
    told = context.say("parcel-missed", name=context.name(parcel.to), number=DAYS_TO_ANSWER)
    return wording.of_gift(context, parcel.kind, told)


def written_off(context: ExchangeContext, mine: GuestView) -> Text:
    return lines(
        *(
            wording.of_gift(context, kind, context.say("parcel-lost", name=context.name(to)))
            for kind, to in mine.written_off
        )
    )


async def thanks(context: ExchangeContext, heading: Text, keys: ThanksKeys) -> Text:
    gift = await wording.read(context, keys.gift)
    return lines(
        heading,
        await quoted(context, keys.words),
        f"🎁 {inline(gift)}" if gift else "",
    )


async def photo(context: ExchangeContext, keys: ThanksKeys) -> Picture | None:
    owner, field = keys.photo
    kept = (await context.read_photos(field, [owner])).get(owner)
    if not kept:
        return None
    alt = context.say.plain("thanks-photo-alt", name=context.name(owner))
    return Picture(f"thanks-{crc32(kept):x}.jpg", alt, lambda: kept, quick=True)


def erasing(context: ExchangeContext, at: float, *, for_good: bool) -> Text:
    days = round(KEPT_LONGER / DAY)
    key = "erasing-for-good" if for_good else "erasing"
    return context.say(key, date=Timestamp(at, "day"), days=days, times=MAX_EXTENSIONS)


def own_warning(context: ExchangeContext) -> Text:
    own_status = context.game.exchange.own_status
    if own_status.erase_at is None:
        return ""
    return erasing(context, own_status.erase_at, for_good=not own_status.may_keep_longer)


async def _tracking(context: ExchangeContext, key: Key | None) -> Text:
    note = await quoted(context, key)
    return lines(context.say("tracking-is"), note) if note else ""
