"""Picking people. Discord's own list has only members, so a mixed party gets a form with both."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.table import Player, Reason, Refusal, is_computer
from service.errors import Problem, Refused
from service.store.records import Person
from ui.core.click import AnyClick
from ui.core.components import OPTIONS_PER_SELECT, button, by_name, control_id, form, option
from ui.core.context import Context
from ui.core.controls import Press
from ui.core.messages import ChoicesField, Field, MembersField, Option, Picker, Row
from ui.core.text import Text, plain

MEMBERS, PLAYERS = "members", "players"
"""The name of the form's first field, and how those of the others begin."""
_LISTS_PER_FORM = 4


class Question(Struct, frozen=True):
    press: Press
    """Of a control that has `Trait.PICKS_PEOPLE`."""
    least: int = 1
    most: int = OPTIONS_PER_SELECT
    chosen: Sequence[Player] = ()
    prompt: Text = ""
    """By default the message `pick-<verb>`."""
    with_wards: bool = True


def row(context: Context[object], question: Question) -> Row:
    prompt, others, view = _prompt(context, question), _others(context, question), context.view
    if others and not context.say.in_browser:
        return [button(context, question.press, label=prompt)]
    members = (one for one in (view.host, *view.cohosts, *view.players) if _is_member(context, one))
    known = _options(context, question, [*dict.fromkeys([*members, *question.chosen, *others])])
    chosen, identifier = _chosen_members(context, question), control_id(context, question.press)
    return [Picker(identifier, prompt, "people", question.least, question.most, chosen, known)]


async def picked(click: AnyClick, question: Question) -> list[Person] | None:
    """None if they have only asked for the form, which is then shown."""
    context, inputs = await click.host_context(), click.inputs
    if inputs.from_button:
        fields, title = _fields(context, question), _prompt(context, question)
        await click.show_form(form(context, question.press, title=title, fields=fields))
        return None
    known = (await click.record()).people
    if any(one not in known or not known[one].user for one in inputs.picked_players):
        raise Refused(Refusal(Reason.NO_SUCH_PLAYER))
    people = [*inputs.people, *(known[one] for one in inputs.picked_players)]
    if len(people) > question.most:
        raise Problem("picked-too-many", number=question.most)
    return people


def _fields(context: Context[object], question: Question) -> list[Field]:
    say, options = context.say, _options(context, question, _others(context, question))
    fields: list[Field] = [
        MembersField(MEMBERS, say.plain("field-members"), "", _chosen_members(context, question))
    ]
    for first in range(0, len(options), OPTIONS_PER_SELECT):
        some = options[first : first + OPTIONS_PER_SELECT]
        fields.append(ChoicesField(f"{PLAYERS}{first}", say.plain("field-by-link"), "", some))
    return fields


def _others(context: Context[object], question: Question) -> list[Player]:
    """Those without Discord. If the form cannot hold them all, guests come first."""
    others = (
        one for one in context.without_discord if question.with_wards or not context.carer(one)
    )
    first = {*context.view.players, *question.chosen}
    return sorted(others, key=lambda one: one not in first)[: _LISTS_PER_FORM * OPTIONS_PER_SELECT]


def _options(context: Context[object], question: Question, some: Sequence[Player]) -> list[Option]:
    return [
        replace(option(context.name(one), one), chosen=one in question.chosen)
        for one in by_name(context, some)
    ]


def _chosen_members(context: Context[object], question: Question) -> list[int]:
    return [context.user(one) or 0 for one in question.chosen if _is_member(context, one)]


def _is_member(context: Context[object], player: Player) -> bool:
    return not is_computer(player) and (context.user(player) or 0) > 0


def _prompt(context: Context[object], question: Question) -> str:
    return plain(question.prompt or context.say(f"pick-{question.press.verb}"))
