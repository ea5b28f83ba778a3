"""Describes and translates the slash commands from the catalogues, and registers them.

`/giftdice new` is described by the message `command-giftdice-new`; its option `mode` by
`command-giftdice-new-mode`, whose `.name` is the option's name and whose other attributes name
its choices. An option that all games share may have one message, `option-mode`. Commands keep
their English names in every language, so that an instruction holds for a whole mixed office.
"""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.delivery import CallFailed, calling_discord
from engine.table import DAY, MINUTE
from service.store import Database, meta
from ui.core.catalogue import Catalogue, Catalogues

log = logging.getLogger(__name__)

AUTOMATIC = "auto"
"""The choice of an option called `language` that follows Discord's own setting."""
_ENTRY_POINT = 4
_AFTER_AN_OUTAGE = 5 * MINUTE
_AFTER_A_REFUSAL = DAY
"""Discord's allowance of new commands is a daily one."""


class _Translator(app_commands.Translator):
    def __init__(self, catalogues: Catalogues) -> None:
        self._catalogues = catalogues

    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        say = self._catalogues.find(locale.value)
        if say is None or say is self._catalogues.choose():
            return None
        where = app_commands.TranslationContextLocation
        if context.location in (where.command_description, where.group_description):
            return say.plain(_key(context.data))
        if context.location is where.parameter_description:
            return say.plain(_option_key(say, context.data))
        if context.location is where.parameter_name:
            return say.part(_option_key(say, context.data), "name")
        if context.location is where.choice_name and "key" in string.extras:
            return say.part(string.extras["key"], string.extras["value"])
        return None


async def describe(tree: app_commands.CommandTree[Any], catalogues: Catalogues) -> list[Any]:
    """Give the commands their words, and return them as Discord takes them."""
    for command in tree.walk_commands():
        _describe(command, catalogues)
    translator = _Translator(catalogues)
    await tree.set_translator(translator)
    return [await top.get_translated_payload(tree, translator) for top in tree.get_commands()]


async def publish(client: discord.Client, payload: list[Any], database: Database) -> float | None:
    """Send the commands unless Discord has exactly these. If that fails, say when to try again."""
    try:
        with calling_discord():
            await _send(client, payload, database)
    except CallFailed as failure:  # games in progress matter more than a changed command
        # Discord's own words are safe to log here: nobody typed any of the commands.
        reason = failure.__cause__ if failure.status else failure
        if failure.is_rejection or failure.is_lockout:
            log.error("Discord refuses the commands: %s", reason)
            return _AFTER_A_REFUSAL
        log.warning("Discord did not take the commands, which will be sent again: %s", reason)
        return failure.retry_after or _AFTER_AN_OUTAGE
    return None


async def _send(client: discord.Client, payload: list[Any], database: Database) -> None:
    assert client.application_id is not None
    published = (await meta.read(database)).get("commands")
    remote: list[Any] = await client.http.get_global_commands(client.application_id)
    if published != _digest(payload, remote):
        # Switching on Activities adds a command, and Discord refuses a list that leaves it out.
        kept = [command for command in remote if command.get("type") == _ENTRY_POINT]
        remote = await client.http.bulk_upsert_global_commands(
            client.application_id, [*payload, *kept]
        )
        await database.write(meta.save("commands", _digest(payload, remote)))


def _digest(payload: list[Any], remote: list[Any]) -> str:
    ids = sorted(int(command["id"]) for command in remote)
    return hashlib.sha256(json.dumps([payload, ids], sort_keys=True).encode()).hexdigest()


def _key(command: Any) -> str:
    return f"command-{command.qualified_name.replace(' ', '-')}"


def _option_key(say: Catalogue, option: Any) -> str:
    own = f"{_key(option.command)}-{option.name}"
    return own if say.has(own) else f"option-{option.name}"


def _describe(
    command: app_commands.Command[Any, ..., Any] | app_commands.Group, catalogues: Catalogues
) -> None:
    say = catalogues.choose()
    command.description = say.plain(_key(command))
    if isinstance(command, app_commands.Group):
        return
    # One call for all: `describe` resets the options it is not given.
    # Only a `locale_str` is translated.
    described = {
        each.name: locale_str(say.plain(_option_key(say, each))) for each in command.parameters
    }
    app_commands.describe(**described)(command)
    for option in command.parameters:
        key = _option_key(say, option)
        values = [str(choice.value) for choice in option.choices]
        if option.name == "language":
            named = [
                Choice(name=catalogue.plain("language-name"), value=language)
                for language, catalogue in catalogues.by_language.items()
            ]
            app_commands.choices(language=[_choice(say, key, AUTOMATIC), *named])(command)
        elif values:
            choices = [_choice(say, key, value) for value in values]
            app_commands.choices(**{option.name: choices})(command)


def _choice(say: Catalogue, key: str, value: str) -> Choice[str]:
    return Choice(name=locale_str(say.part(key, value), key=key, value=value), value=value)
