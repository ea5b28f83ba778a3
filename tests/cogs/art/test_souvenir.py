import io

import pytest
from PIL import Image

from cogs.art.souvenir import Souvenir, Tile, draw_souvenir


@pytest.mark.parametrize("count", [2, 15, 100])
def test_the_souvenir_of_any_party_is_no_strip_and_no_heavy_file(count):
    guests = tuple(Tile(place, "Александра " * 3, "长" * 200, "from Ann") for place in range(count))
    drawn_png = draw_souvenir(Souvenir("The office party " * 4, "", guests, guests[:4]))
    width, height = Image.open(io.BytesIO(drawn_png)).size
    assert height < 2.2 * width and len(drawn_png) < 500_000
