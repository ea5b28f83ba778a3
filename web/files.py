"""The pages' own files, and their drawings. They are served only under a working link."""

import asyncio
import gzip
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from aiohttp import web

from ui.art import drawings, svg
from ui.art.fonts import Face
from ui.art.svg import Drawing
from ui.presenter import AnyPresenter

_STATIC = Path(__file__).parent / "static"
# Some systems' own tables of types are wrong about scripts, and browsers then refuse them.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ics": "text/calendar; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".otf": "font/otf",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".zip": "application/zip",
}


async def serve(
    request: web.Request, presenter: AnyPresenter, name: str
) -> web.StreamResponse | None:
    if name in ("art.svg", "banner.svg"):
        only = presenter.phone.banner if name == "banner.svg" else None
        drawn = await asyncio.to_thread(_drawn, presenter.drawings, only)
        if "gzip" not in request.headers.get("Accept-Encoding", ""):
            return picture(gzip.decompress(drawn), ".svg")
        response = picture(drawn, ".svg")
        response.headers["Content-Encoding"] = "gzip"
        return response
    if file := static_files().get(name):
        headers = {"Content-Type": TYPES[file.suffix], "Cache-Control": "private, no-cache"}
        return web.FileResponse(file, headers=headers)
    return None


def picture(body: bytes, suffix: str) -> web.Response:
    return web.Response(body=body, headers={"Content-Type": TYPES[suffix]})


@cache
def static_files() -> Mapping[str, Path]:
    """The fonts are the pictures' own, so that names look the same on every big screen."""
    page = {file.relative_to(_STATIC).as_posix(): file for file in _STATIC.rglob("*.*")}
    return page | {f"fonts/{face.name.lower()}": Path(face.path) for face in Face}


@cache
def _drawn(own: Callable[[], Mapping[str, Drawing]], only: str | None) -> bytes:
    """Compressed, which leaves a tenth of a hundred parcels."""
    every = {**drawings.COMMON, **own()}
    shown = svg.picture(every.get(only, every["bell"])) if only else svg.sheet(every)
    return gzip.compress(shown, mtime=0)
