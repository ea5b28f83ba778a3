"""Scenes at small tables and in the show. Twelve computer players make up the numbers."""

from engine.giftdice.state import Show, SmallTables
from tests.secrecy.scenes import game, photo, pry
from tests.ui.exchange.steps import fill, host_form, invite, secret


async def _sixteen(office, **options):
    host, guests = await invite(office, 4, shortest=1, longest=2, **options)
    await office.pick(host, await office.host(host, "Computer players"), "11")
    await office.click(host, "Join")
    return host, guests


async def the_bell_of_small_tables(office, variant):
    office.dice.uniform = lambda shortest, longest: (shortest + 1, longest)[variant]
    host, guests = await _sixteen(office, quick_collect=True, turn_limit=600)
    await office.click(host, "Start at small tables")
    while (await game(office)).phase.bell is None:
        await office.wait(4)
    await office.slash(host, "giftdice board")
    yield [host, *guests], (await game(office)).phase.bell
    await office.host(host, "Pause")
    await office.host(host, "Resume")
    await office.restart(down_for=100)
    await office.wait(55)
    await pry(office, host, guests[0])
    assert isinstance((await game(office)).phase, SmallTables)


async def who_brought_which_to_small_tables(office, variant):
    """Two guests at one table have each other's wrapping, and so each other's place in the pile."""

    def sample(population, count):
        chosen = type(office.dice).sample(office.dice, population, count)
        if not isinstance(population, range):
            return list(population)  # the first and the third to join then share a table
        if variant:
            chosen[0], chosen[2] = chosen[2], chosen[0]
        return chosen

    office.dice.sample = sample
    host, guests = await _sixteen(office, turn_limit=10)
    for guest in guests:
        await fill(office, guest, "Wrap gift", gift=f"Something by {guest.name}", hint="It rattles")
    await office.click(host, "Start at small tables")
    yield [host, *guests], (await game(office)).phase.tables[0].ring.parcels
    await office.wait(60)
    await pry(office, host, guests[0])


async def the_gifts_still_to_be_shown(office, variant):
    """The host has no seat, and sees two gifts of three. Cleo's comes last."""
    host, (ann, boris, cleo) = await invite(office, 3, quick_collect=True)
    await host_form(office, host, "Game options", show=["show"])
    for guest in (ann, boris):
        await fill(office, guest, "Wrap gift", gift="Socks")
    last = [{"gift": "Jam"}, {"gift": "A very much larger teapot", "photo": photo("red")}]
    await fill(office, cleo, "Wrap gift", **last[variant])
    await office.click(host, "Start")
    office.dice.sample = lambda population, count: sorted(population, key=_cleos_last)[:count]
    await office.click(host, "End with the show", await office.host(host, "End"))
    yield [host], office.sql("SELECT owner, field, value FROM texts")
    await office.click(host, "Next")
    await office.restart()
    await office.click(host, "Next")
    await pry(office, host)
    assert isinstance((await game(office)).phase, Show)


def _cleos_last(each):
    return getattr(each, "bringer", 0)


async def a_note_for_the_final_holder(office, variant):
    host, (ann, boris, cleo) = await invite(office, 3, mode="draw")
    await office.click(host, "Draw names")
    note = ("", "Voucher ABC-123")[variant]
    await fill(office, ann, "Wrap gift", gift="A voucher", **{"holders-note": note})
    await office.click(host, "Start")
    exchange, record = (await game(office)).exchange, await office.record()
    winner = record.user_of(exchange.given_by(record.player_of(ann.id))[0].receiver)
    other = boris if winner == cleo.id else cleo
    yield [host, other], note
    await office.click(host, "End the game", await office.host(host, "End"))
    await office.wait(10)
    for who in (host, other):
        await office.click(who, "Who has what")
        await secret(office, who)


SCENES = {
    "the bell of small tables": the_bell_of_small_tables,
    "who brought which to small tables": who_brought_which_to_small_tables,
    "the gifts still to be shown": the_gifts_still_to_be_shown,
    "a note for the final holder": a_note_for_the_final_holder,
}
