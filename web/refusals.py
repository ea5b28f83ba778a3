"""Turning a request down: quickly, in its sender's language, and without a line in the log."""

import re
from collections.abc import Hashable

from aiohttp import web
from yarl import URL

from service.clock import Clock
from ui.core.catalogue import Catalogue, Catalogues
from web.settings import Rate, WebSettings


class Declined(Exception):
    """Its `key` names the sentence that says why."""

    def __init__(self, status: int, key: str, **details: int) -> None:
        super().__init__(key)
        self.status, self.key, self.details = status, key, details


def language_of(
    request: web.Request, catalogues: Catalogues, fallback: str | None = None
) -> Catalogue:
    wanted = re.findall(r"(?:^|,) *([a-z]{2})\b", request.headers.get("Accept-Language", "")[:200])
    return catalogues.choose(*wanted, fallback).for_browser


def require_own_origin(request: web.Request, settings: WebSettings) -> None:
    """Browsers name the page behind every socket and POST. A proxy may rewrite `Host`."""
    if (origin := request.headers.get("Origin")) is not None:
        own = [f"{scheme}://{request.host}" for scheme in ("http", "https")]
        own += [str(URL(settings.public_url).origin())] if settings.public_url else []
        if origin not in own:
            raise Declined(403, "request-foreign")


class RateLimit:
    """Token buckets. They are kept by link and never by address, which a whole office shares."""

    def __init__(self, clock: Clock, rate: Rate) -> None:
        self._now = clock.now
        self._rate = rate
        self._full_at: dict[Hashable, float] = {}
        self._sweep_at = 0.0

    def take(self, key: Hashable) -> None:
        now, step = self._now(), 1 / self._rate.per_second
        if now >= self._sweep_at:
            self._full_at = {one: at for one, at in self._full_at.items() if at > now}
            self._sweep_at = now + self._rate.burst * step
        full_at = max(self._full_at.get(key, now), now) + step
        if full_at - now > (self._rate.burst + 0.5) * step:
            raise Declined(429, "request-too-often")
        self._full_at[key] = full_at
