"""The form for wishes and the address, and the list of what the guests cannot receive."""

import re
from collections.abc import Iterator, Sequence

from engine.exchange import Kind, RefusalReason
from engine.exchange.text_keys import ADDRESS, RESTRICTIONS, WISH_PICTURES, WISHLIST, Key
from engine.exchange.todo import Todo
from engine.exchange.view import GuestView
from engine.table import Refusal
from service.errors import Problem, Refused
from service.limits import one_line
from service.use_cases import writing
from ui.core.caller import explain
from ui.core.components import button, form, photo_field, text_field
from ui.core.controls import Controls, Count
from ui.core.layout import pages
from ui.core.messages import Message
from ui.core.panels import Entry, confirmation
from ui.core.text import Text, inline, lines
from ui.exchange.wording import (
    ExchangeClick,
    ExchangeContext,
    back_to_secret,
    card,
    guest_view,
    read,
)

_LISTED_PER_PAGE = 900

controls = Controls()


def entries(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    if mine.needs_address or mine.takes_wishes or (mine.awaits_a_gift and mine.may_wrap):
        step = Todo.WISHLIST if Todo.WISHLIST in mine.todo else Todo.ADDRESS
        yield Entry(edit(), _title(context, mine), "📝", prominent=step in mine.todo, step=step)


def extras(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    if mine.wish_pictures:
        yield Entry(remove_pictures())


@controls.add("wishes")
async def edit(click: ExchangeClick) -> None:
    context = await click.context()
    say, mine, exchange = context.say, guest_view(context), context.game.exchange
    keys = {WISHLIST: "field-wishlist"} if mine.takes_wishes else {}
    if mine.needs_address:
        has_santas = Kind.ORDINARY in exchange.kinds
        keys[ADDRESS] = "field-address-santa" if has_santas else "field-address"
    if mine.awaits_a_gift:
        is_listed = exchange.has_game
        keys[RESTRICTIONS] = "field-restrictions-game" if is_listed else "field-restrictions"
    if not keys:
        raise Refused(Refusal(RefusalReason.ADDRESS_NOT_NEEDED))
    kept = {name: await read(context, Key(context.view.viewer, name)) for name in keys}
    fields = [
        text_field(say, key, name, kept[name], limit=writing.WISHES[name], long=True)
        for name, key in keys.items()
    ]
    if mine.takes_wishes and (room := len(WISH_PICTURES) - mine.wish_pictures):
        fields.append(photo_field(say, "field-wish-pictures", "pictures", most=room))
    await click.show_form(form(context, save(), title=_title(context, mine), fields=fields))


@controls.add("wishes-set", form=True)
async def save(click: ExchangeClick) -> None:
    """The words are saved before a picture is looked at, so a bad one loses nothing."""
    await writing.write_wishes(click.actor, click.inputs.typed_of(writing.WISHES))
    say, failures = await click.catalogue(), []
    for upload in click.inputs.uploads.get("pictures", ()):
        await click.caller.acknowledge()
        try:
            await writing.add_wish_picture(click.actor, upload)
        except Problem as problem:
            failures.append(say("wish-picture-refused", problem=explain(say, problem) or ""))
    await click.show_secret(lines(*dict.fromkeys(failures)) or say("saved"))


@controls.add("remove-pictures")
async def remove_pictures(click: ExchangeClick) -> None:
    context = await click.context()
    guest_view(context)
    question, label = context.say("remove-pictures-sure"), context.say("button-remove-pictures")
    await click.panel(confirmation(context, question, remove_pictures_now(), label))


@controls.add("remove-pictures-now")
async def remove_pictures_now(click: ExchangeClick) -> None:
    await writing.remove_wish_pictures(click.actor)
    await click.show_secret(await click.say("done"))


async def unwanted(context: ExchangeContext) -> list[Text]:
    """For the gifts of a game, in pages. Sorted and without repeats, it shows no author."""
    owners = [key.owner for key in guest_view(context).party_restrictions]
    typed = (await context.read(RESTRICTIONS, owners)).values() if owners else ()
    pieces = sorted(one_line(piece) for text in typed for piece in re.split(r"[;\n]|, ", text))
    items = {piece.casefold(): inline(piece) for piece in pieces if piece}
    found = pages((items[key] for key in sorted(items)), _LISTED_PER_PAGE, " · ")
    heading, goes_on = context.say("restrictions-of-all"), context.say("restrictions-go-on")
    return [
        lines(heading, page, goes_on if number < len(found) else "")
        for number, page in enumerate(found, 1)
    ]


def unwanted_entries(found: Sequence[Text]) -> list[Entry]:
    return [Entry(show_unwanted(1), emoji="🚫")] if len(found) > 1 else []


@controls.add("cannot-receive")
async def show_unwanted(click: ExchangeClick, page: Count) -> None:
    context = await click.context()
    found = await unwanted(context) or [context.say("nothing-changed")]
    more = [button(context, show_unwanted(page + 1))] if found[page + 1 :] else []
    shown = card(found[min(page, len(found) - 1)])
    await click.panel(Message(cards=[shown], rows=[[*more, back_to_secret(context)]]))


def _title(context: ExchangeContext, mine: GuestView) -> Text:
    return context.say("button-wishes" if mine.takes_wishes else "button-address")
