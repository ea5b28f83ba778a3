"""`Big screen` on the host's panel: the private link, and replacing it."""

import logging

from engine.table import Stage
from ui.core.click import AnyClick, CannotListen
from ui.core.components import button
from ui.core.controls import Controls
from ui.core.messages import Message
from ui.core.panels import back_button, confirmation
from ui.core.text import Link, paragraphs

log = logging.getLogger(__name__)

controls = Controls()


@controls.add("big-screen")
async def show_link(click: AnyClick, *, replacing: bool = False) -> None:
    context, screens = await click.host_context(), click.presenter.screens
    say, back = context.say, back_button(context)
    if context.view.stage is Stage.OVER and not screens.has_link(context.id):
        await click.panel(Message(say("screen-no-link"), rows=[[back]]))
        return
    if replacing:
        await screens.replace_link(context.id)
    told = [say("screen-replaced") if replacing else ""]
    try:
        told.append(say("screen-link", link=Link(await screens.link(context.id))))
        told += [
            say("screen-local") if click.presenter.website.reach == "computer" else "",
            say("screen-private"),
        ]
    except CannotListen as problem:
        log.warning("A host asked for a big screen. %s", problem)
        key = "screen-port-busy" if problem.busy else "screen-cannot-listen"
        told.append(say(key, port=str(problem.port)))
    row = [back, button(context, replace_link())] if screens.has_link(context.id) else [back]
    await click.panel(Message(paragraphs(*told), rows=[row]))


@controls.add("replace-link")
async def replace_link(click: AnyClick) -> None:
    context = await click.host_context()
    question, label = context.say("screen-replace-sure"), context.say("button-replace-link")
    await click.panel(confirmation(context, question, replace_link_now(), label))


@controls.add("replace-link-now")
async def replace_link_now(click: AnyClick) -> None:
    await show_link.handle(click, replacing=True)
