"""The HTML of guests' pages. Link previews fetch it, so no title or tag in it holds a secret."""

from functools import cache
from typing import Any

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined

from ui.core.catalogue import Catalogue


def page(template: str, say: Catalogue, *, status: int = 200, **values: Any) -> web.Response:
    html = _templates().get_template(template).render(say=say, words=say.parts("page"), **values)
    return web.Response(status=status, text=html, content_type="text/html")


def dead_page(say: Catalogue) -> web.Response:
    return page("dead.html", say, status=404)


@cache
def _templates() -> Environment:
    loader = PackageLoader("web.guests")
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
