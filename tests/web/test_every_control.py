"""No feature reaches Discord alone: every control in `ui` is pressed on a page, in every stage."""

import importlib
import pkgutil

import pytest
from msgspec.structs import replace

import ui
from engine.table import actions
from tests.web.crowd import Crowd, names
from tests.web.mixed import player_named
from tests.web.phone import OF_DISCORD, controls, join_link, words
from ui.core import messages, text
from ui.core.controls import Controls, Trait
from web.guests import encoding

ONLY_IN_DISCORD = {
    *("invite", "invite-role", "invite-whom", "nudge-invited"),  # they ping in the channel
    *("move", "move-here", "move-to", "my-room", "own-table", "rehearse"),  # channels and threads
    *("own-link", "own-link-now"),  # a page has its own way to its link
    "narration",  # a page announces each move itself
}
PARTIES = {
    "secretsanta": ("secretsanta new", {"date": "2026-02-18 17:00 UTC"}),
    "giftdice": ("giftdice new", {"mode": "double"}),
    "wishwell": ("wishwell new", {}),
    "tournament": ("wishwell tournament", {}),
}


def declared():
    modules = (
        importlib.import_module(one.name) for one in pkgutil.walk_packages(ui.__path__, "ui.")
    )
    found = (getattr(module, "controls", None) for module in modules)
    return [
        control for some in found if isinstance(some, Controls) for control in some.by_verb.values()
    ]


async def test_every_control_belongs_to_a_party_that_is_walked(office):
    presenters = office.bot.ui.presenters
    walked = {verb for kind in PARTIES for verb in presenters[kind].controls.by_verb}
    assert {control.verb for control in declared()} == walked
    assert {one.verb for one in declared() if Trait.NEEDS_DISCORD in one.traits} == ONLY_IN_DISCORD


def test_every_kind_of_field_and_span_is_known_to_the_page():
    """The two that are left out are made only by `ui.core.people`, and only for Discord."""
    fields = set(messages.Field.__subclasses__()) - {messages.ChoicesField, messages.MembersField}
    assert fields == set(encoding.FIELDS)
    shown = {text.Joined, text.Styled, text.Drawn, text.Timestamp, text.Mention, text.Link}
    of_discord = {text.RoleMention, text.ChannelName, text.Location, text.EventLocation}
    assert {
        one for one in text.Span.__subclasses__() if one.__module__ == text.__name__
    } == shown | of_discord


@pytest.mark.parametrize("stage", ["lobby", "under way", "over"])
@pytest.mark.parametrize("kind", PARTIES)
async def test_a_page_can_show_what_each_control_answers(office, phones, kind, stage):
    command, options = PARTIES[kind]
    crowd = await Crowd(office).open(command, names(7 if kind == "tournament" else 3), **options)
    gran = await phones.enter(await join_link(office, crowd.host), "Gran")
    me, parties = await player_named(office, "Gran"), office.service.parties
    await crowd.do(actions.Appoint((me,)))
    await gran.tap("Accept")
    if stage != "lobby" and kind in ("secretsanta", "giftdice"):
        await gran.host("Draw names", "Draw now")
    if stage != "lobby" and kind != "secretsanta":
        await gran.host("Start")
        assert (await office.record()).table.started
    if stage == "over":
        await crowd.do(actions.Finish() if kind == "secretsanta" else actions.End())
    before, shown = await parties.get(crowd.id), 0

    for verb, control in office.bot.ui.presenters[kind].controls.by_verb.items():
        if verb in ("again", "leave-now", "decline-now"):
            continue  # each has a test of its own, and would take the page elsewhere
        pressed = f"pd:{kind}:{crowd.id}:{verb}:1:1:1"
        answer = await gran.send(
            pressed, values=["1"], fields={"text": "1"} if control.is_form else None
        )
        told = words(answer)
        assert ("only in Discord" in told) == (verb in ONLY_IN_DISCORD), verb
        assert "went wrong" not in told and not OF_DISCORD.search(told), (verb, told)
        for offered in controls(answer):
            values = [option["value"] for option in offered.get("options", ())]
            assert not ONLY_IN_DISCORD & {offered["id"].split(":")[3], *values}, verb
            assert offered["type"] != "people" or values, verb
        shown += not answer["refused"]
        async with parties.open(crowd.id) as session:
            session.record = replace(session.record, table=before.table)
    assert shown > 5
    await gran.open()
    assert not OF_DISCORD.search(
        "\n".join(
            [words(gran.seat), words(gran.parts.get("invitation")), words(gran.parts.get("news"))]
        )
    )
