"""Scenes in two variants, 0 and 1, which differ in one secret and stop short of revealing it."""

import io
from functools import partial
from random import Random
from unittest.mock import patch

from PIL import Image

from engine.giftdice.state import Swap
from engine.wishwell import rules as race_rules
from engine.wishwell.state import WELL, Laying, Rolling, Taking
from tests.office import labels
from tests.party import roll, take_turn
from tests.ui.exchange.steps import fill, invite, secret
from tests.ui.wishwell.tournaments import tournament_of


async def pry(office, *onlookers):
    """Every way of looking that changes nothing, one panel deep."""
    looks = ("My secret", "My wishes", "Host", "Wrap gift")
    deeper = ("Questions", "More", "Wishlist and address", "Let in", "Guests", "Party", "Game")
    for who in onlookers:
        await secret(office, who)
        for label in sorted(set(looks) & set(labels(office.table()))):
            panel = await office.click(who, label, office.table())
            for inner in [] if panel.modal else sorted(set(deeper) & set(labels(panel))):
                page = await office.click(
                    who, inner, await office.click(who, label, office.table())
                )
                for last in (
                    sorted({"Exclusions", "Export"} & {*labels(page)}) if inner == "Guests" else ()
                ):
                    await office.host(who, last, office.table())


async def play(office, people, *numbers):
    for number in numbers:
        roller, _ = await roll(office, people, number)
        if await office.up([roller]) and "Any" in labels(office.table()):
            await take_turn(office, roller)


async def game(office):
    return (await office.record()).table.game


def photo(colour):
    file = io.BytesIO()
    Image.new("RGB", (40 + len(colour), 40), colour).save(file, "PNG")
    return f"{colour}.png", file.getvalue()


async def the_bell(office, variant):
    office.dice.uniform = lambda shortest, longest: (shortest + 1, longest)[variant]
    host, guests = await invite(office, 3, mode="draw", shortest=1, longest=2, narrate=True)
    await office.click(host, "Draw names")
    await office.click(host, "Start")
    yield [host, *guests], (await game(office)).phase.bell
    await play(office, guests, 1, 3, 4)
    await office.host(host, "Pause")
    await office.wait(100)
    await office.host(host, "Resume")
    await office.restart(down_for=100)
    await office.wait(60.5)  # the last turn limit reaches past the earlier bell
    await pry(office, host, guests[0])
    await roll(office, guests, 4)
    assert isinstance((await game(office)).phase, Swap)


async def the_timers_bell(office, variant):
    office.dice.uniform = lambda shortest, longest: (shortest + 1, longest)[variant]
    (host,) = office.hire("Hostess")
    await office.slash(host, "giftdice timer", shortest=1, longest=2)
    yield [host], (await game(office)).phase.bell
    await office.wait(30)
    await office.click(host, "Pause")
    await office.click(host, "Resume")
    await office.wait(30.5)
    await office.slash(host, "giftdice board")


async def what_is_in_the_gifts(office, variant):
    host, (ann, boris, cleo) = await invite(office, 3)
    gifts = [
        {"gift": "Socks", "link": "https://example.com/socks", "photo": photo("red")},
        {"gift": "A very much larger teapot"},
        {"gift": "Jam", "photo": photo("green")},
    ]
    await fill(office, ann, "Wrap gift", gift="A candle")
    await fill(office, boris, "Wrap gift", **gifts[variant])
    await fill(office, cleo, "Wrap gift", **gifts[variant + 1])
    await office.slash(host, "giftdice board")
    yield [host, ann], office.sql("SELECT owner, field, value FROM texts")
    await fill(office, boris, "Wrap gift", gift=("Socks", "Better socks")[variant])
    await office.host(host, "Send a reminder")
    await pry(office, host, ann)
    await office.click(host, "Start")
    await play(office, [ann, boris, cleo], 6, 2, 6, 6, 3, 5, 4, 1)
    await pry(office, host, ann)
    assert isinstance((await game(office)).phase, Swap)


async def who_brought_which(office, variant, **options):
    def sample(population, count):
        chosen = Random.sample(office.dice, population, count)
        return chosen[variant:] + chosen[:variant] if isinstance(population, range) else chosen

    office.dice.sample = sample
    host, guests = await invite(office, 4, **options)
    for guest in guests:
        await fill(office, guest, "Wrap gift", gift=f"Something by {guest.name}")
    await office.click(host, "Start")
    yield [host, *guests], (await game(office)).phase.ring.parcels
    if options:
        await office.wait(40)
    else:
        await play(office, guests, 6, 6, 1, 6, 6)
    await play(office, guests, 3, 4, 5, 2)
    sure = await office.host(host, f"Skip a turn: {(await office.up(guests))[0].user.global_name}")
    await office.click(host, "Skip the turn", sure)
    await pry(office, host, *guests[:2])
    assert isinstance((await game(office)).phase, Swap)


async def the_cards(office, variant, face_up):
    """A whole race of doubles, which turn no card, but for an ace and a nine."""
    hidden = [2 + (space + 3 * variant) % 9 for space in range(WELL)]
    path = bytes([0, 5, hidden[2], 1, *hidden[4:6], 9, *hidden[7:], 2 + variant])
    ann, bo, cy, passer_by = people = office.hire("Ann", "Bo", "Cy", "Pat")
    await office.slash(ann, "wishwell new", face_up=face_up)
    for who in (bo, cy):
        await office.click(who, "Join")
    with patch.object(race_rules, "lay_out_the_path", return_value=path):
        await office.click(ann, "Start")
    yield [ann, passer_by], (await game(office)).path

    for who, space in ((ann, 1), (bo, 40), (cy, 41)):
        await _take(office, who, space)
    await office.click(cy, "Leave", await office.click(cy, "Leave"))
    while mover := await office.up(people):
        race = await game(office)
        token = race.token(race.phase.player)
        match race.phase:
            case Laying():
                await office.click(bo, "Anywhere")
                await pry(office, ann, passer_by)
            case Taking() if mover == [bo] and race.path[6]:
                await _take(office, bo, 6)  # a card that was showing: another may be laid there
            case Taking() if mover == [bo]:
                await _take(office, bo, next(s for s in range(50, WELL) if race.path[s]))
            case Taking():
                await office.click(ann, "No, thanks")
            case Rolling():
                doubling = mover == [bo] and token.homeward
                office.dice.script.extend(_dice(token) if mover == [bo] else (2, 2))
                await office.click(mover[0], "Double and roll" if doubling else "Roll")
    assert (await game(office)).phase.winner == 2
    await pry(office, ann, passer_by)


async def the_cards_of_a_tournament(office, variant):
    """The first of each heat takes a wish that differs, and so do the cards that stay face down."""
    hidden = [2 + (space + 3 * variant) % 9 for space in range(WELL + 1)]
    path = bytes([0, *[5] * 10, *hidden[11:]])
    game, (passer_by,) = await tournament_of(office, 7).open(), office.hire("Pat")
    with patch.object(race_rules, "lay_out_the_path", return_value=path):
        await office.click(game.host, "Start")
        rivals = [(await game.racers(room))[1] for room in (1, 2)]
        yield [*rivals, passer_by], path

        for room in (1, 2, 0):
            owner, *others = await game.racers(room)
            await _take(office, owner, 40, await game.table(room))
            for space, who in enumerate(others, 1):
                await _take(office, who, space, await game.table(room))
            for who in (owner, *rivals, passer_by):
                await game.press(who, "wishes", room)
            assert await game.win(room) == owner


async def _take(office, who, space, table=None):
    table = table or office.table()
    select = next(
        control
        for row in table.components
        for control in row.children
        if str(space) in [option.value for option in getattr(control, "options", ())]
    )
    await who.select(table, [str(space)], custom_id=select.custom_id)


def _dice(token):
    if token.homeward:
        return 6, 6
    return {0: (1, 2), 3: (1, 2), 66: (3, 3), 72: (4, 4)}.get(token.space, (6, 6))


SCENES = {
    "the bell": the_bell,
    "the timer's bell": the_timers_bell,
    "what is in the gifts": what_is_in_the_gifts,
    "who brought which": who_brought_which,
    "who brought which, collected quickly": partial(who_brought_which, quick_collect=True),
    "the cards": partial(the_cards, face_up=False),
    "the cards, left face up": partial(the_cards, face_up=True),
    "the cards of a tournament": the_cards_of_a_tournament,
}
