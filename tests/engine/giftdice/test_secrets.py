"""Two parties that differ in one secret look the same to whoever may not know it."""

import pytest
from msgspec.structs import replace

from engine.exchange import Kind, OneWay
from engine.exchange.actions import Answer, Ask, Avoid, Exclude
from engine.exchange.text_keys import OF_CLAIMS, OF_CODES, WISH_PICTURES
from engine.giftdice import Mode, events
from engine.table import NOBODY, Announcement, Line, actions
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
    exchange, other_kind = other.party.exchange, {Kind.GAG: Kind.ORDINARY, Kind.ORDINARY: Kind.GAG}
    swapped = (replace(parcel, kind=other_kind[parcel.kind]) for parcel in exchange.parcels)
    change(other, exchange=exchange.with_parcels(swapped))
    for evening in (one, other):
        evening.do(HOST, actions.Start())
    assert one.told(Line | Announcement) == other.told(Line | Announcement)
    assert alike_until_the_opening(one, other, (NOBODY, HOST))


def test_a_wrapping_does_not_follow_the_order_of_joining():
    def first_wrapping_is_anns(seed):
        return started(2, seed=seed).party.phase.ring.parcels[0].bringer == ANN

    assert 35 <= sum(map(first_wrapping_is_anns, range(100))) <= 65


def test_the_ordinary_gifts_giver_is_not_named_even_at_the_end():
    one, other = started(6, Mode.DOUBLE), started(6, Mode.DOUBLE)
    swapped, exchange = (
        {giver_of(other, ANN, 1): BO, giver_of(other, BO, 1): ANN},
        other.party.exchange,
    )
    for giver, to in swapped.items():
        exchange = exchange.with_parcel(*exchange.given_by(giver, Kind.ORDINARY), receiver=to)
    change(other, exchange=exchange)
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
        evening.read(player)
    before, old = evening.seen_by(HOST).hosting, pairs(evening, 1)
    evening.do(HOST, Exclude((OneWay(ANN, old[ANN]),)))
    assert pairs(evening, 1) != old
    assert replace(evening.seen_by(HOST).hosting, exclusions=(), reshuffles=0) == before


def test_the_host_cannot_tell_who_has_read():
    one, other = drawn(6), drawn(6)
    one.read(ANN), other.read(BO)
    assert one.view(HOST) == other.view(HOST)


@pytest.mark.parametrize("seed", range(5))
def test_a_receiver_sees_no_change_when_their_giver_leaves(seed):
    evening = drawn(12, Mode.DOUBLE, seed)
    giver = giver_of(evening, ANN, 1)
    evening.do(giver, Ask(Kind.ORDINARY, 0, 5))
    evening.send(giver)
    evening.wait()
    before = evening.seen_by(ANN).mine
    evening.do(giver, actions.Leave())
    after = evening.seen_by(ANN).mine
    assert (after.inbox, after.incoming) == (before.inbox, before.incoming)
    assert evening.do(ANN, Answer(5)) == []
    assert not any((ANN, "answer 5") in evening.view(other).readable for other in range(2, 13))


def test_a_viewer_may_read_exactly_their_own_texts_and_their_persons_wishlist():
    evening = started(6, Mode.DRAW)
    fields = ("gift", "link", "photo", "wishlist", "note", "restrictions", "unsent question")
    fields += (*WISH_PICTURES, *OF_CODES, *OF_CLAIMS)
    dates = ("unread date", "unread draw_at", "unread post_by")
    hints = {(-1 - gift, "hint") for gift in range(6)}
    own = {(ANN, field) for field in (*fields, *dates, "hint", "holders-note")} | hints
    assert evening.view(ANN).readable == own | {(pairs(evening)[ANN], "wishlist")}
    assert evening.view(HOST).readable == {(HOST, field) for field in dates} | hints
    assert evening.view().readable == hints
    evening.ring_the_bell()
    assert evening.view().readable == hints | {
        (owner, field) for owner in range(1, 7) for field in ("gift", "link", "photo")
    }
