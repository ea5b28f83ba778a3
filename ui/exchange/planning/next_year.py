"""Taking over an earlier party's households, regions and settings; and rehearsing this one."""

from msgspec.structs import replace

from engine.exchange import Household, Progress
from engine.exchange.text_keys import THEME
from service.errors import Problem
from service.use_cases import opening, planning
from ui.core.click import Page
from ui.core.components import button
from ui.core.controls import Controls, Trait
from ui.core.messages import ButtonStyle, Message
from ui.core.panels import back_button
from ui.core.text import ChannelName, Text, clip, concat, inline, join
from ui.exchange import wording
from ui.exchange.wording import ExchangeClick
from ui.lobby.opening import find_in_server, posting_new

_SHOWN_OF_A_TEXT = 80

controls = Controls()


async def offer(click: ExchangeClick) -> Message | None:
    """None if the last party has nothing that this one lacks."""
    context = await click.context()
    exchange, say = context.game.exchange, context.say
    if exchange.drawn or exchange.rehearsal or exchange.progress is not Progress.OPEN:
        return None
    if (last := await planning.last_setup(click.actor)) is None:
        return None
    exclusions = exchange.hosting.exclusions if exchange.hosting else ()
    has_households = any(isinstance(one, Household) for one in exclusions)
    parts: list[Text] = []
    if last.households and not has_households:
        parts.append(say("reuse-households", number=len(last.households)))
    for field, text in last.texts.items():
        if field == THEME and not context.is_plain:
            parts.append(say("button-theme-plain"))
        elif field not in context.texts:
            parts.append(concat(say(f"field-{field}"), ": ", clip(inline(text), _SHOWN_OF_A_TEXT)))
    if planning.missing_settings(click.service, await click.record(), last):
        parts.append(say("reuse-settings"))
    take = button(context, reuse(), style=ButtonStyle.PRIMARY, emoji="♻️")
    return Message(say("reuse-offer", text=join(" · ", parts)), rows=[[take]]) if parts else None


@controls.add("last-time")
async def show(click: ExchangeClick) -> None:
    context = await click.host_context()
    found = await offer(click) or Message(context.say("reuse-nothing"))
    await click.panel(replace(found, rows=[*found.rows, [back_button(context, Page.PARTY)]]))


@controls.add("reuse")
async def reuse(click: ExchangeClick) -> None:
    await planning.reuse_last_setup(click.actor)
    await click.show_panel((await click.context()).say("reused"))


@controls.add("rehearse", Trait.NEEDS_DISCORD)
async def rehearse(click: ExchangeClick) -> None:
    context, presenter = await click.host_context(), click.presenter
    for other in await find_in_server(click.caller, presenter):
        its = await other.context()
        if its.game.exchange.rehearsal and its.user(its.view.host) == click.actor.user:
            await click.tell("rehearsal-open", thread=ChannelName(its.channel))
            return
    home = click.channels.thread_home()
    if home and home.missing_permissions:
        raise Problem("rehearsal-no-permission", permissions=home.missing_permissions)
    await opening.require_capacity(click.actor)
    name = context.say.plain("rehearsal-title", title=wording.plain_title(context))
    if (thread := await click.channels.create_thread(home, name) if home else None) is None:
        raise Problem("rehearsal-no-thread")
    async with posting_new(click.caller, presenter, thread) as new:
        await opening.rehearse(new.actor, click.party_id, thread)
    await click.tell("rehearsal-open", thread=ChannelName(thread))
