"""Money that is spent stays spent on the same person, and whoever is left over gets a volunteer."""

import pytest
from msgspec.structs import replace

from engine.exchange import Household, Kind, OneWay, RefusalReason, events
from engine.exchange import actions as do
from engine.secretsanta import SecretSanta, new_game
from engine.table import actions
from tests.engine.exchange.test_without_the_host import in_regions
from tests.engine.giftdice.parties import ANN, BO, HOST, Evening, giver_of, pairs

GIFT = Kind.ORDINARY
SIX = range(1, 7)
LATE = 7
seeds = pytest.mark.parametrize("seed", range(8))


def drawn(seed=0, *, ready=SIX, regions=()):
    evening = Evening(new_game(), seed=seed, rules=SecretSanta())
    for player in SIX:
        evening.do(player, actions.Join())
    if regions:
        in_regions(evening, *regions)
    evening.do(HOST, do.DrawNames())
    for player in ready:
        evening.do(player, do.MarkWrapped(0))
    return evening


def mine(evening, player):
    return evening.seen_by(player).mine


def forget(evening, player):
    evening.do(HOST, actions.Depart((player,)))
    evening.table = replace(evening.table, game=evening.rules.forget(evening.party, player))


@seeds
def test_a_latecomer_changes_no_bought_gift_and_the_guests_are_asked(seed):
    evening = drawn(seed)
    before = pairs(evening)
    told = evening.let_in(LATE)
    assert pairs(evening) == before
    assert mine(evening, LATE).without_giver == (GIFT,)
    assert {dm.to for dm in told if isinstance(dm, events.News)} == {*SIX}


@seeds
def test_a_latecomer_takes_the_one_gift_that_is_not_bought(seed):
    evening = drawn(seed, ready=SIX[1:])
    before = pairs(evening)
    evening.let_in(LATE)
    assert pairs(evening) == before | {ANN: LATE, LATE: before[ANN]}


@seeds
def test_a_drop_out_changes_only_the_gift_that_was_for_them(seed):
    evening = drawn(seed)
    others = {giver: to for giver, to in pairs(evening).items() if ANN not in (giver, to)}
    evening.do(ANN, actions.Leave())
    assert others.items() <= pairs(evening).items()


@seeds
@pytest.mark.parametrize("ready", [(), SIX])
def test_a_free_giver_is_used_before_anyone_is_disturbed(seed, ready):
    evening = drawn(seed, ready=ready)
    free = giver_of(evening, ANN)
    evening.send(ANN), evening.do(ANN, actions.Leave())
    before = pairs(evening)
    evening.let_in(LATE)
    assert pairs(evening) == before | {free: LATE}


def test_a_later_exclusion_leaves_a_bought_gift_alone():
    evening = drawn(ready=[ANN])
    before = pairs(evening)
    evening.do(HOST, do.Exclude((OneWay(ANN, before[ANN]),)))
    assert pairs(evening) == before


def test_a_volunteer_gives_a_second_gift_once_its_receiver_agrees():
    evening = drawn()
    evening.let_in(LATE), evening.do(LATE, do.Write(address=True))
    assert evening.refused(LATE, do.OfferSecondGift()) is RefusalReason.CANNOT_VOLUNTEER
    evening.do(ANN, do.OfferSecondGift())
    assert evening.refused(BO, do.OfferSecondGift()) is RefusalReason.NOBODY_UNMATCHED
    assert events.News(BO, urgent=True) in evening.do(LATE, do.AnswerOffer(GIFT, ANN, False))
    assert evening.refused(ANN, do.OfferSecondGift()) is RefusalReason.CANNOT_VOLUNTEER
    evening.do(BO, do.OfferSecondGift())
    assert (LATE, "note") not in evening.seen_by(BO).readable
    evening.do(LATE, do.AnswerOffer(GIFT, BO, True))
    assert (LATE, "note") in evening.seen_by(BO).readable
    assert [one.extra for one in mine(evening, BO).outgoing] == [False, True]
    assert mine(evening, LATE).without_giver == ()


def test_a_guest_with_a_volunteer_gets_no_second_santa_and_is_asked_for_again_if_they_leave():
    evening = drawn()
    evening.let_in(LATE), evening.do(BO, do.OfferSecondGift())
    evening.do(LATE, do.AnswerOffer(GIFT, BO, True)), evening.let_in(8)
    assert LATE not in pairs(evening).values()
    evening.do(BO, actions.Leave())
    assert mine(evening, LATE).arrival(GIFT).volunteer is None


@seeds
def test_a_volunteer_can_give_their_own_gift_to_the_latecomer_instead(seed):
    evening = drawn(seed)
    before = pairs(evening)
    assert mine(evening, ANN).releasable is None
    evening.let_in(LATE), evening.do(ANN, do.GiveToAnother(mine(evening, ANN).releasable))
    assert pairs(evening) == before | {ANN: LATE, LATE: before[ANN]}
    assert mine(evening, ANN).parcel(GIFT).recheck


def test_someone_who_is_excluded_is_not_asked_to_volunteer():
    evening = drawn()
    evening.do(HOST, do.Exclude((Household((ANN, LATE)),)))
    assert events.News(ANN, urgent=True) not in evening.let_in(LATE)


def test_being_forgotten_resets_neither_the_admissions_nor_the_addresses_seen():
    evening = drawn(ready=())
    for disguise in (7, 8):
        evening.let_in(disguise), forget(evening, disguise)
    assert evening.refused(9, do.AskToJoin()) is RefusalReason.NO_ADMISSIONS_LEFT

    evening = drawn(ready=())
    for reshuffles in range(3):
        evening.do(HOST, do.DrawAgain(reshuffles))
    seen = evening.party.exchange.person(ANN).known
    forget(evening, ANN), evening.let_in(LATE)
    while parcel := mine(evening, LATE).parcel(GIFT):
        seen = (*seen, parcel.to)
        evening.do(HOST, actions.Remove(parcel.to))
    assert len(seen) <= 5


def test_a_guest_picks_a_region_in_order_to_join():
    evening = Evening(new_game(), rules=SecretSanta())
    evening.do(ANN, actions.Join())
    assert evening.do(HOST, do.SetRegions((0, 0))) == [events.News(ANN, urgent=True)]
    assert evening.refused(BO, actions.Join()) is RefusalReason.REGION_FIRST


def test_a_latecomer_from_an_empty_region_crosses_a_border_and_all_concerned_are_told():
    evening = drawn(ready=(), regions=(6, 0))
    evening.do(LATE, do.PickRegion(2))
    assert events.ForHost(HOST, events.HostTopic.REGIONS) in evening.let_in(LATE)
    assert mine(evening, LATE).parcel(GIFT).abroad == 1
    assert mine(evening, giver_of(evening, LATE)).parcel(GIFT).abroad == 2


@seeds
def test_a_wrong_region_is_corrected_with_a_hosts_yes_until_the_gift_is_bought(seed):
    evening = drawn(seed, ready=(), regions=(3, 3))
    before = pairs(evening)
    evening.do(ANN, do.PickRegion(2))
    assert (pairs(evening), evening.seen_by(HOST).hosting.moving) == (before, ((ANN, 2),))
    assert events.Moved(ANN) in evening.do(HOST, do.AnswerMove(ANN, agreed=True))
    assert all((giver in (2, 3)) == (to in (2, 3)) for giver, to in pairs(evening).items())
    evening.do(ANN, do.MarkWrapped(mine(evening, ANN).parcel(GIFT).serial))
    assert evening.refused(ANN, do.PickRegion(1)) is RefusalReason.REGION_GIFT_BOUGHT
