"""`Join link` on the host's panel: the link by which anyone can come."""

from engine.table import Stage
from service.use_cases import links
from ui.core.click import AnyClick, Page
from ui.core.components import button
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import roster
from ui.core.messages import Card, Message
from ui.core.panels import back_button, confirmation
from ui.core.text import CopyLink, Style, Text, inline, lines, paragraphs, styled
from ui.links import invitations, showing

_ROOM_FOR_NAMES = 700

controls = Controls()


def for_the_host(context: Context[object]) -> Text:
    number = sum(map(context.is_by_link, context.view.players))
    return (
        context.say("by-link-count", number=number) if number and not context.is_standalone else ""
    )


def to_pass_on(context: Context[object], title: Text) -> Text:
    """The same for all guests by link, so that it tells a host nothing about any of them."""
    players = [one for one in context.view.players if context.is_by_link(one)]
    readers = list(dict.fromkeys(context.carer(one) or one for one in players))
    if not readers:
        return ""
    heading = context.say("pass-on", names=roster(context, readers, _ROOM_FOR_NAMES))
    return lines(heading, styled(Style.QUOTE, context.say("pass-on-text", title=title)))


@controls.add("join-link")
async def show(click: AnyClick, *, note: Text = "") -> None:
    """Asking for it makes one, unless the host has yet to hear that few could open it."""
    context = await click.host_context()
    is_new = (await click.record()).join_token is None
    if context.view.stage is Stage.OVER:
        await _show_without_a_link(click, note)
    elif is_new and (reach := showing.limited_reach(click, context)):
        await click.panel(showing.reach_first(context, reach, show_now()))
    else:
        await show_now.handle(click, note=note)


@controls.add("join-link-now")
async def show_now(click: AnyClick, *, note: Text = "", replacing: bool = False) -> None:
    context = await click.host_context()
    await showing.require_listening(click)
    url = await showing.url_of(click, await links.open_join_link(click.actor, replacing=replacing))
    say, reach = context.say, showing.limited_reach(click, context)
    link = CopyLink(url, name=say.plain("button-join-link"))
    text = paragraphs(
        note, lines(say("join-link-heading"), reach), link, say("join-link-explained")
    )
    own = [
        button(context, replace_link(), label=say("button-replace-link")),
        button(context, close()),
    ]
    rows = [invitations.row(context), [*own, back_button(context, Page.GUESTS)]]
    cards = _pass_on_cards(click, context)
    await click.panel(Message(text, cards, rows, [showing.code(context, url)]))


@controls.add("replace-join-link")
async def replace_link(click: AnyClick) -> None:
    context = await click.host_context()
    question, label = context.say("join-link-replace-sure"), context.say("button-replace-link")
    await click.panel(confirmation(context, question, replace_now(), label))


@controls.add("replace-join-link-now")
async def replace_now(click: AnyClick) -> None:
    await show_now.handle(click, note=await click.say("screen-replaced"), replacing=True)


@controls.add("close-join-link")
async def close(click: AnyClick) -> None:
    context = await click.host_context()
    question, label = context.say("join-link-close-sure"), context.say("button-close-join-link")
    await click.panel(confirmation(context, question, close_now(), label))


@controls.add("close-join-link-now")
async def close_now(click: AnyClick) -> None:
    await links.close_join_link(click.actor)
    await _show_without_a_link(click, await click.say("join-link-closed"))


async def _show_without_a_link(click: AnyClick, note: Text) -> None:
    context = await click.host_context()
    text = paragraphs(note, context.say("join-link-heading"), context.say("join-link-none"))
    rows = [invitations.row(context), [back_button(context, Page.GUESTS)]]
    await click.panel(Message(text, _pass_on_cards(click, context), rows))


def _pass_on_cards(click: AnyClick, context: Context[object]) -> list[Card]:
    text = to_pass_on(context, inline(click.presenter.title(context)))
    return [Card(text)] if text else []
