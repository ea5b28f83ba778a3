"""The log, which holds no secret."""

import logging
from collections.abc import Sequence

import discord


class Redacting(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[secret]")
        return line


def start_logging(level: int, secrets: Sequence[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(secrets))
    # At DEBUG, discord.py and aiosqlite log every payload and parameter: the games' secrets.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler], force=True)
    for package in ("partydice", "bot", "web", "ui", "service"):
        logging.getLogger(package).setLevel(level)
    silence_voice_warnings()


def silence_voice_warnings() -> None:
    """There is no voice here, so its missing libraries are not worth a warning."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
