"""Every sentence the bot says, in each language that has a folder under `locales`."""

import re
from collections.abc import Collection
from functools import cached_property, lru_cache
from importlib.resources import files
from typing import Any, TypeAlias

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

DEFAULT_LANGUAGE = "en"

Argument: TypeAlias = str | float

_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_PLACEHOLDER = re.compile("\0([^\0]+)\0")
_LONGEST_SELECTOR = 40
"""A text that picks a variant, such as a kind of gift, is no longer than this."""


@lru_cache(maxsize=16)  # parsing is most of what it costs to create a bot
def _parse(language: str, sources: tuple[str, ...]) -> FluentBundle:
    bundle = FluentBundle([language, DEFAULT_LANGUAGE], use_isolating=False)
    for source in sources:
        bundle.add_resource(FluentParser(with_spans=False).parse(source))
    return bundle


class Catalogue:
    """One language: `say("joined", name="Ann")`. Arguments are plain text, of any length."""

    def __init__(self, language: str, fallback: "Catalogue | None" = None) -> None:
        """`fallback` says whatever has not been translated yet."""
        self._prefix = ""
        self._by_game: dict[str, Catalogue] = {}
        self._by_table: dict[Catalogue, Catalogue] = {}
        self._table = self
        self._table_keys: Collection[str] = ()
        self.language = language
        self._fallback = fallback
        # A table repeats its labels and its last few lines with every move. This holds 500 tables'.
        self._format = lru_cache(maxsize=16384)(self._format_afresh)

    def __call__(self, key: str, /, **arguments: Argument) -> str:
        return self._format(key, None, **arguments)

    def part(self, key: str, attribute: str, /, **arguments: Argument) -> str:
        """A message's attribute: its `.name`, `.label` or `.hint`."""
        return self._format(key, attribute, **arguments)

    def one_of(self, key: str, place: int, /, **arguments: Argument) -> str:
        """A message or one of its attributes, which are other ways to say it."""
        phrasings = (None, *self._speaker(key)._bundle.get_message(key).attributes)
        # Multiplying by the golden ratio makes consecutive moves pick different phrasings,
        # and lets a player in a fixed seat hear them all.
        choice = int(place * 0.6180339887 % 1 * len(phrasings))
        return self._format(key, phrasings[choice], **arguments)

    def for_game(self, kind: str) -> "Catalogue":
        """The same language, in which a message `<kind>--<key>` takes the place of `<key>`."""
        if kind not in self._by_game:
            own = self._by_game[kind] = Catalogue(self.language, self._fallback)
            own._prefix, own._bundle = f"{kind}--", self._bundle
        return self._by_game[kind]

    def at_table(self, table: "Catalogue", keys: Collection[str]) -> "Catalogue":
        """For a reader whose table speaks another language, and shows these messages in that.

        They take the place of the reader's, also where a sentence names one in bold.
        """
        if table.language == self.language:
            return self
        if table not in self._by_table:
            own = self._by_table[table] = Catalogue(self.language, self._fallback)
            own._prefix, own._bundle = self._prefix, self._bundle
            own._table, own._table_keys = table, keys
        return self._by_table[table]

    def has(self, key: str, attribute: str | None = None) -> bool:
        return self._speaker(key, attribute)._knows(key, attribute)

    @cached_property
    def _bundle(self) -> FluentBundle:
        folder = files("bot") / "locales" / self.language
        texts = (file for file in folder.iterdir() if file.name.endswith(".ftl"))
        return _parse(self.language, tuple(file.read_text(encoding="utf-8") for file in texts))

    def _knows(self, key: str, attribute: str | None) -> bool:
        if not self._bundle.has_message(key):
            return False
        return attribute is None or attribute in self._bundle.get_message(key).attributes

    def _speaker(self, key: str, attribute: str | None = None) -> "Catalogue":
        return self if self._knows(key, attribute) else self._fallback or self

    @cached_property
    def _renamed(self) -> dict[str, str]:
        return {self._translate(key, None): self._table(key) for key in self._table_keys}

    def _format_afresh(self, key: str, attribute: str | None, /, **arguments: Argument) -> str:
        if key in self._table_keys and attribute is None:
            return self._table(key, **arguments)
        text = self._translate(key, attribute, **arguments)
        # Leave a bold name alone that happens to equal a button's label.
        renamed = {old: new for old, new in self._renamed.items() if old not in arguments.values()}
        return (
            _BOLD.sub(lambda bold: f"**{renamed.get(bold[1], bold[1])}**", text)
            if renamed
            else text
        )

    def _translate(self, key: str, attribute: str | None, /, **arguments: Argument) -> str:
        if self._prefix and self.has(self._prefix + key, attribute):
            key = self._prefix + key
        bundle = self._speaker(key, attribute)._bundle
        message: Any = bundle.get_message(key)
        pattern = message.attributes[attribute] if attribute else message.value
        # Fluent refuses a value, or a variant with its values, of over 2,500 characters. So it
        # sees a placeholder for each long text, and for each that could be mistaken for one.
        held_back = {
            name: value
            for name, value in arguments.items()
            if isinstance(value, str) and (len(value) > _LONGEST_SELECTOR or "\0" in value)
        }
        placeholders = {name: f"\0{name}\0" for name in held_back}
        text, errors = bundle.format_pattern(pattern, arguments | placeholders)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return _PLACEHOLDER.sub(lambda found: held_back[found[1]], str(text))


class Catalogues:
    def __init__(self) -> None:
        folders = sorted(
            item.name for item in (files("bot") / "locales").iterdir() if item.is_dir()
        )
        default = Catalogue(DEFAULT_LANGUAGE)
        self.by_language = {DEFAULT_LANGUAGE: default} | {
            language: Catalogue(language, default)
            for language in folders
            if language != DEFAULT_LANGUAGE
        }

    def find(self, locale: str) -> Catalogue | None:
        """The catalogue for a language or a Discord locale: `es-419` is spoken by `es`."""
        return self.by_language.get(locale) or self.by_language.get(locale.partition("-")[0])

    def choose(self, *locales: str | None) -> Catalogue:
        """The first of these that we speak."""
        found = (self.find(locale) for locale in locales if locale)
        return next(
            (catalogue for catalogue in found if catalogue), self.by_language[DEFAULT_LANGUAGE]
        )
