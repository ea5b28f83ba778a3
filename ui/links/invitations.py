"""Invitations, each for one person: to copy, to print, or by mail."""

from collections.abc import Iterator, Mapping
from functools import partial

from engine.table import Player, Stage
from service import limits
from service.use_cases import links, mail
from ui.art import cards
from ui.core.click import AnyClick, Page
from ui.core.components import button, by_name, form, person_selects, text_field
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import roster
from ui.core.messages import Card, Message, Picture, Row
from ui.core.panels import Entry, back_button, confirmation
from ui.core.text import CopyLink, Text, bold, concat, lines, paragraphs
from ui.links import showing

_OFFERED = 100
_ROOM_FOR_NAMES = 300

controls = Controls()


def unused(context: Context[object]) -> Text:
    """For the host's next step."""
    say, number = context.say, len(context.not_yet_come)
    refused = roster(context, context.not_mailed, _ROOM_FOR_NAMES)
    return lines(
        say("invitations-unused", number=number) if number else "",
        say("invitations-refused", names=refused) if refused else "",
    )


def entries(context: Context[object]) -> Iterator[Entry]:
    if context.not_yet_come:
        yield Entry(show(), emoji="💌", prominent=True)


def row(context: Context[object]) -> Row:
    """Under `Join link`."""
    offered = (
        [button(context, invite(), emoji="💌")] if context.view.stage is not Stage.OVER else []
    )
    offered += [button(context, show())] if context.not_yet_come else []
    return [*offered, button(context, lost())] if _with_own_links(context) else offered


@controls.add("invitations")
async def show(click: AnyClick, *, note: Text = "") -> None:
    """A page has room for every link. In Discord they are a file, and a list to pick from."""
    await click.host_context()
    urls, context = await _urls(click), await click.context()
    say, players = context.say, by_name(context, urls)
    if not players:
        await click.show_panel(note or say("invitations-none"), Page.GUESTS)
        return
    named = [(context.name(one), urls[one]) for one in players]
    words = cards.Words(click.presenter.title(context), say.plain("card-scan"))
    printed = partial(cards.draw_cards, words, named)
    files = [Picture("invitations.pdf", say.plain("invitations-print"), printed, card=None)]
    own = [button(context, mail_again(), emoji="✉️")] if _may_mail_again(context) else []
    rows: list[Row] = [[*own, back_button(context, Page.GUESTS)]]
    heading = lines(say("invitations-heading"), showing.limited_reach(click, context))
    mailed = {*context.mailed} - {*context.not_mailed}
    by_mail = say("list-mailed", number=len(mailed)) if mailed else ""
    text = paragraphs(note, heading, lines(unused(context), by_mail), say("invitations-no-device"))
    if say.in_browser:
        each = (
            lines(concat(bold(name), " ✉️" if one in mailed else ""), CopyLink(url, name=name))
            for one, (name, url) in zip(players, named, strict=True)
        )
        await click.panel(Message(text, pictures=files))
        await click.reply(Message(cards=[Card(paragraphs(*each))], rows=rows))
        return
    listed = "".join(f"{name}: {url}\n" for name, url in named).encode
    files.append(Picture("invitations.txt", say.plain("button-invitations"), listed, card=None))
    one = person_selects(
        context, show_one(), prompt=say("invitations-whose"), players=players[:_OFFERED]
    )
    await click.panel(Message(text, rows=[*one, *rows], pictures=files))


@controls.add("invitation-of")
async def show_one(click: AnyClick) -> None:
    await click.host_context()
    if token := (await links.unused_invitations(click.actor)).get(click.inputs.picked):
        await _show_invitation(click, click.inputs.picked, token)
    else:
        await show.handle(click)


@controls.add("mail-again")
async def mail_again(click: AnyClick) -> None:
    context = await click.host_context()
    question = context.say("mail-again-sure", number=mail.MAX_INVITATIONS)
    label = context.say("button-mail-again")
    await click.panel(confirmation(context, question, mail_again_now(), label))


@controls.add("mail-again-now")
async def mail_again_now(click: AnyClick) -> None:
    sent = await mail.invite_once_more(click.actor)
    await show.handle(click, note=await click.say("mailed-again", number=sent))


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


async def _urls(click: AnyClick) -> Mapping[Player, str]:
    tokens = await links.unused_invitations(click.actor)
    return {player: await showing.url_of(click, token) for player, token in tokens.items()}


def _may_mail_again(context: Context[object]) -> bool:
    return context.sends_mail and bool(context.mailed)


def _with_own_links(context: Context[object]) -> list[Player]:
    players = (one for one in context.without_discord if not context.carer(one))
    return sorted(players, key=lambda one: one not in context.view.players)[:_OFFERED]
