"""`partydice doctor`: checks what the bot needs, and says how to fix each."""

import asyncio
import os
import shlex
import shutil
import sys
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from bot.connection import (
    Account,
    ConnectionProblem,
    check_gateway,
    connection_problems,
    invite_link,
    look_up_account,
)
from bot.permissions import PERMISSIONS
from partydice.backups import folder_of
from partydice.discord_parties import require_no_discord_parties
from partydice.doctor import Finding
from partydice.doctor.channel_trial import try_channel
from partydice.doctor.games_check import check_games
from partydice.doctor.web_check import check_web
from partydice.envfile import SettingsProblem
from partydice.lock import in_use, lock_file
from partydice.logs import silence_voice_warnings
from partydice.settings import Settings, load_settings
from partydice.true_time import TOLERANCE
from partydice.wiring import create_bot
from service.store import DatabaseProblem, check_database
from service.store.links import new_token
from web.mail import smtp
from web.settings import MailSettings

_LOW_DISK_BYTES = 50 * 1024 * 1024
_ENCRYPT = (
    "The database and its backups hold names, addresses and who drew whom.\n"
    "Their disk should be encrypted, which cannot be checked from here."
)
_TIME_LIMIT = 20.0
"""Seconds that Discord or a mail server may take over one answer."""


def run_checks(environment: Mapping[str, str], folder: Path, channel: int | None = None) -> bool:
    """Print each finding as it is made. True if all is well."""
    passed = True
    for finding in _findings(environment, folder, channel):
        text = finding.text.replace("\n", "\n" + " " * 8)
        print(f"{'ok' if finding.ok else 'PROBLEM':7} {finding.subject}: {text}")
        passed &= finding.ok
    return passed


def _findings(
    environment: Mapping[str, str], folder: Path, channel: int | None
) -> Iterator[Finding]:
    try:
        settings = load_settings(environment, folder)
    except SettingsProblem as problem:
        yield Finding("Settings", f"{problem}\nThe other checks need this fixed first.")
        return
    silence_voice_warnings()
    yield from _settings(settings)
    yield _database(settings.database)
    yield _backups(settings)
    yield Finding("Disk", _ENCRYPT, ok=True)
    yield asyncio.run(check_web(settings, bot_is_running=in_use(settings.database)))
    yield asyncio.run(_mail(settings.web.mail))
    if settings.token or channel is not None:
        yield from _discord(settings, channel)
    else:
        yield _without_discord(settings)


def _without_discord(settings: Settings) -> Finding:
    try:
        require_no_discord_parties(settings)
    except SettingsProblem as problem:
        return Finding("Token", str(problem))
    except DatabaseProblem:
        pass  # that has its own finding
    return Finding("Token", f"{settings.why_no_token()}, so it runs without Discord", ok=True)


def _backups(settings: Settings) -> Finding:
    text = f"one a day, of which {settings.backup_days} are kept in {folder_of(settings.database)}"
    return Finding(
        "Backups", text if settings.backup_days else "none, as BACKUP_DAYS is 0", ok=True
    )


async def _mail(mail: MailSettings | None) -> Finding:
    if mail is None:
        return Finding("Mail", "none is sent, as that needs SMTP_URL and MAIL_FROM", ok=True)
    to, text = mail.sender.addr_spec, "If you can read this, partydice can send mail."
    message = smtp.compose(
        mail, to, "A test from partydice doctor", text, once=new_token(), now=time.time()
    )
    try:
        await smtp.send(mail, message, _TIME_LIMIT)
    except smtp.NotSent as failure:
        return Finding("Mail", f"{failure} Check SMTP_URL and MAIL_FROM.")
    return Finding(
        "Mail", f"the server has taken a test mail to {to}. See that it arrives.", ok=True
    )


def _settings(settings: Settings) -> Iterator[Finding]:
    for slip in settings.slips:
        yield Finding("Settings", slip)
    if not settings.slips:
        also = f" and {settings.env_file}" if settings.env_file.is_file() else ""
        unused = f"\nUnknown, or overridden by the environment: {', '.join(settings.ignored)}"
        yield Finding(
            "Settings",
            f"read from the environment{also}{unused if settings.ignored else ''}",
            ok=True,
        )
    yield Finding("Contact", settings.describe_contact(), ok=True)


def _database(path: Path) -> Finding:
    if problem := _database_problem(path):
        return Finding("Database", problem)
    if not path.exists():
        return Finding("Database", f"{path} will be made at the first start", ok=True)
    if finding := check_games(path):
        return finding
    running = ", and a bot is running on it" if in_use(path) else ""
    return Finding("Database", f"{path} is sound{running}", ok=True)


def _database_problem(path: Path) -> str | None:
    try:
        check_database(path, thorough=True)
    except DatabaseProblem as problem:
        return str(problem)
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        advice = "Set DATABASE_PATH to a file in a folder that this user can write to."
        return f"{folder} is not a writable folder. {advice}"
    # One start with sudo leaves these to root, also after the database is given back.
    for file in (lock_file(path), Path(f"{path}-wal"), Path(f"{path}-shm")):
        if os.path.exists(file) and not (file.is_file() and os.access(file, os.W_OK)):
            return f"{file} is not a writable file. Give it to the user who runs the bot."
    if path.exists() and sys.platform != "win32" and path.stat().st_mode & 0o077:
        return f"Other users can read it. Run: chmod 600 {shlex.quote(str(path))}"
    if shutil.disk_usage(folder).free < _LOW_DISK_BYTES:
        return f"The disk that holds {folder} is nearly full. Make room."
    return None


def _discord(settings: Settings, channel: int | None) -> Iterator[Finding]:
    try:
        account = asyncio.run(look_up_account(settings.require_token(), settings.api_url))
    except SettingsProblem as problem:
        yield Finding("Token", str(problem))
        return
    except ConnectionProblem as problem:
        yield Finding("Login", str(problem))
        return
    link = invite_link(account.application_id)
    yield Finding("Token", f"belongs to {account.name}, whose invite link is\n{link}", ok=True)
    for text in account.portal_problems:
        yield Finding("Application", text)
    if account.time is not None and abs(error := time.time() - account.time) > TOLERANCE:
        advice = "The bot keeps to Discord's, but switch on automatic time."
        yield Finding("Clock", f"This machine's is off by {error:+.0f} seconds. {advice}")
    yield from _gateway(account)
    if channel is not None:
        yield from _on_a_server(settings, account, channel)


def _on_a_server(settings: Settings, account: Account, channel: int) -> Iterator[Finding]:
    token = settings.require_token()
    yield from asyncio.run(check_install(token, settings.database, _TIME_LIMIT))
    try:
        yield from asyncio.run(try_channel(token, account, channel, _TIME_LIMIT))
    except ConnectionProblem as problem:
        yield Finding("Login", str(problem))


def _gateway(account: Account) -> Iterator[Finding]:
    try:
        asyncio.run(check_gateway(account.gateway))
    except ConnectionProblem as problem:
        yield Finding("Connection", str(problem))
        return
    logins = f"{account.quota.remaining} of today's {account.quota.total} logins are left"
    if account.quota.wait_before(shards=1):
        yield Finding("Connection", f"Only {logins}. See in the log why the bot keeps restarting.")
    else:
        yield Finding("Connection", f"the gateway answers, and {logins}", ok=True)


async def check_install(token: str, database: Path, time_limit: float) -> list[Finding]:
    # Not started, so it opens no database. It only says which commands there should be.
    bot = create_bot(database)
    async with bot:
        wanted = await bot.load_commands()
        try:
            with connection_problems():
                async with asyncio.timeout(time_limit):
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
    advice = "Start the bot, which sends them. If Discord refuses, the log says why."
    return Finding("Commands", f"Discord does not have {which}. {advice}")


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
