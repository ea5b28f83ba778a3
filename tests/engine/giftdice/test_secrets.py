"""Two parties that differ in one secret look the same to whoever may not know it."""

import pytest
from msgspec.structs import replace

from engine.giftdice import Kind, Mode, OneWay, events
from engine.giftdice.actions import Answer, Ask, Avoid, Exclude, Read, Sent
from engine.table import NOBODY, actions
from tests.engine.giftdice.parties import ANN, BO, HOST, drawn, giver_of, lobby, pairs, started

EVERYONE = (NOBODY, HOST, *range(1, 7))


def change(evening, **fields):
    evening.table = replace(evening.table, game=replace(evening.party, **fields))


def alike_until_the_opening(one, other, viewers):
    steps = 0
    while True:
        one.wait(), other.wait()
        if one.told(events.Opened):
            return steps > 20
        assert one.events == other.events
        assert all(one.view(viewer) == other.view(viewer) for viewer in viewers)
        steps += 1


def test_nothing_depends_on_when_the_bell_will_ring():
    one, other = started(6, Mode.DRAW), started(6, Mode.DRAW)
    change(other, phase=replace(other.party.phase, bell=other.party.phase.bell + 60))
    assert alike_until_the_opening(one, other, EVERYONE)


def test_nothing_depends_on_who_brought_which_gift():
    one, other = started(6), started(6)
    ring = other.party.phase.ring
    parcels = tuple(replace(parcel, bringer=parcel.bringer % 6 + 1) for parcel in ring.parcels)
    change(other, phase=replace(other.party.phase, ring=replace(ring, parcels=parcels)))
    assert alike_until_the_opening(one, other, EVERYONE)


def test_nothing_public_depends_on_who_drew_whom():
    one, other = drawn(6, Mode.DOUBLE), drawn(6, Mode.DOUBLE)
    change(other, draw=replace(other.party.draw, names=other.party.draw.names[::-1]))
    assert one.do(HOST, actions.Start()) == other.do(HOST, actions.Start())
    assert alike_until_the_opening(one, other, (NOBODY, HOST))


def test_a_wrapping_does_not_follow_the_order_of_joining():
    def first_wrapping_is_anns(seed):
        return started(2, seed=seed).party.phase.ring.parcels[0].bringer == ANN

    assert 35 <= sum(map(first_wrapping_is_anns, range(100))) <= 65


def test_the_ordinary_gifts_giver_is_not_named_even_at_the_end():
    one, other = started(6, Mode.DOUBLE), started(6, Mode.DOUBLE)
    gag, ordinary = other.party.draw.names
    swapped = {giver_of(other, ANN, 1): BO, giver_of(other, BO, 1): ANN}
    ordinary = tuple((giver, swapped.get(giver, to)) for giver, to in ordinary)
    change(other, draw=replace(other.party.draw, names=(gag, ordinary)))
    one.ring_the_bell(), other.ring_the_bell()
    assert one.told(events.Opened) == other.told(events.Opened)
    assert all(one.view(viewer) == other.view(viewer) for viewer in {*EVERYONE} - {*swapped})


def test_last_years_pairs_are_in_no_view():
    one, other = lobby(6, Mode.DRAW), lobby(6, Mode.DRAW)
    other.do(HOST, Avoid(((ANN, BO),)))
    assert all(one.view(viewer) == other.view(viewer) for viewer in EVERYONE)


def test_a_repair_does_not_show_in_the_hosts_counts():
    evening = drawn(6, Mode.DOUBLE)
    for player in range(1, 7):
        evening.do(player, Read())
        evening.do(player, Sent(Kind.ORDINARY))
    before = evening.view(HOST).hosting
    assert evening.do(HOST, Exclude((OneWay(ANN, pairs(evening, 1)[ANN]),)))
    assert replace(evening.view(HOST).hosting, exclusions=()) == before


def test_the_host_cannot_tell_who_has_read():
    one, other = drawn(6), drawn(6)
    one.do(ANN, Read()), other.do(BO, Read())
    assert one.view(HOST) == other.view(HOST)


@pytest.mark.parametrize("seed", range(5))
def test_a_receiver_sees_no_change_when_their_giver_leaves(seed):
    evening = drawn(12, Mode.DOUBLE, seed)
    giver = giver_of(evening, ANN, 1)
    evening.do(giver, Ask(ANN, 5))
    evening.do(giver, Sent(Kind.ORDINARY))
    evening.wait()
    before = evening.view(ANN).mine
    evening.do(giver, actions.Leave())
    after = evening.view(ANN).mine
    assert (after.inbox, after.incoming) == (before.inbox, before.incoming)
    assert evening.do(ANN, Answer(5)) == []
    assert (ANN, "answer 5") not in evening.view(giver_of(evening, ANN, 1)).readable


def test_a_viewer_may_read_exactly_their_own_texts_and_their_persons_wishlist():
    evening = started(6, Mode.DRAW)
    own = {(ANN, field) for field in ("gift", "link", "photo", "wishlist", "note")}
    assert evening.view(ANN).readable == own | {(pairs(evening)[ANN], "wishlist")}
    assert evening.view(HOST).readable == evening.view().readable == set()
    evening.ring_the_bell()
    assert evening.view().readable == {
        (owner, field) for owner in range(1, 7) for field in ("gift", "link", "photo")
    }
