"""Inviting a role or people by name. None of it sends a DM."""

from engine.exchange import events
from engine.exchange.actions import PingInvited
from engine.exchange.text_keys import ROLE
from service.use_cases import guests
from ui.core.click import Page
from ui.core.components import OPTIONS_PER_SELECT, button, by_name, control_id
from ui.core.controls import Controls, Trait
from ui.core.layout import pinging, roster
from ui.core.messages import Message, Picker, Row
from ui.core.panels import back_button
from ui.core.text import RoleMention, Text, lines, paragraphs
from ui.exchange import wording
from ui.exchange.invitation import leaving
from ui.exchange.wording import ExchangeClick, ExchangeContext, host_view
from ui.lobby.joining import join_button

_ROOM_FOR_NAMES = 2800

controls = Controls()


@controls.add("invite", Trait.NEEDS_DISCORD)
async def show(click: ExchangeClick, *, note: str = "") -> None:
    """`note` names a message."""
    context = await click.host_context()
    say, hosting = context.say, host_view(context)
    groups = {"who-has-not-answered": hosting.unanswered, "who-cannot-come": hosting.declined}
    listed = [
        lines(say(key, number=len(some)), roster(context, by_name(context, some), _ROOM_FOR_NAMES))
        for key, some in groups.items()
        if some
    ]
    roles = Picker(control_id(context, invite_role()), say.plain("pick-invite-role"), "roles")
    rows: list[Row] = [
        [
            Picker(
                control_id(context, invite_people()),
                say.plain("pick-invite-whom"),
                "people",
                1,
                OPTIONS_PER_SELECT,
            )
        ],
        [] if ROLE in context.texts else [roles],
        [
            button(context, ask_again(), disabled=not hosting.unanswered),
            back_button(context, Page.GUESTS),
        ],
    ]
    text = paragraphs(note and say(note), say("invite-heading"))
    await click.panel(Message(text, wording.cards(listed), rows))


@controls.add("invite-whom", Trait.NEEDS_DISCORD)
async def invite_people(click: ExchangeClick) -> None:
    await guests.invite(click.actor, click.inputs.people)
    await show.handle(click, note="invited")


@controls.add("invite-role", Trait.NEEDS_DISCORD)
async def invite_role(click: ExchangeClick) -> None:
    context, role = await click.host_context(), click.inputs.picked
    # The ping goes to the party's channel, where the host's rights may be other than here.
    is_there = click.actor.channel == context.channel
    objection = click.channels.objection_to_role(role) if is_there else "role-not-yours"
    if not objection and not await guests.invite_role(click.actor, role):
        objection = "role-once"
    await show.handle(click, note=objection or "invited")


@controls.add("nudge-invited", Trait.NEEDS_DISCORD)
async def ask_again(click: ExchangeClick) -> None:
    await click.act(PingInvited())
    await show.handle(click, note="nudged")


def role_invited(context: ExchangeContext) -> Message:
    role = int(context.texts[ROLE])
    text = lines(RoleMention(role, role == context.guild), _invitation(context, "invite-ping"))
    return Message(text, rows=_answers(context))


def invited(context: ExchangeContext, event: events.Invited) -> Message:
    text = _invitation(context, "invite-nudge" if event.again else "invite-ping")
    return pinging(context, event.players, text, _answers(context))


def _invitation(context: ExchangeContext, key: str) -> Text:
    told = context.say(key, name=context.name(context.view.host), title=wording.title(context))
    return lines(told, context.say("invite-dms"))


def _answers(context: ExchangeContext) -> list[Row]:
    return [[join_button(context), button(context, leaving.cant_come())]]
