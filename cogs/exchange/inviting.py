"""Inviting a role or people by name. None of it sends a DM."""

from typing import Any

import discord

from bot.render.draft import Draft, Row
from bot.tables import Session
from cogs.exchange import controls, wording
from cogs.exchange.wording import ExchangeClick, ExchangeContext, hosts_affairs
from cogs.table.components import address, back_button, button, by_name, join_button
from cogs.table.control_ids import bare
from cogs.table.layout import lines, paragraphs, pinging, roster
from cogs.table.responder import Problem, Responder
from engine.exchange import events
from engine.exchange.actions import Invite, InviteRole, NudgeInvited
from engine.exchange.text_keys import ROLE
from engine.table import NOBODY

_PICKED_AT_ONCE = 25
_ROOM_FOR_NAMES = 2800


async def show_invited(click: ExchangeClick, note: str = "") -> None:
    context = await click.host_context()
    say, hosting = context.say, hosts_affairs(context)
    groups = {"who-has-not-answered": hosting.unanswered, "who-cannot-come": hosting.declined}
    listed = [
        lines(say(key, number=len(some)), roster(context, by_name(context, some), _ROOM_FOR_NAMES))
        for key, some in groups.items()
        if some
    ]
    people: discord.ui.UserSelect[Any] = discord.ui.UserSelect(
        custom_id=address(context, controls.InviteWhom()),
        placeholder=say("pick-invite-whom"),
        max_values=_PICKED_AT_ONCE,
    )
    role: discord.ui.RoleSelect[Any] = discord.ui.RoleSelect(
        custom_id=address(context, controls.InviteRole()), placeholder=say("pick-invite-role")
    )
    nudge = button(context, controls.NudgeInvited(), disabled=not hosting.unanswered)
    rows: list[Row] = [
        [people],
        [] if ROLE in context.texts else [role],
        [nudge, back_button(context)],
    ]
    await click.panel(Draft(paragraphs(note, say("invite-heading")), wording.cards(listed), rows))


async def invite_whom(click: ExchangeClick) -> None:
    context = await click.host_context()
    if not click.picked_people:
        raise Problem("invite-no-bots")
    async with click.open() as session:
        await click.do(session, Invite(tuple(map(session.register, click.picked_people))))
    await show_invited(click, context.say("invited"))


async def invite_role(click: ExchangeClick) -> None:
    context, guild = await click.host_context(), click.interaction.guild
    role = guild.get_role(click.picked) if guild else None
    # The ping goes to the party's channel, where the host's rights may be other than here.
    objection = objection_to(click, role) if click.channel == context.channel else "role-not-yours"
    if role and not objection:
        async with click.open() as session:
            if ROLE in session.record.texts:
                objection = "role-once"
            else:
                await ping_role(click, session, role)
    await show_invited(click, context.say(objection or "invited"))


def objection_to(responder: Responder, role: discord.Role | None) -> str:
    """The message that says why this role is not pinged, if it is not."""
    if role and role.mentionable and not role.is_default():
        return ""
    if role is None or not responder.interaction.permissions.mention_everyone:
        return "role-not-yours"
    return "" if responder.interaction.app_permissions.mention_everyone else "role-not-mine"


async def ping_role(click: ExchangeClick, session: Session, role: discord.Role) -> None:
    await click.do(session, InviteRole())
    session.write(NOBODY, ROLE, str(role.id))


async def nudge(click: ExchangeClick) -> None:
    await click.act(NudgeInvited())
    await show_invited(click, (await click.catalogue())("nudged"))


def role_invited(context: ExchangeContext) -> list[Draft]:
    role = int(context.texts[ROLE])
    everyone = role == context.guild
    text = lines("@everyone" if everyone else f"<@&{role}>", _invitation(context, "invite-ping"))
    pinged = None if everyone else role
    return [Draft(text, rows=_answers(context), pings_role=pinged, pings_everyone=everyone)]


def invited(context: ExchangeContext, event: events.Invited) -> list[Draft]:
    text = _invitation(context, "invite-nudge" if event.again else "invite-ping")
    return pinging(context, event.players, text, _answers(context))


def _invitation(context: ExchangeContext, key: str) -> str:
    told = context.say(key, name=context.name(context.view.host), title=wording.title(context))
    return lines(told, context.say("invite-dms"))


def _answers(context: ExchangeContext) -> list[Row]:
    return [[join_button(context), button(context, controls.CantCome())]]


ROUTES = (
    bare(controls.Invite, show_invited),
    bare(controls.InviteWhom, invite_whom),
    bare(controls.InviteRole, invite_role),
    bare(controls.NudgeInvited, nudge),
)
