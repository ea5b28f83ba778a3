"""Parties of members and guests by link."""

from types import SimpleNamespace

from tests.office import text
from tests.web.phone import join_link


async def mixed(
    office,
    phones,
    command="secretsanta new",
    members=("Ann", "Bo"),
    by_link=("Gran", "Kit"),
    **options,
):
    """The first member is the host."""
    people = office.hire(*members)
    await office.slash(people[0], command, **options)
    for person in people:
        await office.click(person, "Join")
    link = await join_link(office, people[0])
    guests = [await phones.enter(link, name) for name in by_link]
    return SimpleNamespace(host=people[0], members=people, link=link, guests=guests)


def channel_text(office):
    return "\n".join(map(text, office.messages()))


async def player_named(office, name):
    record = await office.record()
    return next(player for player, person in record.people.items() if person.name == name)
