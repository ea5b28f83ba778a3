"""Settings, from the environment or else from `.env` in the working directory."""

import logging
import os
import re
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from ipaddress import ip_address
from pathlib import Path

import yarl

from bot.connection import HOW_TO_GET_A_TOKEN
from partydice.envfile import Line, SettingsProblem, read_lines, unquote, values_of
from partydice.mail_settings import mail_settings, slips_in_mail
from web.settings import WebSettings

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
    "SMTP_URL",
    "MAIL_FROM",
    "BACKUP_DAYS",
)
MAX_CONTACT_LENGTH = 200


# An environment is full of other programs' names, so there a slip must be much closer.
_LIKENESS_IN_FILE, _LIKENESS_IN_ENVIRONMENT = 0.65, 0.85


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
    backup_days: int
    slips: tuple[str, ...]
    """What was given and is probably not what was meant, each as a sentence."""
    ignored: tuple[str, ...]
    """The names in `.env` that are no settings, or that the environment overrides."""

    def require_token(self) -> str:
        """The token, if it can be one. Backups need none, so loading does not insist."""
        if self.token is None:
            cause = f"That needs a Discord bot token, and {self.why_no_token()}."
        elif self.token.isdigit():
            cause = "DISCORD_TOKEN is an application ID, not a bot token."
        elif not re.fullmatch(r"[\w.=+/-]+", self.token, re.ASCII):
            cause = "DISCORD_TOKEN has spaces, quotes or other characters that no token has."
        else:
            return self.token
        raise SettingsProblem(f"{cause}\n{HOW_TO_GET_A_TOKEN}")

    @property
    def secrets(self) -> list[str]:
        """What no log may hold."""
        return [one for one in (self.token, self.web.mail and self.web.mail.password) if one]

    def describe_contact(self) -> str:
        if not self.token:
            whom = self.contact or f"their host.\nTo name someone, set CONTACT in {self.env_file}."
            return f"The privacy page tells people to report problems to: {whom}"
        if self.contact:
            return f"/partydice help tells people to report problems to: {self.contact}"
        return (
            "/partydice help tells people to report problems to the application's owner.\n"
            f"To name someone else, set CONTACT in {self.env_file}."
        )

    def why_no_token(self) -> str:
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
        backup_days=_backup_days(values.get("BACKUP_DAYS", "3")),
        slips=(
            *slips_in_file(lines, NAMES, env_file),
            *slips_in_environment(environment, NAMES),
            *slips_in_mail(values),
        ),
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


def _backup_days(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,2}", text):
        raise SettingsProblem("BACKUP_DAYS must be a number from 0, for no backups, to 99.")
    return int(text)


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


def slips_in_file(lines: Sequence[Line], names: Collection[str], path: Path) -> Iterator[str]:
    """Settings that have no effect. They do not stop the bot: `.env` may serve other programs too.

    No value is quoted, and no malformed line, since either may be the token.
    """
    last = {line.name: line for line in lines if line.value}
    for line in lines:
        where = f"line {line.number} of {path}"
        if line.is_malformed:
            yield f"The text on {where} is ignored, because it is not like NAME=value."
        elif line.name not in names:
            if meant := _meant(line.name, names, _LIKENESS_IN_FILE):
                yield f"{line.name} on {where} is no setting, and is ignored. Is it {meant}?"
        elif line.value and line.value != last[line.name].value:
            yield f"{line.name} on {where} is ignored: line {last[line.name].number} sets it again."
        elif line.name == "CONTACT" and re.search(rf"{re.escape(line.value)} +#\w", line.text):
            yield f"CONTACT on {where} ends at the #, which starts a comment. Put it in quotes."


def slips_in_environment(given: Iterable[str], names: Collection[str]) -> Iterator[str]:
    """Docker passes the lines of `.env` on this way."""
    for name in given:
        if name not in names and (meant := _meant(name.upper(), names, _LIKENESS_IN_ENVIRONMENT)):
            yield f"{name} in the environment is no setting, and is ignored. Is it {meant}?"


def _meant(name: str, names: Collection[str], likeness: float) -> str | None:
    return next(iter(get_close_matches(name, names, 1, likeness)), None)


def web_settings(values: Mapping[str, str]) -> WebSettings:
    usual = WebSettings()
    return WebSettings(
        host=_host(values.get("WEB_HOST", usual.host)),
        port=_port(values.get("WEB_PORT", str(usual.port))),
        public_url=_public_url(values["PUBLIC_URL"]) if "PUBLIC_URL" in values else None,
        has_start_page=True,
        mail=mail_settings(values.get("SMTP_URL", ""), values.get("MAIL_FROM", "")),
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
