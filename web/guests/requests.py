"""What a page posts, and reading it within limits."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, TypeAlias, TypeVar

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from service.store.links import TOKEN_PATTERN
from web.refusals import Declined
from web.settings import WebSettings

T = TypeVar("T")
_Short: TypeAlias = Annotated[str, Meta(max_length=200)]
_Token: TypeAlias = Annotated[str, Meta(pattern=rf"\A{TOKEN_PATTERN}\Z")]

MAX_BYTES = 32 * 1024
"""Of a request without a photo."""


class Tap(Struct, frozen=True):
    once: _Token
    """The same in every try of one tap."""
    control: _Short
    values: Annotated[list[_Short], Meta(max_length=1)] = []
    players: Annotated[list[_Short], Meta(max_length=100)] = []
    fields: (
        Annotated[dict[_Short, Annotated[str, Meta(max_length=MAX_BYTES)]], Meta(max_length=10)]
        | None
    ) = None
    """Only of a form."""
    photos: Annotated[
        dict[_Short, Annotated[list[bytes], Meta(max_length=3)]], Meta(max_length=1)
    ] = {}


class NewLink(Struct, frozen=True):
    token: _Token
    name: _Short = ""


class LostLink(Struct, frozen=True):
    address: Annotated[str, Meta(max_length=500)]


class Bodies:
    def __init__(self, settings: WebSettings) -> None:
        self._settings = settings
        self._uploading: list[str] = []

    @contextmanager
    def admitting(self, request: web.Request, digest: str, *, photos: bool) -> Iterator[None]:
        """Around reading and handling one. Its declared size decides, before a byte is read."""
        size, megabytes = request.content_length, self._settings.photo_megabytes
        if size is None or "Content-Encoding" in request.headers:
            raise Declined(400, "request-malformed")
        if size > MAX_BYTES + (megabytes * 2**20 * 4 // 3 if photos else 0):  # Base64 adds a third
            raise Declined(413, "request-too-large", number=megabytes)
        if size <= MAX_BYTES:
            yield
            return
        uploading = self._uploading
        if uploading.count(digest) >= 2 or len(uploading) >= self._settings.uploads_at_once:
            raise Declined(503, "request-too-often")
        uploading.append(digest)
        try:
            yield
        finally:
            uploading.remove(digest)


async def read(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.content.read(), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Declined(400, "request-malformed") from None
