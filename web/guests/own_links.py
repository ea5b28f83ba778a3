"""The cookie that leads from a link to the own links which this browser got by it."""

import re

from aiohttp import web

from engine.table import DAY
from service.store.links import TOKEN_PATTERN
from web.settings import WebSettings

_COOKIE = "own"
_KEPT = 6
"""A family may share one tablet."""
_LIFETIME = 400 * DAY


def remembered(request: web.Request) -> list[str]:
    return re.findall(TOKEN_PATTERN, request.cookies.get(_COOKIE, ""))[:_KEPT]


def remembering(request: web.Request, settings: WebSettings, under: str, own: str) -> web.Response:
    response = web.Response(status=204)
    response.set_cookie(
        _COOKIE,
        ".".join([*dict.fromkeys([own, *remembered(request)])][:_KEPT]),
        max_age=int(_LIFETIME),
        path=f"{settings.sub_path}/{under}/",
        secure=(settings.public_url or "").startswith("https:") or None,
        httponly=True,
        samesite="Lax",
    )
    return response
