"""Invitations to print and cut out, each with its QR code."""

from collections.abc import Sequence
from io import BytesIO

from msgspec import Struct
from PIL import Image, ImageDraw

from ui.art import qr
from ui.art.text import drawable, shorten, stencil

_DPI = 200
_PAGE = (1654, 2200)
"""As wide as A4 and as high as US Letter, so that it fits both."""
_MARGIN = 90
_ACROSS, _DOWN = 2, 3
_WIDTH, _HEIGHT = (_PAGE[0] - 2 * _MARGIN) // _ACROSS, (_PAGE[1] - 2 * _MARGIN) // _DOWN
_CODE = 420


class Words(Struct, frozen=True):
    title: str
    advice: str


def draw_cards(words: Words, invitations: Sequence[tuple[str, str]]) -> bytes:
    """A PDF in black and white. Each invitation is a name and a link."""
    pages = []
    for number, (name, url) in enumerate(invitations):
        row, column = divmod(number % (_ACROSS * _DOWN), _ACROSS)
        if not (row or column):
            pages.append(Image.new("1", _PAGE, 1))
        corner = (_MARGIN + column * _WIDTH, _MARGIN + row * _HEIGHT)
        # A name that no font has would leave the card nobody's.
        pages[-1].paste(_card(words, drawable(name) or f"{number + 1}.", url), corner)
    pages[0].save(pdf := BytesIO(), "PDF", save_all=True, append_images=pages[1:], resolution=_DPI)
    return pdf.getvalue()


def _card(words: Words, name: str, url: str) -> Image.Image:
    card = Image.new("L", (_WIDTH, _HEIGHT), 255)
    ImageDraw.Draw(card).rectangle((0, 0, _WIDTH - 1, _HEIGHT - 1), outline=0)
    code = Image.open(BytesIO(qr.png(url))).resize((_CODE, _CODE), Image.Resampling.NEAREST)
    card.paste(code, ((_WIDTH - _CODE) // 2, 165))
    large = 60 if len(name) <= 18 else 36
    for line, size, top in ((words.title, 34, 35), (name, large, 90), (words.advice, 26, 590)):
        mask = stencil(shorten(drawable(line), size, _WIDTH - 40), size)
        card.paste(0, ((_WIDTH - mask.width) // 2, top), mask)
    return card.convert("1", dither=Image.Dither.NONE)
