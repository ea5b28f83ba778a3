"""Reading `WEB_HOST`, `WEB_PORT` and `PUBLIC_URL`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import ip_address

import yarl

from bot.startup.envfile import SettingsProblem
from bot.web import WebSettings


def web_settings(values: Mapping[str, str]) -> WebSettings:
    usual = WebSettings()
    return WebSettings(
        host=_host(values.get("WEB_HOST", usual.host)),
        port=_port(values.get("WEB_PORT", str(usual.port))),
        public_url=_public_url(values["PUBLIC_URL"]) if "PUBLIC_URL" in values else None,
    )


def _host(text: str) -> str:
    with suppress(ValueError):
        return str(ip_address(text.strip("[]")))
    if not re.fullmatch(r"(?i)([a-z0-9][a-z0-9-]{0,62}\.)*[a-z][a-z0-9-]{0,62}", text):
        raise SettingsProblem(
            "WEB_HOST must be an address of this computer, such as 127.0.0.1 or 0.0.0.0. "
            "A port belongs in WEB_PORT, and the address that people open in PUBLIC_URL."
        )
    return text.lower()


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or not 0 < int(text) <= 65535:
        raise SettingsProblem("WEB_PORT must be a number from 1 to 65535.")
    return int(text)


def _public_url(text: str) -> str:
    url = web_address(text)
    if url is None or "@" in text:
        raise SettingsProblem(
            "PUBLIC_URL must look like https://example.com or https://example.com/party, "
            "with no password, ? or #."
        )
    return str(url).rstrip("/")


def web_address(text: str) -> yarl.URL | None:
    """None unless a path can be added to it, and a request made. yarl alone allows far more."""
    try:
        url = yarl.URL(text)
        if url.scheme not in ("http", "https") or not url.host or url.explicit_port == 0:
            return None
        if not re.fullmatch(r"(?:[\w-]{1,63}\.)*[^\W\d][\w-]{0,62}\.?", url.raw_host or ""):
            ip_address(url.host)
    except ValueError:
        return None
    return None if re.search(r"[\s<>?#\\]|://.*://", text) else url
