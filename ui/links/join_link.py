"""`Join link` on the host's panel: the link for anyone, and invitations for one person."""

from engine.table import Player, Stage
from service import limits
from service.use_cases import links
from ui.core.click import AnyClick, Page
from ui.core.components import button, form, person_selects, text_field
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import roster
from ui.core.messages import Card, Message, Row
from ui.core.panels import back_button, confirmation
from ui.core.text import CopyLink, Style, Text, inline, lines, paragraphs, styled
from ui.links import showing

_ROOM_FOR_NAMES = 700
_OFFERED = 100

controls = Controls()


def for_the_host(context: Context[object]) -> Text:
    number = sum(map(context.is_by_link, context.view.players))
    return context.say("by-link-count", number=number) if number else ""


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
    rows = [_invitations(context), [*own, back_button(context, Page.GUESTS)]]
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


@controls.add("invite-one")
async def invite(click: AnyClick) -> None:
    context = await click.host_context()
    say = context.say
    name = text_field(say, "field-invited-name", "name", limit=limits.NAME, required=True)
    await click.show_form(
        form(context, invite_set(), title=say("button-invite-one"), fields=[name])
    )


@controls.add("invite-one-set", form=True)
async def invite_set(click: AnyClick) -> None:
    await click.host_context()
    await showing.require_listening(click)
    await _show_invitation(click, *await links.invite(click.actor, click.inputs.typed("name")))


@controls.add("lost-link")
async def lost(click: AnyClick) -> None:
    context = await click.host_context()
    say, players = context.say, _with_own_links(context)
    rows = person_selects(context, lost_whose(), prompt=say("lost-link-whose"), players=players)
    await click.panel(
        Message(say("lost-link-explained"), rows=[*rows, [back_button(context, Page.GUESTS)]])
    )


@controls.add("lost-link-whose")
async def lost_whose(click: AnyClick) -> None:
    context, player = await click.host_context(), click.inputs.picked
    question = context.say("lost-link-sure", name=context.name(player))
    await click.panel(confirmation(context, question, invite_again(player)))


@controls.add("invite-again")
async def invite_again(click: AnyClick, player: Player) -> None:
    await click.host_context()
    await showing.require_listening(click)
    await _show_invitation(click, player, await links.invite_again(click.actor, player))


async def _show_invitation(click: AnyClick, player: Player, token: str) -> None:
    context, url = await click.context(), await showing.url_of(click, token)
    say, name = context.say, context.name(player)
    heading = lines(say("invitation-for", name=name), showing.limited_reach(click, context))
    link = CopyLink(url, name=say.plain("invitation-link"))
    text = paragraphs(heading, link, say("invitation-for-explained", name=name))
    rows = [[back_button(context, Page.GUESTS)]]
    await click.panel(Message(text, rows=rows, pictures=[showing.code(context, url)]))


async def _show_without_a_link(click: AnyClick, note: Text) -> None:
    context = await click.host_context()
    text = paragraphs(note, context.say("join-link-heading"), context.say("join-link-none"))
    rows = [_invitations(context), [back_button(context, Page.GUESTS)]]
    await click.panel(Message(text, _pass_on_cards(click, context), rows))


def _pass_on_cards(click: AnyClick, context: Context[object]) -> list[Card]:
    text = to_pass_on(context, inline(click.presenter.title(context)))
    return [Card(text)] if text else []


def _invitations(context: Context[object]) -> Row:
    new = [button(context, invite(), emoji="💌")] if context.view.stage is not Stage.OVER else []
    return [*new, button(context, lost())] if _with_own_links(context) else new


def _with_own_links(context: Context[object]) -> list[Player]:
    players = (one for one in context.without_discord if not context.carer(one))
    return sorted(players, key=lambda one: one not in context.view.players)[:_OFFERED]
