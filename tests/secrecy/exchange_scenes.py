"""Scenes, as in `scenes`, about the secrets of an exchange."""

from functools import partial
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from engine.draw import repair_draw
from engine.exchange import matching
from engine.table import DAY
from service.store.links import digest_of
from service.use_cases import links
from service.use_cases.acting import Actor
from tests.office import labels, text
from tests.secrecy.scenes import game, photo, play, pry
from tests.ui.exchange.steps import (
    close_dms,
    exclude,
    fill,
    host_form,
    invite,
    leave,
    let_in,
    mark,
    questions,
    secret,
    write,
)


def _ring(*order):
    return dict(zip(order, (*order[1:], order[0]), strict=True))


# Players by number: Ann 2, Boris 3, Cleo 4, Dev 5, Edda 6, Finn 7. Only Ann's names never differ.
_GAG = (_ring(2, 3, 4, 5, 6, 7), _ring(2, 3, 6, 5, 7, 4))
_ORDINARY = (_ring(2, 4, 7, 3, 6, 5), _ring(2, 4, 5, 3, 7, 6))


async def who_drew_whom(office, variant, mode, past_the_bell=False):
    """The gag gifts' pairs come out at the bell, so past it only the ordinary ones may differ."""
    names = [_GAG[0 if past_the_bell else variant], _ORDINARY[variant]][: 1 + (mode == "double")]
    host, guests = await invite(office, 6, mode=mode, shortest=1, longest=2)
    ann, boris, cleo, dev, edda, finn = guests
    passer_by, latecomer = office.hire("Pat", "Gus")
    close_dms(office, finn)
    with patch.object(matching, "draw_names", return_value=names):
        await office.click(host, "Draw names")
    yield [host, passer_by, ann], (await game(office)).exchange.parcels

    await office.wait(10)
    await secret(office, finn)
    for guest in (ann, boris, cleo, dev):
        wishes = {"wishlist": f"Wishes of {guest.name}", "note": f"Home of {guest.name}"}
        await fill(office, guest, "Wishlist and address", await secret(office, guest), **wishes)
        await office.wait(1)
    santa = next(guests[giver - 2] for giver, to in names[-1].items() if to == 2)
    await _ask_and_answer(office, santa, ann)
    await pry(office, host, passer_by, ann)
    if past_the_bell:
        await _play_to_the_post(office, host, ann, santa)
    else:
        await _repair(office, host, (dev, edda), latecomer)
        await pry(office, host, passer_by, ann)
        await office.click(host, "Start")
        await play(office, [*guests, latecomer], 1, 3, 4)
    await pry(office, host, passer_by, ann)


async def _ask_and_answer(office, asker, ann):
    panel = await office.click(asker, "Questions", await secret(office, asker))
    await fill(office, asker, "Ask Ann", panel, text="Tea or coffee?")
    await office.wait(600)
    assert any("Tea or coffee?" in text(dm) for dm in office.dms(ann))
    panel = await office.click(ann, "Questions", await secret(office, ann))
    await fill(office, ann, "Answer no. 1", panel, text="Tea")


async def _repair(office, host, couple, latecomer):
    """A host fishes with an exclusion, which splits a pair in one variant; one goes, one comes."""

    def sparing_ann(names, people, forbidden, rng, **more):
        # Its own randomness: a seeded stream, unlike the system's, would show how much was used.
        hers = {name[2] for name in names}
        others = {(2, person) for person in people if person not in hers}
        for seed in range(100):
            mended = repair_draw(names, people, forbidden | others, Random(seed), **more)
            if [name[2] for name in mended] == [name[2] for name in names]:
                return mended
        raise AssertionError("every repair gives Ann another name")

    with patch.object(matching, "repair_draw", sparing_ann):
        await let_in(office, host, latecomer)
        await office.wait(200)
        await exclude(office, host, *couple, select=1)
        await office.wait(700)
        await leave(office, couple[0])
        await office.wait(700)
    await office.host(host, "Send a reminder")
    await office.wait(10)


async def _play_to_the_post(office, host, ann, santa):
    sent = "Secret Santa gift sent"
    await office.click(santa, sent, await secret(office, santa))
    await office.click(host, "Start")
    await office.wait(130)
    assert "Play again" in labels(office.table())
    await office.click(ann, "Secret Santa gift received", await secret(office, ann))


async def the_santas(office, variant):
    """Two draws, a repair and the post, with news of every kind on the way."""
    office.command = "secretsanta"
    host, guests = await invite(office, 6)
    ann, _, _, dev, edda, finn = guests
    asker, latecomer = office.hire("Pat", "Gus")
    close_dms(office, finn)
    await _draw(office, host, _GAG[variant])
    yield [host, asker, ann], (await game(office)).exchange.parcels

    await office.click(asker, "Join")
    await office.wait(40)
    sure = await office.host(host, "Draw again")
    with patch.object(matching, "draw_names", return_value=[_ORDINARY[variant]]):
        await office.click(host, "Draw again", sure)
    await office.wait(700)
    for guest in guests:
        await write(office, guest, wishlist=f"Wishes of {guest.name}", note=f"Home of {guest.name}")
        await office.wait(1)
    await host_form(office, host, "Party details", budget="9 €", date="2026-03-01")
    await office.wait(700)
    santa = next(guests[giver - 2] for giver, to in _ORDINARY[variant].items() if to == 2)
    await _ask_and_answer(office, santa, ann)
    await _repair(office, host, (dev, edda), latecomer)
    await pry(office, host, asker, ann)
    for guest in (*guests, latecomer):  # all of them, since a host sees who has
        if guest is not dev:
            await mark(office, guest, "Sent")
    await office.host(host, "Draw again")
    await mark(office, ann, "Received")
    await office.click(host, "Close it, names stand", await office.slash(host, "secretsanta end"))
    await pry(office, host, asker, ann)


async def wishes_and_addresses(office, variant):
    """Dev's are for whoever drew him, and that is not Ann."""
    office.command = "secretsanta"
    host, guests = await invite(office, 6)
    ann, dev = guests[0], guests[3]
    (asker,) = office.hire("Pat")
    await write(office, dev, wishlist=("Jam", "Odd socks")[variant], note=f"{variant} Elm Street")
    await _draw(office, host, _GAG[0])
    yield [host, asker, ann], office.sql("SELECT value FROM texts")
    await office.click(asker, "Join")
    await write(office, dev, wishlist="Jam", note="0 Elm Street")  # news in one variant only
    await office.wait(700)
    await pry(office, host, asker, ann)


async def whether_anyone_asks(office, variant):
    """That is for the hosts alone, until they let someone in."""
    office.command = "secretsanta"
    host, guests = await invite(office, 6)
    (asker,) = office.hire("Pat")
    await _draw(office, host, _GAG[0])
    await office.click(asker, ("Join", "My secret")[variant], office.table())
    await office.slash(host, "secretsanta board")
    yield guests[:2], (await game(office)).exchange.people
    await office.wait(700)
    await pry(office, *guests[:2])


async def whose_parcel_is_lost(office, variant):
    """Cleo's or Dev's. Its Santa says nothing, and Finn steps in."""
    office.command = "secretsanta"
    host, guests = await invite(office, 6)
    ann, receiver, finn = guests[0], guests[2 + variant], guests[5]
    await _draw(office, host, _GAG[0])
    for guest in guests:
        await write(office, guest, note=f"Home of {guest.name}")
        await mark(office, guest, "Sent")
    await office.wait(400)
    await office.click(receiver, "Ask the sender", await mark(office, receiver, "Nothing came"))
    await office.slash(host, "secretsanta board")
    yield [host, ann], (await game(office)).exchange.parcels
    await office.wait(3 * DAY + 400)
    await office.click(finn, "I can step in")
    await office.wait(40)
    await office.pick(host, await office.host(host, "Pick a volunteer"), "Finn")
    await mark(office, receiver, "Yes, show my address")
    await office.wait(400)
    await mark(office, finn, "Sent (replacement)")
    await mark(office, receiver, "Received")
    await office.host(host, "Guests")
    await pry(office, host, ann)


async def who_has_sent(office, variant):
    """Ann hosts. Her Santa is Finn or Cleo, who sends, writes back and is thanked."""
    office.command = "secretsanta"
    host, guests = await invite(office, 6)
    ann, santa = guests[0], guests[(5, 2)[variant]]
    await office.pick_these(host, await office.host(host, "Co-hosts"), ann)
    await office.click(ann, "Accept")
    await _draw(office, host, _GAG[variant])
    yield [ann], (await game(office)).exchange.parcels
    await fill(office, ann, "Write to your Santa", await questions(office, ann), text="Size 9")
    await fill(office, santa, "Answer no. 1", await questions(office, santa), text="Noted")
    await fill(office, santa, "Tracking note", await mark(office, santa, "Sent"), text="No. 42")
    await office.wait(700)
    await office.host(ann, "Guests")
    thanks = {"text": "Lovely", "gift": "Socks", "shared": ["1"]}
    panel = await fill(office, ann, "Say thanks", await mark(office, ann, "Received"), **thanks)
    await office.click(ann, "Souvenir", await office.click(ann, "More", panel))
    await pry(office, ann)


async def what_a_pair_tell_each_other(office, variant):
    """Cleo is Dev's Santa, and in one variant says so."""
    office.command = "secretsanta"
    host, guests = await invite(office, 6)
    ann, cleo, dev = guests[0], guests[2], guests[3]
    await write(office, dev, restrictions=("Nuts", "Alcohol")[variant])
    await _draw(office, host, _GAG[0])
    yield [host, ann], office.sql("SELECT value FROM texts")
    await fill(
        office, dev, "Write to your Santa", await questions(office, dev), text=f"Size {variant}"
    )
    await fill(
        office, cleo, "Tracking note", await mark(office, cleo, "Sent"), text=f"No. {variant}"
    )
    sure = await office.click(cleo, "Reveal myself", await mark(office, cleo, "More"))
    await office.click(cleo, ("Tell them", "Back")[variant], sure)
    await office.wait(400)
    thanks = {
        "text": f"{variant} thanks",
        "gift": f"{variant} socks",
        "photo": photo(("red", "blue")[variant]),
    }
    await fill(office, dev, "Say thanks", await mark(office, dev, "Received"), **thanks)
    await office.click(host, "Close it, names stand", await office.slash(host, "secretsanta end"))
    await office.click(ann, "Souvenir")
    await pry(office, host, ann)


async def vouchers_and_pictures(office, variant):
    """Ann hosts too. Dev's Santa is Cleo or Finn, and sees Dev's picture. All leave codes."""
    office.command = "secretsanta"
    host, guests = await invite(office, 6, handover="digital", date="2026-01-05 12:00 UTC")
    ann, dev = guests[0], guests[3]
    await office.pick_these(host, await office.host(host, "Co-hosts"), ann)
    await office.click(ann, "Accept")
    await office.host(host, "The company pays")
    await write(office, dev, pictures=[photo(("red", "blue")[variant])])
    await _draw(office, host, (_ring(2, 3, 4, 5, 6, 7), _ring(2, 3, 4, 7, 5, 6))[variant])
    yield [host, ann], (await game(office)).exchange.parcels
    for who in guests[1:]:
        code = "FOR-ANN" if who is guests[(5, 4)[variant]] else f"CODE-{variant}"
        await fill(office, who, "Leave a code", await secret(office, who), code=code)
    spent = await office.click(dev, "Expenses", await secret(office, dev))
    await fill(
        office, dev, "Add an expense", spent, amount="5 €", receipt=photo(("red", "blue")[variant])
    )
    await pry(office, host, ann)
    await office.wait(5 * DAY)
    await pry(office, host, ann)


async def _draw(office, host, name):
    with patch.object(matching, "draw_names", return_value=[name]):
        await office.click(host, "Draw names")


async def whom_a_repair_concerns(office, variant):
    """Eve leaves. Her Santa, who gets a new name, is a guest by link or else a member."""
    office.command = "secretsanta"
    host, (ann, _, _, eve) = await invite(office, 4)
    record, service = await office.record(), office.service
    actor = Actor(service, record.id, record.people[1], record.guild)
    for number, name in enumerate(("Gran", "Kit")):
        _, token = await links.invite(actor, name)
        await links.accept_invitation(service, record.id, digest_of(token), f"{number:032}")
    kit = SimpleNamespace(id=(await office.record()).user_of(7))
    # By number: Ann 2, two more members 3 and 4, Eve 5, Gran 6, Kit 7.
    order = ((2, 3, 6, 5, 4, 7), (2, 3, 4, 5, 6, 7))[variant]
    with patch.object(matching, "draw_names", return_value=[_ring(*order)]):
        await office.click(host, "Draw names")
    yield [host, ann, kit], (await game(office)).exchange.parcels

    await office.wait(700)
    mended = _ring(*(one for one in order if one != 5))
    with patch.object(matching, "repair_draw", return_value=[mended]):
        await leave(office, eve)
    await office.wait(700)
    await pry(office, host, ann)
    assert sum("pass this on" in text(dm) for dm in office.dms(host)) == 2


SCENES = {
    "whom a repair concerns": whom_a_repair_concerns,
    "who drew whom": partial(who_drew_whom, mode="draw"),
    "who drew which two": partial(who_drew_whom, mode="double"),
    "the ordinary gifts' givers": partial(who_drew_whom, mode="double", past_the_bell=True),
    "the Secret Santas": the_santas,
    "wishes and addresses": wishes_and_addresses,
    "whether anyone asks": whether_anyone_asks,
    "whose parcel is lost": whose_parcel_is_lost,
    "who has sent": who_has_sent,
    "vouchers and pictures": vouchers_and_pictures,
    "what a pair tell each other": what_a_pair_tell_each_other,
}
