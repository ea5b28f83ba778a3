"""Describes and translates the slash commands from the catalogues, and registers them.

`/giftdice new` is described by the message `command-giftdice-new`; its option `mode` by
`command-giftdice-new-mode`, whose `.name` is the option's name and whose other attributes name
its choices. An option that all games share may have one message, `option-mode`. Commands keep
their English names in every language, so that an instruction holds for a whole mixed office.
"""

import hashlib
import json
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.render.catalogue import Catalogue, Catalogues
from bot.store import Database, meta

AUTOMATIC = "auto"
"""The choice of an option called `language` that follows Discord's own setting."""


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
            return say(_key(context.data))
        if context.location is where.parameter_description:
            return say(_option_key(say, context.data))
        if context.location is where.parameter_name:
            return say.part(_option_key(say, context.data), "name")
        if context.location is where.choice_name and "key" in string.extras:
            return say.part(string.extras["key"], string.extras["value"])
        return None


async def publish(
    tree: app_commands.CommandTree[Any], catalogues: Catalogues, database: Database
) -> None:
    """Describe the commands, and send them to Discord unless it has exactly these already."""
    for command in tree.walk_commands():
        _describe(command, catalogues)
    translator = _Translator(catalogues)
    await tree.set_translator(translator)
    payload = [await top.get_translated_payload(tree, translator) for top in tree.get_commands()]
    published = (await meta.read(database)).get("commands")
    if published is None or published != _digest(payload, await tree.fetch_commands()):
        await database.write(meta.save("commands", _digest(payload, await tree.sync())))


def _digest(payload: list[dict[str, Any]], remote: list[app_commands.AppCommand]) -> str:
    described = json.dumps([payload, sorted(command.id for command in remote)], sort_keys=True)
    return hashlib.sha256(described.encode()).hexdigest()


def _key(command: Any) -> str:
    return f"command-{command.qualified_name.replace(' ', '-')}"


def _option_key(say: Catalogue, option: Any) -> str:
    own = f"{_key(option.command)}-{option.name}"
    return own if say.has(own) else f"option-{option.name}"


def _describe(
    command: app_commands.Command[Any, ..., Any] | app_commands.Group, catalogues: Catalogues
) -> None:
    say = catalogues.choose()
    command.description = say(_key(command))
    if isinstance(command, app_commands.Group):
        return
    # One call for all: `describe` resets the options it is not given.
    # Only a `locale_str` is translated.
    described = {each.name: locale_str(say(_option_key(say, each))) for each in command.parameters}
    app_commands.describe(**described)(command)
    for option in command.parameters:
        key = _option_key(say, option)
        values = [str(choice.value) for choice in option.choices]
        if option.name == "language":
            named = [
                Choice(name=catalogue("language-name"), value=language)
                for language, catalogue in catalogues.by_language.items()
            ]
            app_commands.choices(language=[_choice(say, key, AUTOMATIC), *named])(command)
        elif values:
            choices = [_choice(say, key, value) for value in values]
            app_commands.choices(**{option.name: choices})(command)


def _choice(say: Catalogue, key: str, value: str) -> Choice[str]:
    return Choice(name=locale_str(say.part(key, value), key=key, value=value), value=value)
