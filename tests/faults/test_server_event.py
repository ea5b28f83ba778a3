"""A party's Discord event that goes without the bot hearing of it."""

import time

import pytest

from engine.table import DAY
from tests.faults.games import timestamp, use, verbs


async def _set(game, *labels, **typed):
    answer = await game.press(game.host, "host")
    for label in labels:
        answer = await use(game.host, answer.message, label)
    await game.host.submit(answer, **typed)
    await game.settled()


async def _call_off(game):
    question = await game.host.slash(game.channel, "secretsanta end")
    await game.host.send(question.message, verbs(question.message)["end-now"])
    await game.until(lambda: game.saved.stage == "over" and not game.owed)


def _alarms(game):
    return [dm.text for dm in game.host.dms if "could not update" in dm.text]


@pytest.fixture
async def party(launch, new_game):
    await launch({"exchange_waits": 0.1})
    game = await new_game(3).invite("secretsanta", date=timestamp(time.time() + 30 * DAY))
    await _set(game, "Party", "Settings", "Invitation and call", event="1")
    assert len(game.channel.guild.events) == 1
    return game


async def test_a_deletion_whose_answer_is_lost_alarms_no_host(server, party):
    server.faults.add("reset-after").when = lambda call: (
        (call.cause, call.method) == ("event", "DELETE")
    )
    await _call_off(party)
    deletions = [one for one in server.log if (one.cause, one.method) == ("event", "DELETE")]
    assert [one.status for one in deletions][1:] == [404]
    assert not party.channel.guild.events
    assert not _alarms(party)


async def test_an_event_deleted_just_before_its_edit_is_made_anew(server, party):
    events = party.channel.guild.events
    (old,) = events

    def moderator(call):
        if (call.cause, call.method) == ("event", "GET"):
            events.pop(old, None)

    server.watchers.append(moderator)
    await _set(party, "Party", "Party details", date=timestamp(time.time() + 20 * DAY))
    (new,) = events
    assert new != old and f"/{new}" in party.table.text
    assert not _alarms(party)


async def test_an_event_deleted_while_the_bot_was_away_loses_its_link(server, party):
    events = party.channel.guild.events
    (event,) = events

    def listings():
        return sum((one.cause, one.method) == ("event", "GET") for one in server.log)

    before = listings()
    server.gateway.drop(resumable=False)
    await party.until(lambda: listings() > before)
    await party.settled()
    assert f"/{event}" in party.table.text

    events.clear()
    server.gateway.drop(resumable=False)
    await party.until(lambda: "discord.com/events" not in party.table.text)
    assert not events and not _alarms(party)
