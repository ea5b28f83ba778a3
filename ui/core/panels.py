"""What private panels are made of, and the ways back to the host's."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from engine.table import Action, Stage
from ui.core.click import AnyClick, Page
from ui.core.components import button
from ui.core.context import Context
from ui.core.controls import Controls, Press, Trait
from ui.core.messages import Button, ButtonStyle, Message, Picture, Row
from ui.core.text import Text

_BUTTONS_PER_ROW = 3
"""More wrap raggedly on a phone."""

_PAGES = {
    Page.GUESTS: ("button-guests", "👥"),
    Page.PARTY: ("button-party", "🎉"),
    Page.GAME: ("button-game", "🎲"),
    Page.PARTY_SETTINGS: ("button-settings", "⚙️"),
    Page.GAME_SETTINGS: ("button-settings", "⚙️"),
}

controls = Controls()


class Entry(Struct, frozen=True):
    """Something on a private panel."""

    press: Press
    label: Text | None = None
    emoji: str | None = None
    style: ButtonStyle = ButtonStyle.PLAIN
    prominent: bool = False
    """It is for now. It comes first, and on the host's panel stands on the first page."""
    page: Page | None = None
    """Where the host's panel has it at any time."""
    step: str = ""
    """The `Todo` that it sees to, under `My secret`."""
    awaited: bool = False
    """An answer that others wait for, for only a few days. It comes before all else."""


class Section(Struct, frozen=True):
    """A game's share of a private panel."""

    text: Text = ""
    entries: Sequence[Entry] = ()
    rows: Sequence[Row] = ()
    picture: Picture | None = None
    next_step: Text = ""
    """What its reader has to do now. The exchange puts it among its own next steps."""
    pages: Mapping[Page, Sequence[Text]] = {}
    """What the host's other pages say above their buttons, a card for each passage."""
    is_done: bool = False
    """The host's next step is `End`."""
    lasts_weeks: bool = False
    """Guests will need their pages on other days too."""
    more: Sequence[Entry] = ()
    """What `My secret` has under `More`."""


@controls.add("host")
async def host(click: AnyClick) -> None:
    await click.show_panel()


@controls.add("page")
async def show_page(click: AnyClick, page: Page) -> None:
    await click.show_panel(page=page)


def page_entry(context: Context[object], page: Page, within: Page | None = None) -> Entry:
    key, emoji = _PAGES[page]
    return Entry(show_page(page), context.say(key), emoji, page=within)


@controls.add("never-mind", Trait.FOR_OUTSIDERS)
async def never_mind(click: AnyClick) -> None:
    await click.tell("nothing-changed")


def host_button(context: Context[object]) -> Button:
    return button(context, host(), emoji="⚙️")


def back_button(context: Context[object], to: Press | Page | None = None) -> Button:
    """To the first page of the host's panel, unless another place is given."""
    to = show_page(to) if isinstance(to, Page) else to
    return button(context, to or host(), label=context.say("button-back"))


def confirmation(
    context: Context[object], question: Text, press: Press, label: Text | None = None
) -> Message:
    """The harmless button comes first, where a second tap is most likely to land."""
    sure = button(context, press, label=label, style=ButtonStyle.DANGER)
    return Message(question, rows=[[button(context, never_mind()), sure]])


def entry_buttons(
    context: Context[object], entries: Sequence[Entry], width: int = _BUTTONS_PER_ROW
) -> list[Row]:
    buttons = [
        button(context, one.press, label=one.label, style=one.style, emoji=one.emoji)
        for one in entries
    ]
    return [buttons[at : at + width] for at in range(0, len(buttons), width)]


async def act_and_show_panel(
    click: AnyClick, action: Action, key: str = "saved", page: Page | None = None
) -> None:
    await click.act(action)
    await click.record()  # the action may have changed how the party is spoken of
    await click.show_panel(await click.say(key), page)


async def act_and_show_either(click: AnyClick, action: Action) -> None:
    """For a control that is both on the table and on the panel. It redraws the one pressed."""
    await click.act(action)
    if not await click.show_table():
        await click.show_panel(await click.say("done"))


def next_in_play(context: Context[object], key: str, if_paused: str = "next-resume") -> Text:
    """The host's next step, if the game is in play. A pause for lack of permission ends itself."""
    view = context.view
    if view.stage is not Stage.PLAY or (view.pause and view.pause.blocked):
        return ""
    return context.say(if_paused if view.pause else key)
