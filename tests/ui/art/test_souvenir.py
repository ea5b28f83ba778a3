import io

import pytest
from msgspec.structs import replace
from PIL import Image

from service import limits
from ui.art.souvenir import Souvenir, Tile, draw_souvenir

DATE = "Donnerstag, 17. Dezember 2026"


def longest(letter):
    namesake = f"{letter * 32} (@{'w' * 32})"
    return Tile(0, namesake, letter * limits.GIFT, f"de nuevo con {namesake}")


@pytest.mark.parametrize("tile", [Tile(0, "Ann", "Socks"), longest("W"), longest("长")])
@pytest.mark.parametrize("count", [2, 38, 100])
def test_the_souvenir_of_any_party_is_no_strip_and_no_heavy_file(count, tile):
    guests = tuple(replace(tile, parcel=place) for place in range(count))
    drawn = draw_souvenir(Souvenir("W" * limits.TITLE, DATE, guests, guests[:4]))
    width, height = Image.open(io.BytesIO(drawn)).size
    assert width / 2.5 < height < 2.5 * width
    assert len(drawn) < 3_000_000


@pytest.mark.parametrize("letter", ["W", "长"])
def test_the_last_letter_of_the_longest_texts_is_shown(letter):
    tile = longest(letter)
    scene = Souvenir(letter * limits.TITLE, DATE, (tile,), ())
    fields = ("heading", "text", "detail")
    tiles = [replace(tile, **{field: getattr(tile, field)[:-1] + "x"}) for field in fields]
    scenes = [scene, replace(scene, title=scene.title[:-1] + "x")]
    scenes += [replace(scene, guests=(each,)) for each in tiles]
    assert len(set(map(draw_souvenir, scenes))) == len(scenes)
