"""`Big screen` on the host's panel: the private link, and replacing it."""

import logging

from bot.render.draft import Draft
from bot.web import CannotListen
from cogs.table import controls
from cogs.table.click import Click
from cogs.table.components import back_button, button, confirmation
from cogs.table.control_ids import bare
from cogs.table.layout import paragraphs
from engine.table import Stage

log = logging.getLogger(__name__)


async def show_link(click: Click[object], *, replace: bool = False) -> None:
    context, screens = await click.host_context(), click.service.screens
    say, back = context.say, back_button(context)
    if context.view.stage is Stage.OVER and not screens.has_link(context.id):
        await click.panel(Draft(say("screen-no-link"), rows=[[back]]))
        return
    if replace:
        await screens.replace_link(context.id)
    replaced = say("screen-replaced") if replace else ""
    replace_button = button(context, controls.ReplaceLink())
    try:
        link = await screens.link(context.id)
    except CannotListen as problem:
        log.warning("A host asked for a big screen. %s", problem)
        key = "screen-port-busy" if problem.busy else "screen-cannot-listen"
        row = [back, replace_button] if screens.has_link(context.id) else [back]
        await click.panel(Draft(paragraphs(replaced, say(key, port=str(problem.port))), rows=[row]))
        return
    text = paragraphs(
        replaced,
        say("screen-link", link=f"<{link}>"),  # in brackets, Discord does not fetch a preview
        say("screen-local") if screens.settings.is_local else "",
        say("screen-private"),
    )
    await click.panel(Draft(text, rows=[[back, replace_button]]))


async def replace_link(click: Click[object]) -> None:
    context = await click.host_context()
    question, label = context.say("screen-replace-sure"), context.say("button-replace-link")
    await click.panel(confirmation(context, question, controls.ReplaceLinkNow(), label))


async def replace_link_now(click: Click[object]) -> None:
    await show_link(click, replace=True)


ROUTES = (
    bare(controls.BigScreen, show_link),
    bare(controls.ReplaceLink, replace_link),
    bare(controls.ReplaceLinkNow, replace_link_now),
)
