"""Races in the simulated office."""

from msgspec.structs import replace

from engine.table import Step
from engine.table.state import Wait
from tests.engine.wishwell.races import race


async def lobby(office, *names, **options):
    people = office.hire(*names)
    await office.slash(people[0], "wishwell new", **options)
    for person in people[1:]:
        await office.click(person, "Join")
    return people


async def started(office, *names, **options):
    people = await lobby(office, *names, **options)
    await office.click(people[0], "Start")
    return people


async def midway(office, narrate=False, **position):
    """Ada and Ben at a race set up by hand, with Ada to roll."""
    people = await started(office, "Ada", "Ben", narrate=narrate)
    record, game = await office.record(), race(**position)
    async with office.service.parties.open(record.id, answering=0) as session:
        waits = (Wait(1, game.turn, session.now),)
        session.take(Step(replace(record.table, game=game, waits=waits)))
    await office.slash(people[0], "wishwell board")
    return people


async def roll(office, who, *dice, label="Roll"):
    office.dice.script.extend(dice)
    return await office.click(who, label)
