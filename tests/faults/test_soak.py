from tests.faults.soak import soak


async def test_a_short_soak_keeps_every_promise(tmp_path):
    report = await soak(tmp_path, kills=4, seed=1, kinds=("race", "double"))
    assert sum(report["kills"].values()) == 4
    assert report["games"].keys() == {"race", "draw", "double"}
