import pytest
from msgspec.structs import replace

from bot.markup import markdown
from engine.wishwell.events import Declined, Laid, Landing, PutBack, Rolled, Took, Won
from tests.ui.wishwell.seating import started
from ui.wishwell.narration import tell

ROLL = Rolled(1, (2, 5), Landing.SAFE, origin=10, reached=17, ends_on=14, card=5)
LINES = [
    *(replace(ROLL, landing=landing) for landing in Landing),
    replace(ROLL, landing=Landing.TOO_HIGH, earned=1, laid_on=60),
    *(kind(1, spaces) for kind in (Took, PutBack) for spaces in ((4,), (4, 17))),
    Declined(1),
    Laid(1, 4),
    Won(1),
]


@pytest.mark.parametrize("face_up", [False, True])
async def test_every_line_names_its_player_in_more_than_one_phrasing(office, face_up):
    await started(office, "Ada", "Ben", face_up=face_up)
    context = await office.context()
    for line in LINES:
        phrasings = {markdown(tell(context, line, place)) for place in range(20)}
        assert len(phrasings) > 1, line
        assert all("**Ada**" in phrasing for phrasing in phrasings)
