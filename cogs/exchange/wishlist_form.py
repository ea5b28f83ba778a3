"""The form in which guests say what they wish for and where they live."""

from bot.tables import Refused
from cogs.exchange import controls, limits
from cogs.exchange.my_secret import show_secret
from cogs.exchange.wording import ExchangeClick, ExchangeContext, own_affairs, read
from cogs.table.control_ids import bare
from cogs.table.forms import form, text_field
from engine.exchange import Kind, Why
from engine.exchange.actions import Write
from engine.exchange.text_keys import ADDRESS, RESTRICTIONS, WISHLIST, Key
from engine.table import Refusal

_FIELDS = (
    (WISHLIST, limits.WISHLIST),
    (ADDRESS, limits.ADDRESS),
    (RESTRICTIONS, limits.RESTRICTIONS),
)


async def wishes(click: ExchangeClick) -> None:
    context = await click.context()
    say, me, mine = context.say, context.view.viewer, own_affairs(context)
    santa = Kind.ORDINARY in context.game.exchange.kinds
    keys = {
        WISHLIST: "field-wishlist" if mine.takes_wishes else "",
        ADDRESS: ("field-note-santa" if santa else "field-note") if mine.needs_address else "",
        RESTRICTIONS: _restrictions_field(context) if mine.needs_address else "",
    }
    fields = [
        text_field(say, keys[name], name, await read(context, Key(me, name)), most=most, long=True)
        for name, most in _FIELDS
        if keys[name]
    ]
    if not fields:
        raise Refused(Refusal(Why.ADDRESS_NOT_NEEDED))
    title = say("button-wishes" if mine.takes_wishes else "button-note")
    await click.show_form(form(context, controls.WishesSet(), title=title, fields=fields))


def _restrictions_field(context: ExchangeContext) -> str:
    return "field-restrictions-game" if context.game.exchange.has_game else "field-restrictions"


async def wishes_set(click: ExchangeClick) -> None:
    """Only what really changed is saved, since each change is news to somebody."""
    context = await click.context()
    own_affairs(context)
    changes = {}
    for name, most in _FIELDS:
        text = click.typed(name, most)
        if click.has_field(name) and text != await read(context, Key(context.view.viewer, name)):
            changes[name] = text
    written = {name: bool(text) for name, text in changes.items()}
    async with click.open() as session:
        me = await click.do(session, Write(*(written.get(name) for name, _ in _FIELDS)))
        for name, text in changes.items():
            session.write(me, name, text)
    await show_secret(click, context.say("saved"))


ROUTES = (bare(controls.Wishes, wishes), bare(controls.WishesSet, wishes_set))
