"""A guest's page in an exchange. It says that there is something to read, and never what."""

from collections.abc import Iterator
from typing import Generic, TypeVar

from msgspec.structs import replace

from engine.exchange import Handover, HasExchange, Progress, Topic
from engine.exchange.text_keys import WELCOME
from engine.exchange.todo import Todo
from engine.exchange.view import GuestView
from engine.table import Stage
from ui.core.click import Game
from ui.core.components import button
from ui.core.context import Context
from ui.core.controls import Press
from ui.core.messages import ButtonStyle
from ui.core.panels import Entry
from ui.core.text import Text, lines, paragraphs, quote
from ui.exchange import wording
from ui.exchange.ending import souvenir
from ui.exchange.expenses import claims
from ui.exchange.post import codes, parcels, progress
from ui.exchange.wishes import wishlist
from ui.links import care
from ui.lobby import joining
from ui.phone import Home, Phone

V = TypeVar("V", bound=HasExchange)


class ExchangePhone(Phone[V], Generic[V]):
    banner = "banner-parcels"

    def preview(self, context: Context[V]) -> Text:
        say, view = context.say, context.view
        host = "" if view.host_gone else say("invitation-host", name=context.name(view.host))
        details = lines(wording.details(context, with_call=False), wording.will_reveal(context))
        welcome = quote(context.texts.get(WELCOME, ""))
        return paragraphs(lines(host, welcome), details, self.how_it_goes(context))

    def how_it_goes(self, context: Context[V]) -> Text:
        if context.game.exchange.drawn:
            return context.say("preview-drawn")
        reveals = context.game.exchange.reveals
        return context.say("secretsanta-invitation-reveal" if reveals else "secretsanta-invitation")

    def is_guest(self, context: Context[V]) -> bool:
        return context.game.exchange.mine is not None

    def news_count(self, context: Context[V]) -> int:
        return context.game.exchange.own_status.news_count

    def next_step(self, context: Context[V]) -> Text:
        if context.view.stage is Stage.PLAY:
            return ""
        say, exchange, mine = context.say, context.game.exchange, wording.guest_view(context)
        steps = [wording.todo(context, one) for one in mine.todo]
        steps += filter(None, [claims.next_step(context, mine)])
        news = say("home-news") if self._has_news(context) and Todo.READ not in mine.todo else ""
        to_do = lines(say("todo-heading"), *steps) if steps else ""
        is_awaited = any(one.is_coming for one in mine.incoming)
        nothing = say("ship-incoming" if is_awaited else "todo-nothing")
        undrawn = say("secret-not-drawn") if exchange.kinds and not exchange.drawn else ""
        code = say("home-code") if _has_a_code(mine) else ""
        revealed = say("home-revealed") if exchange.revealed else ""
        told = paragraphs(code or news, revealed, to_do) or nothing
        return paragraphs(told, undrawn, progress.own_warning(context))

    def entries(self, context: Context[V]) -> Iterator[Entry]:
        """The most pressing comes first, and stands out."""
        mine, main = wording.guest_view(context), ButtonStyle.PRIMARY
        in_play = context.view.stage is Stage.PLAY
        shortcuts = [] if in_play else list(self.shortcuts(context))
        is_marking = not shortcuts or shortcuts[0].press in (parcels.sent(), parcels.received())
        is_secret_first = Todo.READ in mine.todo or self._has_news(context) or is_marking
        is_secret_first |= _has_a_code(mine)
        style = main if is_secret_first and not in_play else ButtonStyle.PLAIN
        secret = Entry(wording.secret(), emoji="🤫", style=style)
        if is_secret_first:
            yield from (secret, *shortcuts)
        else:
            yield from (replace(shortcuts[0], style=main), *shortcuts[1:], secret)
        exchange = context.game.exchange
        if exchange.handover is Handover.IN_PERSON and exchange.kinds and not exchange.drawn:
            yield from care.extras(context)  # children come to such a party

    def shortcuts(self, context: Context[V]) -> Iterator[Entry]:
        """To what is still to be done."""
        mine = wording.guest_view(context)
        yield from (one for one in wishlist.entries(context, mine) if one.prominent)
        if Todo.SEND in mine.todo and Todo.READ not in mine.todo and not self._has_news(context):
            yield from (one for one in codes.entries(context, mine, seldom=False) if one.prominent)
            yield Entry(parcels.sent())
        if any(one.is_coming and one.sent for one in mine.incoming):
            yield Entry(parcels.received())

    def offers(self, context: Context[V], press: Press) -> bool:
        return press == souvenir.show() or super().offers(context, press)

    def why_outside(self, game: Game[object], context: Context[V]) -> Home:
        exchange = context.game.exchange
        if exchange.progress is Progress.CALLED_OFF:
            return Home(wording.news(context, [Topic.CALLED_OFF]), ())
        if exchange.own_status.asking:
            return Home(context.say("asked-to-join"), [button(context, joining.leave())])
        home = super().why_outside(game, context)
        removed = wording.news(context, [Topic.REMOVED]) if exchange.own_status.removed else ""
        if (
            exchange.region_sizes
            and not exchange.own_status.region
            and home.buttons
            and not removed
        ):
            pick = replace(home.buttons[0], label=context.say.plain("pick-region"))
            return Home(context.say("region-first"), [pick])
        return replace(home, text=removed or home.text)

    def _has_news(self, context: Context[V]) -> bool:
        return bool(wording.news(context, context.game.exchange.own_status.unseen))


def _has_a_code(mine: GuestView) -> bool:
    return any(one.by_code and one.received and not one.thanked for one in mine.incoming)
