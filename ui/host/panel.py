"""The host's panel. It opens with the next step, and has all else behind three buttons."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from engine.table import Stage
from ui.core.click import Game, Page
from ui.core.components import button
from ui.core.context import Context
from ui.core.layout import guest_list, roster, status
from ui.core.messages import Button, Card, Message
from ui.core.panels import Entry, Section, entry_buttons, host, page_entry, show_page
from ui.core.text import Text, lines, paragraphs, subheading
from ui.host import big_screen, cohosts, in_play, settings
from ui.links import add_guests, invitations, join_link, showing

MAX_NEXT_STEPS = 4
_BUTTONS_PER_ROW = 2
"""Their labels are long."""
_ROOM_FOR_NAMES = 3500
_BEHIND = {Page.PARTY_SETTINGS: Page.PARTY, Page.GAME_SETTINGS: Page.GAME}


class HostCard(Struct, frozen=True):
    """What a host's own page shows unasked, before and after play."""

    text: Text
    buttons: Sequence[Button]
    reach: Text
    """Who can open the join link, if not everyone can."""
    invitation: str
    """To paste into a chat, before the join link. Empty if that should not be shown."""
    call: str
    """To paste when there is no more joining, and there may be news."""


def host_panel(
    game: Game[object], context: Context[object], own: Section, note: Text, page: Page | None
) -> Message:
    entries = _entries(game, context, own)
    if page is not None:
        return _page(context, own, [one for one in entries if one.page is page], note, page)
    now = [one for one in entries if one.prominent][:MAX_NEXT_STEPS]
    used = {one.page for one in entries}
    pages = [page_entry(context, one) for one in Page if one in used and one not in _BEHIND]
    text = paragraphs(note, _heading(context), status(context), _next_step(game, context, own))
    rows = [*entry_buttons(context, now, _BUTTONS_PER_ROW), *entry_buttons(context, pages)]
    return Message(text, rows=rows)


def host_card(
    game: Game[object], context: Context[object], own: Section, has_join_link: bool
) -> HostCard:
    say, title = context.say, game.title(context)
    at_hand = [big_screen.show_link()] if game.has_turns else []
    at_hand += [] if game.has_drawn(context) else [add_guests.ask()]
    entries = _entries(game, context, own)
    shown = [one for one in entries if one.prominent and one.press != host()][:MAX_NEXT_STEPS]
    shown += [one for one in entries if one.press in at_hand and one not in shown]
    buttons = [
        button(context, one.press, label=one.label, style=one.style, emoji=one.emoji)
        for one in shown
    ]
    invites = has_join_link and game.takes_guests(context)
    return HostCard(
        _next_step(game, context, own),
        buttons,
        showing.reach_of(game.website, context) if invites else "",
        say.plain("paste-invitation", title=title) if invites else "",
        say.plain("pass-on-text", title=title) if game.has_drawn(context) else "",
    )


def _entries(game: Game[object], context: Context[object], own: Section) -> list[Entry]:
    first = (*cohosts.entries(context), *in_play.entries(context), *_links(game, context))
    return [*first, *own.entries, *invitations.entries(context), *_shared(game, context, own)]


def _next_step(game: Game[object], context: Context[object], own: Section) -> Text:
    is_by_link = context.is_standalone or any(map(context.is_by_link, context.view.players))
    is_fleeting = not game.website.is_lasting and game.website.reach != "computer"
    warning = is_by_link and own.lasts_weeks and is_fleeting
    return paragraphs(
        own.text, invitations.unused(context), context.say("links-will-not-last") if warning else ""
    )


def _page(
    context: Context[object], own: Section, entries: Sequence[Entry], note: Text, page: Page
) -> Message:
    say, named, passages = context.say, page_entry(context, page), own.pages.get(page, ())
    if page is Page.GUESTS:
        everyone = [guest_list(context, context.view.players, _ROOM_FOR_NAMES)]
        passages = [*(passages or everyone), join_link.for_the_host(context)]
    back = Entry(show_page(_BEHIND[page]) if page in _BEHIND else host(), say("button-back"))
    text = paragraphs(note, subheading(f"{named.emoji} ", named.label or ""))
    rows = entry_buttons(context, [*entries, back], _BUTTONS_PER_ROW)
    return Message(text, [Card(one) for one in passages if one], rows)


def _links(game: Game[object], context: Context[object]) -> Iterator[Entry]:
    is_open = context.view.stage is not Stage.OVER and game.rules.max_players > 1
    if is_open or any(map(context.is_by_link, context.without_discord)):
        yield Entry(join_link.show(), emoji="🔗", page=Page.GUESTS)
    if is_open and game.takes_guests(context):
        yield Entry(add_guests.ask(), emoji="📋", page=Page.GUESTS)


def _shared(game: Game[object], context: Context[object], own: Section) -> Iterator[Entry]:
    view, has_guests = context.view, game.rules.max_players > 1
    if view.stage is Stage.OVER:
        if game.screens.has_link(context.id):
            yield Entry(big_screen.show_link(), emoji="📺", page=Page.PARTY)
        return
    if view.players and has_guests:
        yield Entry(in_play.remove(), emoji="🚪", page=Page.GUESTS)
    if view.removed and view.stage is Stage.LOBBY and not game.rules.handles_removed:
        yield Entry(in_play.let_back_in(), emoji="🔔", page=Page.GUESTS)
    yield Entry(cohosts.choose(), emoji="🤝", page=Page.PARTY)
    if view.stage is Stage.LOBBY and game.has_turns:
        yield Entry(settings.computers(), emoji="🤖", page=Page.GAME)
    yield Entry(
        big_screen.show_link(), emoji="📺", page=Page.GAME if game.has_turns else Page.PARTY
    )
    has_party_settings = any(one.page is Page.PARTY_SETTINGS for one in own.entries)
    yield settings.theme_entry(context, Page.PARTY_SETTINGS if has_party_settings else Page.PARTY)
    if not game.has_turns:
        yield Entry(settings.pace(), emoji="🌐", page=Page.PARTY_SETTINGS)
    elif any(one.page is Page.GAME_SETTINGS for one in own.entries):
        yield page_entry(context, Page.GAME_SETTINGS, within=Page.GAME)
        yield Entry(settings.pace(), emoji="⏱️", page=Page.GAME_SETTINGS)
    else:
        yield Entry(settings.pace(), emoji="⏱️", page=Page.GAME)
    if not context.say.in_browser:
        yield Entry(settings.move(), emoji="🚚", page=Page.PARTY)
    yield Entry(in_play.end(), emoji="🛑", prominent=own.is_done, page=Page.PARTY)


def _heading(context: Context[object]) -> Text:
    say, view = context.say, context.view
    hosts = view.cohosts if view.host_gone else (view.host, *view.cohosts)
    asked = roster(context, view.asked_to_host, 200)
    return lines(
        say("host-panel", hosts=roster(context, hosts, 400)) if hosts else say("host-panel-vacant"),
        say("host-panel-asked", names=asked) if asked else "",
    )
