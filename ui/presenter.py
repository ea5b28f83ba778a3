"""What a kind of party must say about itself. The rest of a table is done for it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeAlias, TypeVar, cast

from msgspec.structs import replace

from engine.exchange.text_keys import PLAIN, THEME
from engine.table import (
    MAIN_ROOM,
    NOBODY,
    Announcement,
    DirectMessage,
    Line,
    Player,
    Reason,
    Refusal,
    Room,
    Rules,
    Stage,
    TableView,
    view,
    view_of_room,
)
from engine.table.events import (
    AskedToHost,
    Blocked,
    CameBack,
    HostGone,
    InvitedAgain,
    Left,
    LinkReplaced,
    Narrated,
    NewHost,
    Paused,
    Ping,
    PlayerRemoved,
    RemovalNotice,
    Resumed,
    RollCalled,
    Skipped,
    Started,
    TimedOut,
    WentAway,
)
from service.app import Service
from service.errors import Problem
from service.store.records import Record
from service.use_cases import hosting, members
from ui.art.svg import Drawing
from ui.core import panels
from ui.core.caller import Wording, permission_names
from ui.core.catalogue import STANDALONE, Catalogue, Catalogues
from ui.core.click import Click, Page, Website
from ui.core.context import Context
from ui.core.controls import Controls, Press, id_prefix
from ui.core.layout import only_for, pinging, room_label
from ui.core.messages import Button, ButtonStyle, Message
from ui.core.panels import Section, host_button
from ui.core.scenes import Scene
from ui.core.text import Text, lines, paragraphs
from ui.host import big_screen, cohosts, in_play, panel, settings
from ui.links import add_guests, care, invitations, join_link, own_link, own_mail
from ui.lobby import joining, narration, opening, roll_call, rooms
from ui.phone import Phone

V = TypeVar("V")
L = TypeVar("L", bound=Line)
A = TypeVar("A", bound=Announcement)
D = TypeVar("D", bound=DirectMessage)

SHARED_CONTROLS = Controls(
    panels.controls,
    big_screen.controls,
    cohosts.controls,
    in_play.controls,
    settings.controls,
    joining.controls,
    narration.controls,
    opening.controls,
    roll_call.controls,
    rooms.controls,
    care.controls,
    join_link.controls,
    own_link.controls,
    add_guests.controls,
    invitations.controls,
    own_mail.controls,
)


class Presenter(ABC, Generic[V, L, A, D]):
    """For a game with the view `V`, and its own lines `L`, announcements `A` and DMs `D`."""

    kind: str
    """Its key in `service.games.RULES`."""
    command: str
    """The slash command whose `board` and `end` reach this game."""
    controls = SHARED_CONTROLS
    phone: Phone[Any] = Phone()
    own_screen: Press | None = None
    """`My secret`, in a game that has it."""
    has_turns = True
    can_share_one_room = False
    """Whether a game that would split into rooms can also be started without."""
    table_words: Collection[str] = (
        "computer-names",
        *("button-join", "button-leave", "button-roll", "button-host"),
        *("button-again", "button-here", "button-my-room", "button-take-over"),
    )
    """The messages that stand on its table, and that a private reply may name."""

    def __init__(self, service: Service, catalogues: Catalogues, website: Website) -> None:
        self.service = service
        self.website = website
        self.screens = website.screens
        self.rules: Rules[Any, V] = service.games.rules[self.kind]
        self.busy: set[int] = set()
        """The parties and channels for which threads are being made, so that none is doubled."""
        self._catalogues = catalogues

    # What a game says

    @abstractmethod
    async def table(self, context: Context[V]) -> Message:
        """The table's message, in any stage."""

    def word_line(self, context: Context[V], line: L, place: int) -> Text:
        """One of the game's own lines as a sentence. `place` picks among its phrasings."""
        raise TypeError(f"{self.kind} has no lines of its own")

    async def word_announcement(self, context: Context[V], event: A) -> Sequence[Message]:
        """One of the game's own announcements, as one or more messages."""
        return ()

    async def word_dm(self, context: Context[V], dm: D) -> Message | None:
        """One of the game's own DMs, from its reader's context. None if it is out of date."""
        return None

    def word_mail(self, context: Context[V], dm: DirectMessage) -> tuple[str, Text]:
        """For a DM that goes by e-mail: the message that heads it, and more words. No secret."""
        return "mail-news", ""

    def host_section(self, context: Context[V]) -> Section:
        """The game's share of the host's panel."""
        return Section()

    @abstractmethod
    def title(self, context: Context[V]) -> str:
        """On one line."""

    def thread_name(self, context: Context[V], room: Room) -> str:
        return room_label(context, room)

    def takes_latecomers(self, context: Context[V]) -> bool:
        """Whether the table of a game in play has `Join`."""
        return False

    def takes_guests(self, context: Context[V]) -> bool:
        """Whether someone new could still join, or ask to."""
        stage = context.view.stage
        return stage is Stage.LOBBY or (stage is Stage.PLAY and self.takes_latecomers(context))

    def has_drawn(self, context: Context[V]) -> bool:
        return False

    def explain(self, context: Context[V], refusal: Refusal) -> Text:
        waiting = context.view.waiting
        if refusal.reason is Reason.NOT_YOUR_TURN and len(waiting) == 1:
            return context.say("refused-turn-of", name=context.name(waiting[0].player))
        if refusal.reason is Reason.NOT_PLAYING:
            return self._explain_to_an_onlooker(context)
        if refusal.reason is Reason.OVER and context.view.stage is not Stage.OVER:
            refusal = Refusal(Reason.NOT_NOW)  # there is no `Play again` yet
        return context.say(f"refused-{refusal.reason}", number=refusal.number)

    # On the big screen. Every context is a public one.

    @abstractmethod
    async def scene(self, context: Context[V]) -> Scene:
        """What the page shows of one room."""

    @staticmethod
    def drawings() -> Mapping[str, Drawing]:
        """The game's own, besides the common ones."""
        return {}

    async def photo(self, context: Context[V], number: int) -> bytes | None:
        """A JPEG that a scene refers to by this number."""
        return None

    # Contexts

    def wording(self, record: Record) -> Wording:
        applies = {STANDALONE: record.is_standalone, PLAIN: record.texts.get(THEME) == PLAIN}
        return Wording(record.language, tuple(name for name in applies if applies[name]))

    def catalogue(self, wording: Wording, *locales: str | None) -> Catalogue:
        """A reader's language, with the table's words for what they have to find on it."""
        reader = self._catalogues.choose(*locales, wording.table_language)
        table = self._catalogues.choose(wording.table_language or reader.language)
        if STANDALONE in wording.variants and not reader.in_browser:  # the big screen
            reader = reader.for_browser
        for name in (*wording.variants, self.kind):
            reader, table = reader.variant(name), table.variant(name)
        return reader.at_table(table, self.table_words)

    def context(
        self, record: Record, viewer: Player = NOBODY, *locales: str | None, moderator: bool = False
    ) -> Context[V]:
        """In the first of the `locales` that we speak. With a record alone, the channel's."""
        return self._context(record, view(self.rules, record.table, viewer, moderator), locales)

    def public_context(self, record: Record, room: Room, *locales: str | None) -> Context[V]:
        return self._context(record, view_of_room(self.rules, record.table, room), locales)

    def _context(
        self, record: Record, seen: TableView[V], locales: Sequence[str | None]
    ) -> Context[V]:
        say = self.catalogue(self.wording(record), *locales)
        return Context(self.service, record, seen, say, self.rules.readable(seen.game))

    # Private answers

    async def show_host_panel(
        self, click: Click[V], note: Text = "", page: Page | None = None
    ) -> None:
        context = await click.host_context()
        await click.panel(panel.host_panel(self, context, self.host_section(context), note, page))

    def host_card(self, context: Context[V], *, has_join_link: bool) -> panel.HostCard:
        return panel.host_card(self, context, self.host_section(context), has_join_link)

    async def show_own_screen(
        self, click: Click[V], note: Text = "", *, more: bool = False
    ) -> None:
        """`My secret`, in a game that has it."""
        await self.show_current_screen(click, note)

    async def show_current_screen(self, click: Click[V], note: Text) -> None:
        """A private copy of the caller's table, unless they may never have seen it."""
        record, own = await click.record(), await click.context()
        if not (click.on_table or own.view.hosting or own.view.viewer in own.view.players):
            raise Problem("problem-unknown-control")
        # A page has the table anyway, and for a ward its buttons would act for their carer.
        if own.say.in_browser or own.ward:
            await click.panel(Message(note))
            return
        table = await self.table(self.public_context(record, own.view.room, own.say.locale))
        await click.panel(replace(table, text=paragraphs(note, table.text)))

    async def refusal_message(self, click: Click[V], refusal: Refusal) -> Message:
        if refusal.reason is Reason.HOSTS_ONLY:
            await members.look_for_hosts(self.service, click.party_id)
            if way_in := cohosts.way_to_host(await click.context()):
                return way_in
        return Message(await click.explain(refusal))

    async def offer_to_erase(self, click: Click[V]) -> None:
        if not await hosting.may_erase(click.actor):
            raise Problem("problem-unreadable")
        say, press = await click.catalogue(), in_play.erase_unreadable()
        erase_id, label = (
            id_prefix(self.kind, click.party_id) + press.encoded,
            f"button-{press.verb}",
        )
        erase = Button(erase_id, say.plain(label), ButtonStyle.DANGER)
        await click.reply(Message(say("unreadable-erase"), rows=[[erase]]))

    def with_host_for_the_screen(self, context: Context[V], table: Message) -> Message:
        """For a game that has no `Host` once it is over: a live link must stay revocable."""
        if context.view.stage is not Stage.OVER or not self.screens.has_link(context.id):
            return table
        *rows, last = table.rows
        return replace(table, rows=[*rows, [*last, host_button(context)]])

    def _explain_to_an_onlooker(self, context: Context[V]) -> Text:
        say, seen = context.say, context.view
        if seen.stage is Stage.OVER:
            return say("onlooker-over")
        if seen.viewer in seen.removed and not self.rules.handles_removed:
            return say("onlooker-removed" if seen.started else "refused-removed")
        if seen.stage is Stage.LOBBY:
            return say("refused-not_playing")
        if not self.takes_latecomers(context):
            return say("onlooker-watching")
        return say("onlooker-may-join", channel=context.room_mention(MAIN_ROOM))

    # For delivery. The service decodes only the table's events and the game's own, hence the casts.

    def line(self, context: Context[V], line: Line, place: int) -> Text:
        match line:
            case WentAway(player):
                return context.say.one_of("line-went-away", place, name=context.name(player))
            case CameBack(player):
                return context.say.one_of("line-came-back", place, name=context.name(player))
            case Left(player):
                return context.say.one_of("line-left", place, name=context.name(player))
            case PlayerRemoved(player):
                return context.say("line-removed", name=context.name(player))
            case Skipped(player):
                return context.say("line-skipped", name=context.name(player))
            case TimedOut(player):
                return context.say("line-timed-out", name=context.name(player))
            case Paused():
                return context.say.one_of("line-paused", place)
            case Resumed():
                return context.say.one_of("line-resumed", place)
        return self.word_line(context, cast(L, line), place)

    async def announcement(self, context: Context[V], event: Announcement) -> Sequence[Message]:
        say, seen = context.say, context.view
        match event:
            case Ping(players):
                slow = [player for player in players if seen.waiting_for(player)]
                whose = care.whose_turn(context, slow)
                ping = only_for(context, slow, lines(say("nudge", link=context.link), whose))
                return [ping] if slow and not seen.pause else ()
            case RollCalled(players):
                call = pinging(context, players, say("roll-call"), [roll_call.answers(context)])
                return () if seen.present is None else [call]
            case Started(players):
                room = room_label(context, seen.room)
                text = say("started-in-room", room=room) if seen.room else say("started")
                return [only_for(context, players, text)] if any(map(context.user, players)) else ()
            case InvitedAgain(opened_by, players):
                text = say("again-invited", name=context.name(opened_by))
                return [pinging(context, players, text)] if seen.stage is Stage.LOBBY else ()
            case AskedToHost() | HostGone() | NewHost():
                return cohosts.announcement(context, event)
            case RemovalNotice(player):
                notice = only_for(context, [player], say("removal-notice"))
                return [care.about(context, player, notice)] if notice.pings else ()
            case LinkReplaced(host, player):
                by = context.name(host) if host else say("operator")
                text = say("link-replaced-news", host=by, name=context.name(player))
                return [Message(text)]
        return await self.word_announcement(context, cast(A, event))

    async def dm(
        self, context: Context[V], dm: DirectMessage, missing_permissions: Sequence[str] = ()
    ) -> Message | None:
        """`missing_permissions` are those that the front end lacks in the party's channel."""
        if isinstance(dm, Narrated):
            decode = partial(self.service.games.decode_event, self.kind)
            moves = (one for stored in dm.lines if isinstance(one := decode(stored.encode()), Line))
            told = (self.line(context, one, int(dm.at) + place) for place, one in enumerate(moves))
            return narration.word(context, dm, told)
        if not isinstance(dm, Blocked):
            message = await self.word_dm(context, cast(D, dm))
            return message and care.about(context, dm.to, message)
        key = "dm-no-permission" if missing_permissions else "dm-no-channel"
        names = permission_names(context.say, missing_permissions)
        return Message(
            context.say(key, link=context.channel_link, permissions=names, command=self.command)
        )


AnyPresenter: TypeAlias = Presenter[Any, Any, Any, Any]
