"""Logging to standard error, with no token in it."""

import logging

import discord


class Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def start_logging(level: int, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    # At DEBUG, discord.py and aiosqlite log every payload and parameter: the games' secrets.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler], force=True)
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level)
    silence_voice_warnings()


def silence_voice_warnings() -> None:
    """There is no voice here, so its missing libraries are not worth a warning."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
