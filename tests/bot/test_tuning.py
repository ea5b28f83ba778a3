"""Each shortcut gives what the library's own way gives."""

import json
from io import BytesIO

import aiohttp
import discord
import pytest
from babel import Locale
from discord.webhook.async_ import interaction_message_response_params
from fluent.runtime.types import FluentInt, FluentNumber

from bot.render.catalogue import Catalogues
from bot.startup import tuning

HALF_AN_EMOJI = "Ann \ud83c"


class Word(str):
    pass


@pytest.mark.parametrize("text", ['Zoë 🎁 \u2028 \\ " \0', HALF_AN_EMOJI, Word("Roll")])
def test_json_is_read_and_written_as_the_standard_library_does(text):
    payload = {"content": text, "id": 2**63, "rows": (None, True, 1.5)}
    expected = json.loads(json.dumps(payload))
    assert json.loads(tuning.to_json(payload).encode()) == expected
    assert tuning.from_json(json.dumps(payload)) == expected


def test_what_is_not_json_raises_what_discord_py_expects():
    with pytest.raises(json.JSONDecodeError):
        tuning.from_json("<html>")


@pytest.mark.parametrize("language", Catalogues().by_language)
def test_numbers_read_as_babel_writes_them(language):
    locale = Locale.parse(language)
    numbers = [*map(FluentInt, (-1, 0, 7, 999, 1000, 12345)), FluentInt(7, minimumIntegerDigits=2)]
    for number in numbers:
        assert tuning.format_integer(number, locale) == FluentNumber.format(number, locale)


async def test_an_upload_is_byte_for_byte_what_aiohttp_sends():
    def parts():
        files = [discord.File(BytesIO(b"\x89PNG\r\n--"), name) for name in ("a.png", "gift-2.jpg")]
        return interaction_message_response_params(type=7, content="Zoë 🎁", files=files).multipart

    content_type, body = tuning.form_data(parts())
    form = aiohttp.FormData(quote_fields=False)
    for part in parts():
        form.add_field(**part)
    expected = form()
    ours, theirs = content_type.partition("boundary=")[2], expected.boundary
    assert content_type.replace(ours, theirs) == expected.content_type
    assert body.replace(ours.encode(), theirs.encode()) == await expected.as_bytes()
