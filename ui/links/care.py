"""Bringing someone who has no device, and acting for them. They are their carer's *ward*."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.table import Player, Stage
from service import limits
from service.use_cases import care
from ui.core.click import AnyClick, Click
from ui.core.components import button, form, text_field
from ui.core.context import Context
from ui.core.controls import ControlId, Controls, Trait
from ui.core.layout import roster
from ui.core.messages import ButtonStyle, Message
from ui.core.panels import Entry, back_button, confirmation, entry_buttons
from ui.core.text import Text, lines, paragraphs
from ui.links.carer import Carer
from ui.lobby import joining

_ROOM_FOR_NAMES = 400

controls = Controls()


def entries(context: Context[object]) -> Iterator[Entry]:
    if context.wards:
        yield Entry(show(), emoji="🤝")


def extras(context: Context[object]) -> Iterator[Entry]:
    if not (context.wards or context.ward) and context.view.stage is not Stage.OVER:
        yield Entry(bring(), emoji="🤝")


def about(context: Context[object], player: Player, message: Message) -> Message:
    """A message for a player, which says so if their carer is the one to read it."""
    if not context.carer(player):
        return message
    heading = context.say("care-about", name=context.name(player))
    return replace(message, text=lines(heading, message.text))


def whose_turn(context: Context[object], players: Sequence[Player]) -> Text:
    wards = [one for one in players if context.carer(one)]
    return context.say("care-turn", names=roster(context, wards, _ROOM_FOR_NAMES)) if wards else ""


async def for_whoever_is_meant(click: AnyClick, control: ControlId) -> AnyClick:
    """A table's controls are the same for all, so a move there is for whoever of theirs is up."""
    ward, is_move = control.ward, click.presenter.controls.has_trait(control.press, Trait.MOVE)
    record = await click.record()
    if not ward and is_move and click.on_table:
        me, rules = record.player_of(click.actor.user), click.presenter.rules
        up = (
            one
            for one in (me, *record.wards_of(me))
            if record.table.wait_for(one)
            and rules.room_of(record.table.game, one) == click.actor.room
        )
        if (first := next(up, me)) != me:
            ward = first
    return await _for_ward(click, ward) if ward else click


@controls.add("care")
async def show(click: AnyClick, *, note: Text = "") -> None:
    context = await click.context()
    say, wards = context.say, context.wards
    if not (wards or note):
        care.require_may_bring(click.actor, await click.record())
    offered = [Entry(show_ward(one), context.name(one), style=ButtonStyle.PRIMARY) for one in wards]
    if len(wards) < care.MAX_WARDS and click.presenter.takes_guests(context):
        offered.append(Entry(bring(), emoji="🤝"))
    warning = say("care-own-santa") if await care.may_learn_own_santa(click.actor) else ""
    text = paragraphs(note, say("care-heading"), warning)
    await click.panel(Message(text, rows=entry_buttons(context, offered)))


@controls.add("bring")
async def bring(click: AnyClick) -> None:
    care.require_may_bring(click.actor, await click.record())
    context = await click.context()
    name = text_field(context.say, "field-ward", "name", limit=limits.NAME, required=True)
    title = context.say("button-bring")
    await click.show_form(form(context, bring_set(), title=title, fields=[name]))


@controls.add("bring-set", form=True)
async def bring_set(click: AnyClick) -> None:
    ward = await care.bring(click.actor, click.inputs.typed("name"))
    context = await click.context()
    key = "care-joined" if ward in context.view.players else "care-asked"
    await show.handle(click, note=context.say(key, name=context.name(ward)))


@controls.add("ward")
async def show_ward(click: AnyClick, ward: Player) -> None:
    own, theirs = await click.context(), await (await _for_ward(click, ward)).context()
    has_joined = ward in own.view.players
    secret = click.presenter.own_screen if has_joined else None
    first = [[button(theirs, secret, style=ButtonStyle.PRIMARY)]] if secret else []
    seat = joining.leave_button(theirs) if has_joined else joining.join_button(theirs)
    rest = [seat] if own.view.stage is not Stage.OVER else []
    rest += [button(own, erase(ward)), back_button(own, show())]
    warning = own.say("care-own-santa") if await care.may_learn_own_santa(click.actor) else ""
    text = paragraphs(own.say("care-one", name=own.name(ward)), warning)
    await click.panel(Message(text, rows=[*first, rest]))


@controls.add("erase-ward")
async def erase(click: AnyClick, ward: Player) -> None:
    care.in_place_of(click.actor, await click.record(), ward)
    context = await click.context()
    question = context.say("care-erase-sure", name=context.name(ward))
    label = context.say("button-erase-ward")
    await click.panel(confirmation(context, question, erase_now(ward), label))


@controls.add("erase-ward-now")
async def erase_now(click: AnyClick, ward: Player) -> None:
    await care.erase(click.actor, ward)
    await show.handle(click, note=await click.say("done"))


async def _for_ward(click: AnyClick, ward: Player) -> AnyClick:
    actor = care.in_place_of(click.caller.actor, await click.record(), ward)
    context = await click.context()
    return Click(Carer(click.caller, actor, context.name(ward)), click.presenter, click.party_id)
