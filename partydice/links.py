"""`partydice link`: the start page's link, and a new one for a host who has lost theirs."""

import asyncio
import sys
from zlib import crc32

import aiohttp
import segno

from partydice.envfile import SettingsProblem
from partydice.settings import Settings
from service.keys import Keys
from web.hosting import operator

_WHO_CAN_OPEN = {
    "computer": "It opens on this computer alone. To change that: ./run setup (or partydice setup)",
    "network": "It opens on this Wi-Fi alone.",
    "anywhere": "",
}


def start_link(settings: Settings) -> str:
    return f"{settings.web.base_url(settings.web.port)}/{Keys(settings.database).start_token}/"


def print_start_link(settings: Settings) -> None:
    link, reach = start_link(settings), settings.web.reach
    print(f"\nTo host a party in a browser, open the start page:\n{link}")
    print(f"Whoever has it can open parties, so give it only to hosts. {_WHO_CAN_OPEN[reach]}")
    if reach == "network" and "utf" in (sys.stdout.encoding or "").lower():
        print("This is the same link, for a host's phone. Guests get their code from the host.")
        segno.make_qr(link).terminal(compact=True)


def replace_start_link(settings: Settings) -> None:
    Keys(settings.database).replace_start_token()
    print("The old link no longer works. Parties that are open go on.")
    print_start_link(settings)


def invite_host_again(settings: Settings, number: int) -> None:
    """With a number that is not on it, this prints the list."""
    try:
        asyncio.run(_ask_the_bot(settings, number))
    except (aiohttp.ClientError, TimeoutError):
        raise SettingsProblem(
            "partydice is not running on this database. Start it, and then run this again."
        ) from None


async def _ask_the_bot(settings: Settings, number: int) -> None:
    web, token = settings.web, operator.token_of(Keys(settings.database))
    url = f"{web.direct_url(web.port)}/{token}/"
    timeout = aiohttp.ClientTimeout(total=10)
    async with aiohttp.ClientSession(timeout=timeout, raise_for_status=True) as session:
        hosts: dict[str, str] = await (await session.get(url)).json()
        # A number stays its host's, even if a party is erased between two commands.
        numbered = {crc32(key.encode()) % 900_000 + 100_000: key for key in hosts}
        if key := numbered.get(number):
            link = await (await session.post(url + key)).text()
            print(f"A new invitation for {hosts[key]}:\n{link}")
            print("Give it to them alone. Their old link has ended, and their party is told.")
            return
    for shown, key in numbered.items():
        print(f"{shown}  {hosts[key]}")
    if number:
        raise SettingsProblem(f"No host has the number {number}.")
    print(
        "To give one of them a new link, add their number: ./run link --host NUMBER"
        if hosts
        else "No party was opened on the start page."
    )
