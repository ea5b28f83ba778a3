"""A hundred players, with names as long as Discord allows."""

from service.timings import Timings
from tests.office import options, selects, text
from tests.party import invite, is_over, ring, roll, swapping, take_turn, wrap

SCRIPTS = ("Wolfeschlegelsteinhausenberger", "Александра Константинопольская", "长" * 30, "م" * 30)
NAMES = [f"{SCRIPTS[n % 4][:29]:_<29}{n:03}" for n in range(100)]


def unescaped(shown):
    return text(shown).replace("\\", "")


async def test_everyone_is_listed_and_the_last_can_be_picked(office):
    people = await swapping(office, NAMES, dice=1)
    listing = await office.click(people[0], "Who has what")
    listed = "".join(map(unescaped, [listing.response, *listing.followups]))
    assert all(name in listed for name in NAMES)

    roller, _ = await roll(office, people, 4)
    assert (len(selects(office.table())), len(options(office.table()))) == (4, 99)
    await office.pick(roller, office.table(), options(office.table())[-1].label)
    assert max(map(len, (await ring(office)).values())) == 2


async def test_a_party_of_a_hundred_with_a_third_idle_runs_to_the_end(office):
    people = await invite(office, NAMES, shortest=2, longest=3, dice=10, quick_collect=True)
    for number, person in enumerate(people[::4]):
        await wrap(office, person, f"gift_{number:03}_" * 10)
    awake = [person for number, person in enumerate(people) if number % 3 != 2]
    await office.click(people[0], "Start")
    for _ in range(160):
        if await is_over(office):
            break
        for person in await office.up(awake):
            if await office.up([person]):
                await take_turn(office, person)
        await office.wait(5)

    assert await is_over(office)
    await office.wait(30)
    assert [len(gifts) for gifts in (await ring(office)).values()] == [1] * 100
    assert sum("of 100" in message.content for message in office.messages()) == 100
    listing = await office.click(people[0], "Who has what")
    listed = "".join(map(unescaped, [listing.response, *listing.followups]))
    assert all(name in listed for name in NAMES)
    sizes = [each.size for message in office.messages() for each in message.attachments]
    assert max(sizes) < 80_000


async def test_namesakes_can_be_told_apart(office):
    people = await swapping(office, ("Sam", "sam", "Sam\u200b", "Kim"))
    assert all(f"(@{person.name})" in text(office.table()) for person in people[:3])
    await roll(office, people, 4)
    assert len({option.label for option in options(office.table())}) == 3


async def test_a_big_pile_is_picked_from_by_number(office):
    people = await invite(office, NAMES[:30], dice=1)
    await office.click(people[0], "Start")
    await roll(office, people, 6)
    spans = [select.placeholder.split(" · ")[0] for select in selects(office.table())]
    assert spans == ["#1 – #15", "#16 – #30"]


async def test_thirty_who_wrap_and_draw_at_once_outrun_the_pacer_and_hang_nothing(office):
    await office.restart(timings=Timings())
    people = await invite(office, [f"Guest {number}" for number in range(30)], mode="draw")
    for person in people:
        await wrap(office, person, "Socks")
    await office.click(people[0], "Draw names")
    await office.wait(40)
    assert [len(office.dms(person)) for person in people] == [1] * 30
