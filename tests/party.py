"""Playing Gift Dice in an `Office`, through commands and clicks alone."""

from engine.giftdice.state import Swap
from tests.office import labels, selects


async def invite(office, names, **options):
    """The first is the host, and everyone joins."""
    people = office.hire(*names)
    await office.slash(people[0], "giftdice new", **options)
    for person in people:
        await office.click(person, "Join")
    return people


async def wrap(office, person, inside, **more):
    form = await office.click(person, "Wrap gift")
    return await person.submit_modal(form, {"gift": inside, **more})


async def swapping(office, names=("Ann", "Bo", "Cy"), **options):
    """A party in its swap phase, where everyone holds one gift."""
    people = await invite(office, names, mode="draw", **options)
    await office.click(people[0], "Draw names")
    await office.click(people[0], "Start")
    return people


async def roll(office, people, number):
    """The first of those who are up rolls this number. Returns them and their answer."""
    roller = (await office.up(people))[0]
    office.dice.script.append(number)
    return roller, await office.click(roller, "Roll")


async def take_turn(office, person):
    """Whatever the table asks of this person, with the first option of every select."""
    shown = office.table("giftdice")
    if not selects(shown):
        label = "Roll" if "Roll" in labels(shown) else "Hand over"
        shown = await office.click(person, label, shown)
    while await office.up([person]) and selects(shown):
        shown = await office.pick(person, shown)


async def ring(office):
    phase = (await office.record()).table.game.phase
    return {seat.player: seat.gifts for seat in phase.ring.seats}


async def seconds_to_the_bell(office):
    table = (await office.record()).table
    assert isinstance(table.game.phase, Swap)
    return table.game.phase.bell - table.clock(office.env.now().timestamp())


async def is_over(office):
    return (await office.record()).table.ending is not None


async def at_small_tables(office, count=16, **options):
    """After a draw, so that every table is swapping."""
    people = await invite(office, [f"Guest {n:02}" for n in range(count)], mode="draw", **options)
    await office.click(people[0], "Draw names")
    await office.click(people[0], "Start at small tables")
    return people


async def thread_of(office, person):
    record = await office.record()
    room = office.service.games.of(record).room_of(record.table.game, record.player_of(person.id))
    wanted = record.place(room).channel
    return next((one for one in office.channel.threads if one.id == wanted), office.channel)


async def table_of(office, person):
    """The live message of the room where this person plays."""
    record, thread = await office.record(), await thread_of(office, person)
    live = {record.place(room).message for room in record.table.all_rooms}
    return [message for message in office.messages(thread) if message.id in live][-1]


async def roll_at_their_table(office, person, number):
    office.dice.script.append(number)
    return await office.click(person, "Roll", await table_of(office, person))
