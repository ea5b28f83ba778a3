from tests.faults.soak import soak


async def test_a_short_soak_loses_and_repeats_nothing(tmp_path):
    # No Secret Santa: the news of its repair would keep the test waiting for a minute.
    report = await soak(tmp_path, kills=4, seed=1, kinds=("race", "tables"))
    assert sum(report["kills"].values()) == 4
    assert report["games"].keys() == {"race", "draw", "tables"}
