"""A member's own link, with which they use a guest's page as well as Discord."""

from collections.abc import Iterator

from engine.table import Reason, Refusal
from service.errors import Refused
from service.use_cases import links
from ui.core.click import AnyClick
from ui.core.context import Context
from ui.core.controls import Controls, Trait
from ui.core.messages import Message
from ui.core.panels import Entry, confirmation
from ui.core.text import CopyLink, lines, paragraphs
from ui.links import showing

controls = Controls()


def extras(context: Context[object]) -> Iterator[Entry]:
    if not (context.say.in_browser or context.ward):
        yield Entry(ask(), emoji="📱")


@controls.add("own-link", Trait.NEEDS_DISCORD)
async def ask(click: AnyClick) -> None:
    context = await click.context()
    if not context.view.viewer:
        raise Refused(Refusal(Reason.NOT_PLAYING))
    if links.own_link_of(await click.record(), click.actor.user):
        question, label = context.say("own-link-again"), context.say("button-replace-link")
        await click.panel(confirmation(context, question, make(), label))
    elif reach := showing.limited_reach(click, context):
        await click.panel(showing.reach_first(context, reach, make()))
    else:
        await make.handle(click)


@controls.add("own-link-now", Trait.NEEDS_DISCORD)
async def make(click: AnyClick) -> None:
    context = await click.context()
    await showing.require_listening(click)
    say, url = context.say, await showing.url_of(click, await links.make_own_link(click.actor))
    heading = lines(say("own-link-heading"), showing.limited_reach(click, context))
    link = CopyLink(url, name=say.plain("button-own-link"))
    text = paragraphs(heading, link, say("own-link-explained"))
    await click.panel(Message(text, pictures=[showing.code(context, url)]))
