"""Settings, from the environment or else from `.env` in the working directory."""

import logging
import os
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from bot.startup.envfile import SettingsProblem, read_lines, unquote, values_of
from bot.startup.slips import slips_in_environment, slips_in_file
from bot.startup.web_settings import web_address, web_settings
from bot.web import WebSettings

NAMES = (
    "DISCORD_TOKEN",
    "CONTACT",
    "DATABASE_PATH",
    "DISCORD_API_URL",
    "LOG_LEVEL",
    "SHARD_COUNT",
    "SHARD_IDS",
    "WEB_HOST",
    "WEB_PORT",
    "PUBLIC_URL",
)
MAX_CONTACT_LENGTH = 200
WHERE_THE_TOKEN_IS = """\
  1. Open https://discord.com/developers/applications and make or choose an application.
  2. On its Bot page, press Reset Token and copy the token."""
HOW_TO_GET_A_TOKEN = f"""\
{WHERE_THE_TOKEN_IS}
  3. Run ./run setup (or partydice setup) and paste it. Or put it in a file named .env in this
     folder, as the line DISCORD_TOKEN=your-token"""


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    database: Path
    api_url: str | None
    log_level: int
    shard_count: int | None
    shard_ids: tuple[int, ...] | None
    env_file: Path
    web: WebSettings
    contact: str | None
    slips: tuple[str, ...]
    """What was given and is probably not what was meant, each as a sentence."""
    ignored: tuple[str, ...]
    """The names in `.env` that are no settings, or that the environment overrides."""

    def require_token(self) -> str:
        """The token, if it can be one. Backups need none, so loading does not insist."""
        if self.token is None:
            cause = f"partydice needs a Discord bot token, and {self._why_no_token()}."
        elif self.token.isdigit():
            cause = "DISCORD_TOKEN is an application ID, not a bot token."
        elif not re.fullmatch(r"[\w.=+/-]+", self.token, re.ASCII):
            cause = "DISCORD_TOKEN has spaces, quotes or other characters that no token has."
        else:
            return self.token
        raise SettingsProblem(
            f"{cause}\n{HOW_TO_GET_A_TOKEN}\n"
            "To try the games without a token: ./run demo (or partydice demo)"
        )

    def describe_contact(self) -> str:
        if self.contact:
            return f"/partydice help tells people to report problems to: {self.contact}"
        return (
            "/partydice help tells people to report problems to the application's owner.\n"
            f"To name someone else, set CONTACT in {self.env_file}."
        )

    def _why_no_token(self) -> str:
        for name in (".env.txt", "env", "env.txt"):
            if self.env_file.with_name(name).is_file():
                return f"the file {name} must be renamed to .env"
        if self.env_file.is_file():
            return f"{self.env_file} gives no DISCORD_TOKEN"
        return "DISCORD_TOKEN is not set"


def load_settings(environment: Mapping[str, str], folder: Path) -> Settings:
    env_file = folder / ".env"
    lines = read_lines(env_file)
    values = values_of(lines, NAMES, env_file)
    # `docker run --env-file` passes quotes on as part of the value.
    values |= {name: value for name in NAMES if (value := unquote(environment.get(name, "")))}
    shard_count = _shard_count(values.get("SHARD_COUNT", "1"))
    given = {line.name: line.value for line in lines if line.name and line.value}
    token = tidy_token(values.get("DISCORD_TOKEN", ""))
    return Settings(
        token=token,
        database=_within_reach(folder / _database(values.get("DATABASE_PATH", "partydice.db"))),
        api_url=_api_url(values["DISCORD_API_URL"]) if "DISCORD_API_URL" in values else None,
        log_level=_log_level(values.get("LOG_LEVEL", "INFO")),
        shard_count=shard_count,
        shard_ids=_shard_ids(values["SHARD_IDS"], shard_count) if "SHARD_IDS" in values else None,
        env_file=env_file,
        web=web_settings(values),
        contact=_contact(values["CONTACT"], token) if "CONTACT" in values else None,
        slips=(*slips_in_file(lines, NAMES, env_file), *slips_in_environment(environment, NAMES)),
        ignored=tuple(name for name, value in given.items() if values.get(name) != value),
    )


def tidy_token(pasted: str) -> str | None:
    value = re.sub(r"^DISCORD_TOKEN\s*=", "", unquote(pasted))
    return unquote(re.sub(r"(?i)^bot\s+", "", unquote(value))) or None


def _contact(text: str, token: str | None) -> str:
    # An unclosed quote takes in the lines below it, and anyone can read the result in help.
    if len(text) > MAX_CONTACT_LENGTH or "\n" in text or (token and token in text):
        raise SettingsProblem(
            f"CONTACT must be one line of at most {MAX_CONTACT_LENGTH} characters, without the "
            "token: everyone can read it. Check that its quotes are closed."
        )
    return text


def _database(text: str) -> Path:
    # Taken as it stands, this would start an empty database under a strange name.
    if sys.platform != "win32" and re.search(r"^[A-Za-z]:|\\", text):
        raise SettingsProblem(
            "DATABASE_PATH is a Windows path, and this is not Windows. "
            "Write it like data/partydice.db."
        )
    if re.search(r"\$\{|^\$\w|%\w+%", text):
        raise SettingsProblem("DATABASE_PATH cannot use variables. Write the path out in full.")
    try:
        os.fsencode(text)
        return Path(text).expanduser()
    except UnicodeEncodeError:
        raise SettingsProblem(
            "DATABASE_PATH has letters that this system's locale lacks. Set LC_ALL=C.UTF-8."
        ) from None
    except RuntimeError:
        raise SettingsProblem("DATABASE_PATH starts with an unknown home folder.") from None


def _within_reach(database: Path) -> Path:
    """In a folder that this user may not enter, even asking whether a file exists raises."""
    try:
        with suppress(FileNotFoundError, NotADirectoryError):
            database.stat()
    except OSError as error:
        raise SettingsProblem(
            f"The database {database} cannot be reached: {error.strerror}. "
            "Run this as the user who runs the bot, or change DATABASE_PATH."
        ) from None
    return database


def _api_url(text: str) -> str:
    if (url := web_address(text)) is None:
        raise SettingsProblem(
            "DISCORD_API_URL must look like http://localhost:8080/api/v10. "
            "Remove it to talk to Discord directly."
        )
    if url.user or url.password:
        raise SettingsProblem("DISCORD_API_URL cannot hold a user name or password.")
    path = url.path.rstrip("/")
    return str(url.with_path("/api/v10" if path in ("", "/api") else path))


def _log_level(text: str) -> int:
    level = logging.getLevelNamesMapping().get(text.upper())
    if not level:
        raise SettingsProblem("LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR.")
    return level


def _shard_count(text: str) -> int | None:
    if text.lower() == "auto":
        return None
    if not re.fullmatch(r"[0-9]{1,6}", text) or int(text) == 0:
        raise SettingsProblem("SHARD_COUNT must be a whole number from 1 up, or auto.")
    return int(text)


def _shard_ids(text: str, count: int | None) -> tuple[int, ...]:
    if count is None:
        raise SettingsProblem("SHARD_IDS needs a number in SHARD_COUNT, the same in every process.")
    problem = SettingsProblem(
        f"SHARD_IDS must be numbers below SHARD_COUNT, which is {count}, written like 0,1 or 0-3."
    )
    ids: set[int] = set()
    for part in re.split(r"[,;\s]+", text.strip("[](),; ")):
        found = re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,6}))?", part)
        if found is None:
            raise problem
        first, last = int(found[1]), int(found[2] or found[1])
        if not first <= last < count:
            raise problem
        ids.update(range(first, last + 1))
    return tuple(sorted(ids))
