"""Changes to the whole process that make a click cheaper. An embedded bot gets none of them."""

import gc
import json
import secrets
from collections.abc import Sequence
from typing import Any, cast

import aiohttp
import discord
import msgspec
from babel import Locale
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import AsyncWebhookAdapter, async_context
from fluent.runtime.types import FluentInt, FluentNumber


def tune_libraries() -> None:
    """Call this in the task that starts the bot, whose own tasks inherit the adapter."""
    # discord.py swaps the same two functions when orjson is installed.
    discord.utils._to_json, discord.utils._from_json = to_json, from_json
    async_context.set(_LeanAnswers())  # type: ignore[no-untyped-call]
    FluentInt.format = format_integer  # type: ignore[assignment]


def collect_garbage_less() -> None:
    """A full collection searches every cache and stalls all clicks for a tenth of a second."""
    gc.freeze()
    gc.set_threshold(2000, 3, 100)


def to_json(obj: Any) -> str:
    try:
        return msgspec.json.encode(obj).decode()
    except (UnicodeError, TypeError):  # half an emoji, or a subclass of `str` or `int`
        return json.dumps(obj)


def from_json(text: str | bytes) -> Any:
    try:
        return msgspec.json.decode(text)
    except (UnicodeError, msgspec.DecodeError):  # half an emoji must not break the gateway
        return json.loads(text)


def format_integer(number: FluentInt, locale: Locale) -> str:
    """Babel takes longer over a number than Fluent over a sentence, and a small one is plain."""
    if 0 <= number < 1000 and number.options is number.default_number_format_options:
        return str(int(number))
    return FluentNumber.format(number, locale)


class _LeanAnswers(AsyncWebhookAdapter):
    """discord.py asks for a copy of the message that each answer makes. We never read it."""

    async def create_interaction_response(
        self,
        interaction_id: int,
        token: str,
        *,
        session: aiohttp.ClientSession,
        params: MultipartParameters,
        **proxy: Any,
    ) -> Any:
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route("POST", path, webhook_id=interaction_id, webhook_token=token)
        if params.multipart:
            session = cast(aiohttp.ClientSession, _Upload(session, params.multipart))
        await self.request(route, session, payload=params.payload, **proxy)
        return {"interaction": {"id": interaction_id}}


class _Upload:
    """Stands in for the session, to send a form in one write. aiohttp makes nine for a picture.

    discord.py still makes the request, with its retries and its errors.
    """

    def __init__(self, session: aiohttp.ClientSession, parts: Sequence[dict[str, Any]]) -> None:
        self._session = session
        self._type, self._body = form_data(parts)

    def request(self, method: str, url: str, **arguments: Any) -> Any:
        arguments["headers"]["Content-Type"] = self._type
        arguments["data"] = self._body
        return self._session.request(method, url, **arguments)


def form_data(parts: Sequence[dict[str, Any]]) -> tuple[str, bytes]:
    """The content type and the body that aiohttp would send. Only we name files, never users."""
    boundary, pieces = secrets.token_hex(16), []
    for part in parts:
        value, kind = part["value"], part.get("content_type", "text/plain; charset=utf-8")
        filename = f'; filename="{part["filename"]}"' if "filename" in part else ""
        head = (
            f"--{boundary}\r\nContent-Type: {kind}\r\n"
            f'Content-Disposition: form-data; name="{part["name"]}"{filename}\r\n\r\n'
        )
        pieces += [head.encode(), value.read() if filename else value.encode(), b"\r\n"]
    pieces.append(f"--{boundary}--\r\n".encode())
    return f"multipart/form-data; boundary={boundary}", b"".join(pieces)
