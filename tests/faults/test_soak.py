from tests.faults.soak import soak


async def test_a_short_soak_loses_and_repeats_nothing(tmp_path):
    report = await soak(
        tmp_path, kills=4, seed=1, kinds=("race", "tables", "timed", "post", "links")
    )
    assert sum(report["kills"].values()) == 4
    assert report["games"].keys() == {"race", "draw", "tables", "timed", "post", "links"}
    assert report["marks confirmed"] and report["updates of big screens"]
