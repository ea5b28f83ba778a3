"""Where the web server listens, the address under which people reach it, and its limits."""

from contextlib import suppress
from email.headerregistry import Address
from ipaddress import ip_address
from typing import Literal

from msgspec import Struct
from yarl import URL

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8642
_TUNNELS = (
    *(".trycloudflare.com", ".ngrok-free.app", ".ngrok-free.dev", ".ngrok.io", ".loca.lt"),
    *(".lhr.life", ".serveo.net", ".pinggy.link"),
)
"""Free tunnels, which end with the program that opened them."""


class Rate(Struct, frozen=True):
    burst: int
    per_second: float


class MailSettings(Struct, frozen=True):
    host: str
    port: int
    sender: Address
    user: str = ""
    password: str = ""
    begins_with_tls: bool = False

    def __repr__(self) -> str:
        return f"MailSettings({self.host}:{self.port})"  # without the password


class WebSettings(Struct, frozen=True):
    host: str = LOOPBACK
    port: int = DEFAULT_PORT
    """With 0, any free one. Links then do not outlive a restart."""
    public_url: str | None = None
    """Without a slash at its end."""
    has_start_page: bool = False
    mail: MailSettings | None = None
    framed_by: str = "'none'"
    """Which pages may embed it, as the content security policy spells that. For the demo."""
    viewers_per_party: int = 110
    viewers_per_server: int = 150
    pages_per_link: int = 8
    pages_per_party: int = 250
    """Those of guests. Viewers are big screens."""
    viewers_in_all: int = 500
    """Big screens and guests' pages together."""
    requests: Rate = Rate(2000, 50)
    """Under one link. A hundred guests may open the join link at once."""
    taps: Rate = Rate(60, 4)
    joinings: Rate = Rate(300, 2)
    photo_megabytes: int = 8
    """A page shrinks a photo before it sends it, unless its browser cannot read it."""
    uploads_at_once: int = 8
    max_anonymous: int = 128
    """Connections that have shown no link. All limits together stay below 1,024 file handles."""
    anonymous_timeout: float = 10.0
    max_linked: int = 160
    """Connections that load a page's files. Each may have a file open as well."""
    linked_timeout: float = 120.0
    """From the last request. The largest font must get through a slow network."""

    @property
    def sub_path(self) -> str:
        return URL(self.public_url).path.rstrip("/") if self.public_url else ""

    @property
    def hosts(self) -> list[str]:
        """Loopback too, so that a page which is open on this computer goes on working."""
        has_it = self.host in (LOOPBACK, "localhost", "0.0.0.0", "::", "::1")
        return [self.host] if has_it or not self.port else [self.host, LOOPBACK]

    @property
    def is_local(self) -> bool:
        """Whether links open on the bot's own computer alone."""
        return is_loopback(URL(self.base_url(self.port)).host or "")

    @property
    def reach(self) -> Literal["computer", "network", "anywhere"]:
        if self.is_local:
            return "computer"
        host = URL(self.base_url(self.port)).host or ""
        with suppress(ValueError):
            return "anywhere" if ip_address(host).is_global else "network"
        return "network" if "." not in host or host.endswith(".local") else "anywhere"

    @property
    def is_lasting(self) -> bool:
        host = URL(self.base_url(self.port)).host or ""
        return self.reach == "anywhere" and not host.endswith(_TUNNELS)

    def base_url(self, port: int) -> str:
        return self.public_url or self.direct_url(port)

    def direct_url(self, port: int) -> str:
        """Past any proxy. "Every interface" is no address to open, so loopback stands for it."""
        host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(self.host, self.host)
        return str(URL.build(scheme="http", host=host, port=port))


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
