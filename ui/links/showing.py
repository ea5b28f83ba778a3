"""Showing a link, but never before its reader knows who can open it."""

import logging
from functools import partial

from service.errors import Problem
from ui.art import qr
from ui.core.click import AnyClick, CannotListen, Website
from ui.core.components import button
from ui.core.context import Context
from ui.core.controls import Press
from ui.core.messages import ButtonStyle, Message, Picture
from ui.core.panels import never_mind
from ui.core.text import Text, paragraphs

log = logging.getLogger(__name__)


def limited_reach(click: AnyClick, context: Context[object]) -> Text:
    return reach_of(click.presenter.website, context)


def reach_of(website: Website, context: Context[object]) -> Text:
    return "" if website.reach == "anywhere" else context.say(f"reach-{website.reach}")


def reach_first(context: Context[object], reach: Text, then: Press) -> Message:
    anyway = button(
        context, then, label=context.say("button-show-anyway"), style=ButtonStyle.PRIMARY
    )
    text = paragraphs(reach, context.say("reach-advice"))
    return Message(text, rows=[[button(context, never_mind()), anyway]])


async def url_of(click: AnyClick, token: str) -> str:
    try:
        return await click.presenter.website.url(token)
    except CannotListen as problem:
        log.warning("Someone asked for a link. %s", problem)
        raise Problem("links-cannot-listen", port=str(problem.port)) from None


async def require_listening(click: AnyClick) -> None:
    """Before making a link that is shown only once."""
    await url_of(click, "")


def code(context: Context[object], url: str) -> Picture:
    return Picture("link.png", context.say.plain("qr-alt"), partial(qr.png, url), card=None)
