"""`partydice setup`: asks for a token and where the guests are, and keeps both in `.env`."""

import asyncio
import getpass
import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from bot.connection import WHERE_THE_TOKEN_IS, Account, WrongToken, invite_link, look_up_account
from partydice import reach
from partydice.discord_parties import discord_parties
from partydice.envfile import SettingsProblem, write_setting
from partydice.settings import Settings, load_settings, tidy_token
from service.keys import Keys

_TRIES = 3


def is_wanted(settings: Settings) -> bool:
    """In a terminal, at the first start or if it cannot start without. Any other must not wait."""
    in_terminal = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
    if settings.token or not in_terminal:
        return False
    is_first = not (settings.database.exists() or Keys(settings.database).path.exists())
    return is_first or discord_parties(settings) > 0


def run_setup(environment: Mapping[str, str], folder: Path) -> None:
    ask_for_a_token(environment, folder)
    reach.ask(environment, folder)


def ask_for_a_token(environment: Mapping[str, str], folder: Path) -> None:
    """At once, since a yes-or-no question would show a token that is pasted at it."""
    from_the_file = {name: value for name, value in environment.items() if name != "DISCORD_TOKEN"}
    settings = load_settings(from_the_file, folder)
    if settings.token:
        print(f"{settings.env_file} has a Discord token already. Press Enter to keep it.")
    else:
        print("To do without Discord, just press Enter. Everyone then comes by a link.")
    print(f"\nFor parties in Discord, paste a bot's token. To get one:\n{WHERE_THE_TOKEN_IS}")
    if (working := _working_token(settings)) is None:
        return
    token, account = working
    write_setting(settings.env_file, "DISCORD_TOKEN", token)
    print(f"The token belongs to {account.name}. It is saved in {settings.env_file}.")
    if tidy_token(environment.get("DISCORD_TOKEN", "")) not in (None, token):
        print("Another DISCORD_TOKEN is set in the environment, and wins over this one. Remove it.")
    for problem in account.portal_problems:
        print(problem)
    for note in (*settings.slips, settings.describe_contact()):
        print(note)
    print(f"To add the bot to a server, open:\n{invite_link(account.application_id)}")


def _working_token(settings: Settings) -> tuple[str, Account] | None:
    for _ in range(_TRIES if sys.stdin.isatty() else 1):
        pasted = replace(settings, token=tidy_token(_ask()) or settings.token)
        if pasted.token is None:
            print("Fine, no Discord. (If you meant to paste: right-click, or Ctrl+Shift+V.)")
            return None
        try:
            token = pasted.require_token()
            return token, asyncio.run(look_up_account(token, settings.api_url))
        except WrongToken:
            print("Discord does not accept that token. Press Reset Token, and copy all of it.")
        except SettingsProblem:
            print("That is no bot token. Take it from the Bot page, not from General Information.")
    raise SettingsProblem("Nothing was saved. Run ./run setup (or partydice setup) to try again.")


def _ask() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline()
    try:
        return getpass.getpass("Paste the token and press Enter. It will not be shown: ")
    except EOFError:
        return ""
