"""The host's panel, which gathers what each feature offers."""

from collections.abc import Iterator, Sequence

from engine.table import Stage
from ui.core.click import Game
from ui.core.components import label_of, option, selects
from ui.core.context import Context
from ui.core.controls import MENU
from ui.core.layout import roster, status
from ui.core.messages import Message, Row
from ui.core.panels import Entry, Section, entry_buttons
from ui.core.text import Text, lines, paragraphs
from ui.host import big_screen, cohosts, in_play, settings
from ui.links import join_link

MAX_BUTTONS = 5


def host_panel(game: Game[object], context: Context[object], own: Section, note: Text) -> Message:
    view = context.view
    entries = [*cohosts.entries(context), *in_play.entries(context), *own.entries]
    if view.stage is not Stage.OVER:
        entries += _settings(game, context)
    elif game.screens.has_link(context.id):
        entries.append(Entry(big_screen.show_link(), emoji="📺", prominent=True))
    if view.stage is Stage.OVER and any(map(context.is_by_link, context.without_discord)):
        entries.append(Entry(join_link.show(), emoji="🔗"))
    text = paragraphs(
        note, _heading(context), status(context), own.text, join_link.for_the_host(context)
    )
    return Message(text, rows=_rows(context, entries))


def _settings(game: Game[object], context: Context[object]) -> Iterator[Entry]:
    view = context.view
    if game.rules.max_players > 1:
        yield Entry(join_link.show(), emoji="🔗")
    yield Entry(big_screen.show_link(), emoji="📺")
    if view.stage is Stage.LOBBY and game.has_turns:
        yield Entry(settings.computers(), emoji="🤖")
    yield Entry(settings.pace(), prominent=True)
    yield Entry(cohosts.choose(), emoji="🤝")
    if view.players and game.rules.max_players > 1:
        yield Entry(in_play.remove(), emoji="🚪")
    if not context.say.in_browser:
        yield Entry(settings.move(), emoji="🚚")
    yield Entry(in_play.end(), emoji="🛑")
    if view.removed and view.stage is Stage.LOBBY and not game.rules.handles_removed:
        yield Entry(in_play.let_back_in(), emoji="🔔")


def _rows(context: Context[object], entries: Sequence[Entry]) -> list[Row]:
    prominent = [one for one in entries if one.prominent][:MAX_BUTTONS]
    rest = [
        option(one.label or label_of(context, one.press), one.press.encoded, emoji=one.emoji)
        for one in entries
        if one not in prominent
    ]
    menu = selects(context, MENU, prompt=context.say("host-more"), options=rest)
    return [*entry_buttons(context, prominent), *menu]


def _heading(context: Context[object]) -> Text:
    say, view = context.say, context.view
    hosts = view.cohosts if view.host_gone else (view.host, *view.cohosts)
    asked = roster(context, view.asked_to_host, 200)
    return lines(
        say("host-panel", hosts=roster(context, hosts, 400)) if hosts else say("host-panel-vacant"),
        say("host-panel-asked", names=asked) if asked else "",
    )
