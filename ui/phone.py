"""What a guest's page shows without being asked. A name that was drawn is never part of it."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.table import Stage
from ui.core.click import Game
from ui.core.components import button, control_id
from ui.core.context import Context
from ui.core.controls import ControlId, Press
from ui.core.layout import status
from ui.core.messages import Button, ButtonStyle, Message, Row
from ui.core.panels import Entry, entry_buttons, host_button
from ui.core.text import Text, paragraphs
from ui.host import cohosts
from ui.links import care, own_mail
from ui.lobby import joining, opening, roll_call

V = TypeVar("V")


class Home(Struct, frozen=True):
    """What one person has to do now."""

    text: Text
    buttons: Sequence[Button]
    more: Sequence[Button] = ()
    """Those that are seldom needed."""
    is_called: bool = False
    """Others are waiting for their answer."""


class Held(Struct, frozen=True):
    """A wish or an opened gift, which only its holder sees."""

    number: int
    label: str
    inside: Message | None = None


class Phone(Generic[V]):
    """Each game overrides what it has more to say on."""

    banner = "banner-well"
    """One of the presenter's drawings."""

    def preview(self, context: Context[V]) -> Text:
        """The invitation for whoever has a link to it: no guest's name, and no call's link."""
        return ""

    def is_guest(self, context: Context[V]) -> bool:
        return context.view.viewer in context.view.players

    def is_inside(self, context: Context[V]) -> bool:
        """Whether the viewer may see what the party's channel does."""
        return context.view.hosting or self.is_guest(context)

    async def turn(self, context: Context[V]) -> Message:
        """What the viewer is asked, while the game waits for them."""
        return Message()

    async def held(self, context: Context[V]) -> Sequence[Held]:
        return ()

    def stamp(self, context: Context[V]) -> object:
        """Of a public context. In play, what a page shows changes only with this or its turn."""
        return None

    def news_count(self, context: Context[V]) -> int:
        """It rises when the viewer's private screen has something new."""
        return 0

    def next_step(self, context: Context[V]) -> Text:
        """For a guest."""
        return context.say("home-waiting") if context.view.stage is Stage.LOBBY else ""

    def entries(self, context: Context[V]) -> Iterable[Entry]:
        """A guest's, before those that the table has."""
        return ()

    def offers(self, context: Context[V], press: Press) -> bool:
        """Whether this one of the table's buttons is of use to a guest just now."""
        return press == opening.again() and not context.ward

    def why_outside(self, game: Game[object], context: Context[V]) -> Home:
        say, view = context.say, context.view
        if view.viewer in view.removed and not game.rules.handles_removed:
            return Home(
                say("onlooker-removed" if view.stage is Stage.OVER else "refused-removed"), ()
            )
        if not game.takes_guests(context):
            return Home(status(context) or say("onlooker-over"), ())
        join = button(context, joining.take_seat(), style=ButtonStyle.SUCCESS)
        return Home(say("home-outside"), [join])

    def home(self, game: Game[object], context: Context[V], table: Sequence[Row]) -> Home:
        """`table` has the buttons of the table's message, unless the game is in play."""
        view, is_guest = context.view, self.is_guest(context)
        own = self._as_a_guest(context) if is_guest else self.why_outside(game, context)
        buttons, text = [*own.buttons], own.text
        for shown in (one for row in table for one in row if isinstance(one, Button)):
            found = ControlId.parse(shown.id)
            if found and self.is_inside(context) and self.offers(context, found.press):
                buttons.append(replace(shown, id=control_id(context, found.press)))
        if view.hosting:
            buttons.append(host_button(context))
        elif not context.ward and (asked := cohosts.way_to_host(context)):
            text = paragraphs(text, asked.text)
            buttons += [one for row in asked.rows for one in row if isinstance(one, Button)]
        distinct = {one.id: one for one in reversed(buttons)}
        buttons = [distinct[key] for key in dict.fromkeys(one.id for one in buttons)]
        more = _buttons(context, (*care.entries(context), *own_mail.extras(context)))
        more += (one for one in own.more if one.id not in distinct)
        return replace(own, text=text, buttons=buttons, more=more)

    def _as_a_guest(self, context: Context[V]) -> Home:
        view, text, entries = context.view, self.next_step(context), [*self.entries(context)]
        if is_called := view.viewer in view.missing:
            text = context.say("roll-call")
            entries = [Entry(roll_call.here(), emoji="🙋", style=ButtonStyle.SUCCESS)]
        elif view.viewer in view.away:
            text = context.say("home-away")
            entries.insert(0, Entry(roll_call.im_back(), style=ButtonStyle.SUCCESS))
        more = [*care.extras(context)]
        if view.stage is not Stage.OVER:
            more.append(Entry(joining.leave()))
        return Home(text, _buttons(context, entries), _buttons(context, more), is_called)


def _buttons(context: Context[object], entries: Iterable[Entry]) -> list[Button]:
    rows = entry_buttons(context, list(entries))
    return [one for row in rows for one in row if isinstance(one, Button)]
