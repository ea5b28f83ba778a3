"""The doctor's check of what Discord has on record: the commands, and how the bot is installed."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bot.app import PERMISSIONS, create_bot
from bot.startup.connection import ConnectionProblem, connection_problems
from bot.startup.finding import Finding


async def check_install(token: str, database: Path, patience: float) -> list[Finding]:
    # Not started, so it opens no database. It only says which commands there should be.
    bot = create_bot(database)
    async with bot:
        wanted = await bot.load_commands()
        try:
            with connection_problems():
                async with asyncio.timeout(patience):
                    await bot.http.static_login(token)
                    application: Any = await bot.http.application_info()
                    registered = await bot.http.get_global_commands(application["id"])
        except ConnectionProblem as problem:
            return [Finding("Commands", f"They could not be checked. {problem}")]
    return [_commands(wanted, registered), _install_button(application)]


def _commands(wanted: list[Any], registered: list[Any]) -> Finding:
    names = list(_names(wanted))
    if not (missing := sorted(set(names) - set(_names(registered)))):
        return Finding("Commands", f"Discord has all {len(names)}", ok=True)
    which = "any of them" if len(missing) == len(names) else ", ".join(missing)
    cure = "Start the bot, which sends them. If Discord refuses, the log says why."
    return Finding("Commands", f"Discord does not have {which}. {cure}")


def _names(commands: list[Any]) -> Iterator[str]:
    for command in commands:
        for subcommand in command.get("options", ()):
            yield f"/{command['name']} {subcommand['name']}"


def _install_button(application: Any) -> Finding:
    """Discord's own Add App button starts out adding the commands without the bot."""
    server_install = application.get("integration_types_config", {}).get("0") or {}
    asked = server_install.get("oauth2_install_params") or application.get("install_params") or {}
    whole = int(asked.get("permissions", 0)) & PERMISSIONS.value == PERMISSIONS.value
    who = "anyone" if application["bot_public"] else "only its owner"
    text = f"{who} may add the bot to a server"
    if asked and not ("bot" in asked["scopes"] and whole):
        text += ", by the invite link.\nDiscord's own Add App button asks for too little"
    return Finding("Installation", text, ok=True)
