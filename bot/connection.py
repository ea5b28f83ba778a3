"""Reaching Discord: where it is, what it says about the token, and when to connect."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

import aiohttp
import discord
import yarl
from babel.dates import format_timedelta
from discord.http import HTTPClient, Route

from bot.delivery import rate_limit_of
from bot.discord_internals import bound_rate_limits, use_api, use_gateway
from bot.permissions import PERMISSIONS

_TIMEOUT_SECONDS = 20
_SERVER_INSTALL = "0"
_LONGEST_RATE_LIMIT = 5
WHERE_THE_TOKEN_IS = """\
  1. Open https://discord.com/developers/applications and make or choose an application.
  2. On its Bot page, press Reset Token and copy the token."""
HOW_TO_GET_A_TOKEN = f"""\
{WHERE_THE_TOKEN_IS}
  3. Run ./run setup (or partydice setup) and paste it. Or put it in a file named .env in this
     folder, as the line DISCORD_TOKEN=your-token"""
_WRONG_TOKEN = (
    f"Discord does not accept DISCORD_TOKEN: it is incomplete, or was reset.\n{HOW_TO_GET_A_TOKEN}"
    "\nA DISCORD_TOKEN in the environment wins over the one in .env."
)


class ConnectionProblem(Exception):
    """Discord cannot be reached or refuses the bot. The text says what to do."""


class WrongToken(ConnectionProblem):
    def __init__(self) -> None:
        super().__init__(_WRONG_TOKEN)


class LoginLimited(ConnectionProblem):
    """Trying again any sooner would only prolong it."""

    def __init__(self, seconds: float) -> None:
        span = format_timedelta(int(seconds), threshold=2, locale="en")
        super().__init__(
            f"Discord refuses logins for {span} (error 429, too many requests). The limit is on "
            "this machine's address or on the bot. On a shared host, other customers' bots use it "
            "up: if it recurs, move to another host."
        )
        self.seconds = seconds


@dataclass(frozen=True)
class LoginQuota:
    """The gateway logins ("identifies") left today. Discord resets a token that exceeds them."""

    total: int
    remaining: int
    resets_in: float

    def wait_before(self, shards: int) -> float:
        """Seconds to hold back a start.

        Half the quota is free, so an ordinary restart never waits. A crash loop has the rest
        spread over the day, except a tenth that is kept for reconnecting. Discord does the
        counting, so this holds across containers and machines.
        """
        if self.remaining - shards >= self.total // 2:
            return 0.0
        starts_left = (self.remaining - self.total // 10) // shards
        return self.resets_in / max(starts_left, 1)


@dataclass(frozen=True)
class Account:
    name: str
    application_id: int
    gateway: yarl.URL
    recommended_shards: int
    quota: LoginQuota
    portal_problems: tuple[str, ...]
    """Switches in the Developer Portal that keep the bot from working, and how to fix each."""
    time: float | None
    """By Discord's clock, when it answered."""


async def look_up_account(token: str, api_url: str | None) -> Account:
    """Log in over HTTP, which costs no quota, and point discord.py at the address that worked."""
    if api_url:
        use_api(api_url)
    dates: list[str] = []

    async def note_date(_: object, __: object, answer: aiohttp.TraceRequestEndParams) -> None:
        dates.append(answer.response.headers.get("Date", ""))

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(note_date)
    http = HTTPClient(asyncio.get_running_loop(), http_trace=trace)
    bound_rate_limits(http, _LONGEST_RATE_LIMIT)
    try:
        with connection_problems():
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                account = await _fetch_account(http, token, dates)
    except (KeyError, TypeError):
        raise ConnectionProblem(
            f"{Route.BASE} does not answer like Discord. Check DISCORD_API_URL."
        ) from None
    finally:
        await http.close()
    use_gateway(account.gateway)
    return account


async def _fetch_account(http: HTTPClient, token: str, dates: list[str]) -> Account:
    user = await http.static_login(token)
    application = await http.application_info()
    shards, gateway, limit = await http.get_bot_gateway()
    portal_problems = []
    if application.get("interactions_endpoint_url"):
        portal_problems.append(
            "Discord sends this bot's clicks to a web address instead. In the Developer Portal, "
            "under General Information, empty Interactions Endpoint URL."
        )
    if application["bot_require_code_grant"]:
        portal_problems.append(
            "The invite link will not work. In the Developer Portal, under Bot, "
            "switch off Requires OAuth2 Code Grant."
        )
    if _SERVER_INSTALL not in application.get("integration_types_config", [_SERVER_INSTALL]):
        portal_problems.append(
            "The bot cannot be added to a server. In the Developer Portal, under Installation, "
            "tick Guild Install."
        )
    return Account(
        name=user["username"],
        application_id=int(application["id"]),
        gateway=yarl.URL(gateway),
        recommended_shards=shards,
        quota=LoginQuota(limit["total"], limit["remaining"], limit["reset_after"] / 1000),
        portal_problems=tuple(portal_problems),
        time=_instant(dates[-1]),
    )


def _instant(date: str) -> float | None:
    try:
        return parsedate_to_datetime(date).timestamp()
    except ValueError:
        return None


async def check_gateway(gateway: yarl.URL) -> None:
    """Connect and wait for the gateway's HELLO. This spends no login."""
    try:
        async with (
            asyncio.timeout(_TIMEOUT_SECONDS),
            aiohttp.ClientSession() as session,
            session.ws_connect(gateway.with_query(v=10, encoding="json")) as socket,
        ):
            await socket.receive_str()
    except (aiohttp.ClientError, OSError, TypeError):
        raise ConnectionProblem(
            f"Discord's gateway at {gateway} does not answer. "
            "Check that the firewall or proxy allows WebSockets."
        ) from None


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


@contextmanager
def connection_problems() -> Iterator[None]:
    """Turn the ways that connecting fails into a ConnectionProblem."""
    try:
        yield
    except discord.LoginFailure:
        raise WrongToken from None
    except discord.ConnectionClosed as error:
        raise ConnectionProblem(_closed_because(error.code)) from None
    except aiohttp.ClientSSLError:
        raise ConnectionProblem(
            f"The certificate of {Route.BASE} cannot be verified. Check this machine's date and "
            "its root certificates (on macOS, run Python's Install Certificates.command)."
        ) from None
    except (aiohttp.ClientError, TimeoutError) as error:
        raise ConnectionProblem(
            f"Discord cannot be reached at {Route.BASE} ({str(error) or 'no answer'}).\n"
            "Check the network and the firewall, and DISCORD_API_URL if you set it."
        ) from None
    except discord.RateLimited as error:
        raise LoginLimited(error.retry_after) from None
    except discord.HTTPException as error:
        if seconds := rate_limit_of(error):
            raise LoginLimited(seconds) from None
        if error.code:
            raise ConnectionProblem(f"Discord refuses the bot: {error}") from None
        raise ConnectionProblem(
            f"{Route.BASE} answered with error {error.status}. Check DISCORD_API_URL if you set "
            "it; otherwise see https://discordstatus.com and try again in a few minutes."
        ) from None


def _closed_because(code: int) -> str:
    match code:
        case 4004:
            return _WRONG_TOKEN
        case 4010 | 4011:
            return "Discord refuses these shards. Set SHARD_COUNT=auto and remove SHARD_IDS."
        case _:
            return f"Discord closed the connection with code {code}. Start the bot again."
