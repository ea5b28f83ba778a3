import msgspec

from engine.giftdice import HiddenBell, RefusalReason, Timer
from engine.giftdice.standalone_timer import Rang
from engine.table import Ending, actions
from tests.engine.giftdice.parties import HOST, Evening


def ticking(seed=0):
    evening = Evening(Timer(), seed, HiddenBell())
    evening.do(HOST, actions.Join())
    evening.do(HOST, actions.Start())
    return evening


def test_the_bell_rings_once_within_its_range():
    evening = ticking()
    assert msgspec.json.decode(msgspec.json.encode(evening.party), type=Timer) == evening.party
    assert evening.wait() == [Rang()]
    assert 600 <= evening.now <= 900
    assert evening.table.ending is Ending.PLAYED
    assert evening.view().rang


def test_not_even_the_host_sees_when():
    assert ticking(1).party != ticking(2).party
    assert ticking(1).view(HOST) == ticking(2).view(HOST)


def test_a_stopped_timer_does_not_ring():
    evening = ticking()
    assert evening.do(HOST, actions.End()) == []
    assert Rang() not in evening.wait()


def test_a_range_of_one_instant_is_refused():
    evening = Evening(Timer((60, 60)), rules=HiddenBell())
    evening.do(HOST, actions.Join())
    assert evening.refused(HOST, actions.Start()) is RefusalReason.BAD_TIMER
