"""The fonts, and which of them can draw a character. Each is opened only when first needed."""

from enum import Enum, IntEnum
from functools import lru_cache
from importlib.resources import files

from PIL import ImageFont, features

_NEVER_A_CHARACTER = "\U0010ffff"


class Weight(IntEnum):
    REGULAR = 500
    BOLD = 800


class Face(Enum):
    """In order of preference: a package, and the font in it."""

    ROUNDED = ("fontpkg_nunito", "files/Nunito[wght].ttf")
    GREEK_DEVANAGARI = ("fontpkg_noto_sans", "files/NotoSans[wdth,wght].ttf")
    ARABIC_HEBREW = ("fontpkg_rubik", "files/Rubik[wght].ttf")
    THAI = ("fontpkg_noto_sans_thai", "files/NotoSansThai[wdth,wght].ttf")
    CJK = ("noto_cjk_sans_jp_bold", "NotoSansCJKjp-Bold.otf")

    @property
    def path(self) -> str:
        package, name = self.value
        return str(files(package).joinpath(name))


def can_shape() -> bool:
    """Whether letters are joined and marks placed. Pillow needs the system's FriBiDi for that."""
    return bool(features.check_feature("raqm"))


@lru_cache(maxsize=96)
def font(face: Face, size: int, weight: Weight) -> ImageFont.FreeTypeFont:
    loaded = ImageFont.truetype(face.path, size)
    if face is not Face.CJK:
        # The others are darker than the rounded face at the same nominal weight.
        wanted = weight if face is Face.ROUNDED else weight * 0.8
        axes = loaded.get_variation_axes()
        loaded.set_variation_by_axes(
            [wanted if axis["name"] == b"Weight" else axis["default"] or 0 for axis in axes]
        )
    return loaded


@lru_cache(maxsize=8192)
def covers(face: Face, character: str) -> bool:
    """Pillow has no such query, so see whether the face draws its "missing" box instead."""
    return _imprint(face, character) != _imprint(face, _NEVER_A_CHARACTER)


def face_for(text: str) -> Face | None:
    """The first face that can draw all of a text."""
    return next((face for face in Face if all(covers(face, each) for each in text)), None)


@lru_cache(maxsize=len(Face))
def _probe(face: Face) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face.path, 16, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=16)
def _imprint(face: Face, character: str) -> tuple[float, bytes]:
    probe = _probe(face)
    return probe.getlength(character), bytes(probe.getmask(character))
