"""Text, messages and forms as JSON for a guest's page, which makes elements of them.

A text is a list of lines. A piece of one is a string, or a list that begins with its kind.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias, assert_never

import msgspec
from msgspec.structs import asdict, replace

from ui.core.messages import (
    Button,
    Card,
    ChoiceField,
    Field,
    FileField,
    Form,
    LinkButton,
    Message,
    PhotoField,
    Picker,
    Row,
    Select,
    TextField,
)
from ui.core.scenes import Caption
from ui.core.text import (
    CopyLink,
    Drawn,
    Joined,
    Link,
    Mention,
    Styled,
    Text,
    Timestamp,
    bold,
    lines,
    paragraphs,
    small,
    split_lines,
    subheading,
)
from web.guests.pictures import Pictures

Json: TypeAlias = dict[str, Any]

FIELDS = {TextField: "text", ChoiceField: "choice", PhotoField: "photo", FileField: "file"}
_PLACE_OF_A_SELECT = re.compile(r":\d+$")


def encode(value: object) -> bytes:
    return _ENCODER.encode(value)


@lru_cache(maxsize=4096)
def text(words: Text) -> Sequence[object]:
    return tuple(map(_piece, split_lines(words))) if words else ()


async def message(shown: Message, pictures: Pictures, party_id: int) -> Json:
    cards: list[Json] = [{"text": text(_card(one)), "files": []} for one in shown.cards]
    files: list[Json] = []
    for picture in shown.pictures:
        url = f"pictures/{await pictures.keep(party_id, picture)}?party={party_id}"
        card = picture.card
        place = cards[card]["files"] if card is not None and card < len(cards) else files
        place.append({"url": url, "alt": picture.alt, "name": picture.filename})
    return {"text": text(shown.text), "cards": cards, "files": files, "rows": _rows(shown.rows)}


def without_drawings(shown: Message) -> Message:
    """For what is shown unasked. Banners take a thread to draw, and only repeat the words."""
    photos = [one for one in shown.pictures if one.filename.endswith(".jpg")]
    return replace(shown, pictures=photos)


def form(shown: Form) -> Json:
    return {**asdict(shown), "fields": list(map(_field, shown.fields))}


def buttons(some: Iterable[Button]) -> list[Json]:
    return [{**asdict(one), "type": "button", "style": one.style.name.lower()} for one in some]


def _piece(piece: Text) -> object:
    match piece:
        case str():
            return piece
        case Joined(parts):
            return ("span", *map(_piece, parts))
        case Styled(style, inner):
            return (style.value, _piece(inner))
        case Drawn(drawing, words):
            return ("art", drawing, words)
        case Timestamp(instant, shape):
            return ("time", instant, shape)
        case Mention(_, name):
            return name
        case CopyLink(str() as url, _, name):
            return ("copy", url, name)
        case Link(str() as url, label):
            return ("link", url, _piece(label or url))
        case Link(_, label):
            return _piece(bold(label))
    return ""  # a place or a role in Discord, which means nothing here


def _card(card: Card) -> Text:
    sections = (lines(bold(heading), words) for heading, words in card.sections)
    return paragraphs(lines(subheading(card.title), card.text), *sections, small(card.footer))


def _rows(rows: Sequence[Row]) -> list[list[Json]]:
    """A list that was split to fit Discord's is one again."""
    encoded: list[list[Json]] = []
    selects: dict[str, Json] = {}
    for row in rows:
        encoded.append(controls := [])
        for control in row:
            match control:
                case Button():
                    controls += buttons([control])
                case Select():
                    whole = _PLACE_OF_A_SELECT.sub("", control.id)
                    if first := selects.get(whole):
                        first["options"] += control.options
                        first["prompt"] = control.prompt.partition(" · ")[2]
                    else:
                        options = list(control.options)
                        selects[whole] = {**asdict(control), "type": "select", "options": options}
                        controls.append(selects[whole])
                case Picker(identifier, prompt, _, least, most, _, known):
                    limits = {"least": least, "most": most, "options": known}
                    controls.append(
                        {"type": "people", "id": identifier, "prompt": prompt, **limits}
                    )
                case LinkButton():
                    pass  # each leads to a place in Discord
                case _:
                    assert_never(control)
    return [row for row in encoded if row]


def _field(field: Field) -> Json:
    return {**asdict(field), "type": FIELDS[type(field)]}


def _caption(caption: Caption) -> Sequence[object]:
    return text(caption.text)


_ENCODER = msgspec.json.Encoder(enc_hook=_caption)
