"""Every sentence, in each language that has a folder under `locales`.

A message marks emphasis with the tags of `Style`, and a link as `<a to={ $link }>…</a>`. It is
parsed before any argument is put in, so that no name or typed text is ever read as a tag.
"""

import re
from collections.abc import Collection, Mapping
from functools import cached_property, lru_cache
from importlib.resources import files
from typing import Any, TypeAlias, cast

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from engine.exchange.text_keys import PLAIN
from ui.core.text import Joined, Link, Span, Style, Styled, Text, concat, plain, styled

DEFAULT_LANGUAGE = "en"
STANDALONE = "standalone"
"""The variant for a party without Discord."""
IN_BROWSER = "-x-web"
"""A locale's private-use subtag."""

Argument: TypeAlias = Text | float
_Numbers: TypeAlias = tuple[tuple[str, float | None], ...]
"""Each argument's name, and its value if that is a number, which may pick a variant."""

_TOKENS = re.compile(r"<(?P<open>\w+)(?: to=\0(?P<to>\w+)\0)?>|(?P<close></\w+>)|\0(?P<slot>\w+)\0")


class _Slot(Span, frozen=True):
    name: str


class Catalogue:
    """One language: `say("joined", name="Ann")`."""

    def __init__(self, language: str, fallback: "Catalogue | None" = None) -> None:
        """`fallback` says whatever has not been translated yet."""
        self._prefixes: tuple[str, ...] = ()
        self.in_browser = False
        self._variants: dict[str, Catalogue] = {}
        self._by_table: dict[Catalogue, Catalogue] = {}
        self._table = self
        self._table_keys: Collection[str] = ()
        self.language = language
        self._fallback = fallback
        self._template = lru_cache(maxsize=4096)(self._make_template)
        # A table repeats its labels and its last few lines with every move. This holds 500 tables'.
        self._format = lru_cache(maxsize=16384)(self._format_afresh)

    def __call__(self, key: str, /, **arguments: Argument) -> Text:
        return self._format(key, None, **arguments)

    def plain(self, key: str, /, **arguments: Argument) -> str:
        return plain(self._format(key, None, **arguments))

    def part(self, key: str, attribute: str, /, **arguments: Argument) -> str:
        """A message's attribute: its `.name`, `.label` or `.hint`."""
        return plain(self._format(key, attribute, **arguments))

    def one_of(self, key: str, place: int, /, **arguments: Argument) -> Text:
        """A message or one of its attributes, which are other ways to say it."""
        phrasings = (None, *self._speaker(key)._bundle.get_message(key).attributes)
        # Multiplying by the golden ratio makes consecutive moves pick different phrasings,
        # and lets a player in a fixed seat hear them all.
        choice = int(place * 0.6180339887 % 1 * len(phrasings))
        return self._format(key, phrasings[choice], **arguments)

    def variant(self, name: str) -> "Catalogue":
        """The same language, in which a message `<name>--<key>` takes the place of `<key>`.

        The name is a kind of party, a way of handing gifts over, `STANDALONE` or `PLAIN`.
        Earlier ones win.
        """
        if name not in self._variants:
            self._variants[name] = self._like(*self._prefixes, f"{name}--")
        return self._variants[name]

    @cached_property
    def for_browser(self) -> "Catalogue":
        """The same again with `web--<key>`, for the messages that speak of Discord's ways."""
        own = self._like("web--")
        own.in_browser = True
        return own

    @property
    def locale(self) -> str:
        """What `Catalogues.find` finds it by."""
        return self.language + (IN_BROWSER if self.in_browser else "")

    def at_table(self, table: "Catalogue", keys: Collection[str]) -> "Catalogue":
        """For a reader whose table speaks another language, and shows these messages in that.

        They take the place of the reader's, also where a sentence names one in bold.
        """
        if table.language == self.language or self.in_browser:
            return self
        if table not in self._by_table:
            own = self._by_table[table] = self._like(*self._prefixes)
            own._table, own._table_keys = table, keys
        return self._by_table[table]

    def has(self, key: str, attribute: str | None = None) -> bool:
        return self._speaker(key, attribute)._knows(key, attribute)

    def parts(self, key: str) -> dict[str, str]:
        """All of a message's attributes."""
        names = (self._fallback or self)._bundle.get_message(key).attributes
        return {name: self.part(key, name) for name in names}

    def _like(self, *prefixes: str) -> "Catalogue":
        own = Catalogue(self.language, self._fallback)
        own._prefixes, own._bundle, own.in_browser = prefixes, self._bundle, self.in_browser
        return own

    @cached_property
    def _bundle(self) -> FluentBundle:
        folder = files("ui") / "locales" / self.language
        texts = (file for file in folder.iterdir() if file.name.endswith(".ftl"))
        return _bundle_of(self.language, tuple(file.read_text(encoding="utf-8") for file in texts))

    def _knows(self, key: str, attribute: str | None) -> bool:
        if not self._bundle.has_message(key):
            return False
        return attribute is None or attribute in self._bundle.get_message(key).attributes

    def _speaker(self, key: str, attribute: str | None = None) -> "Catalogue":
        return self if self._knows(key, attribute) else self._fallback or self

    def _format_afresh(self, key: str, attribute: str | None, /, **arguments: Argument) -> Text:
        if key in self._table_keys and attribute is None:
            return self._table(key, **arguments)
        numbers = tuple(
            (name, value if isinstance(value, int | float) else None)
            for name, value in arguments.items()
        )
        return _fill(self._template(key, attribute, numbers), arguments)

    def _make_template(self, key: str, attribute: str | None, numbers: _Numbers) -> Text:
        renamed = {self._source(one, None, ()): self._table(one) for one in self._table_keys}
        return _parse(self._source(key, attribute, numbers), renamed)

    def _source(self, key: str, attribute: str | None, numbers: _Numbers) -> str:
        """Fluent sees no text argument, which also keeps clear of its limit of 2,500 characters."""
        special = (prefix + key for prefix in self._prefixes)
        key = next((one for one in special if self.has(one, attribute)), key)
        bundle = self._speaker(key, attribute)._bundle
        message: Any = bundle.get_message(key)
        pattern = message.attributes[attribute] if attribute else message.value
        arguments = {name: f"\0{name}\0" if value is None else value for name, value in numbers}
        source, errors = bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return self._plainly(str(source)) if f"{PLAIN}--" in self._prefixes else str(source)

    def _plainly(self, source: str) -> str:
        """Hundreds of messages name a Santa, so the plain theme replaces words and not messages."""
        message: Any = self._speaker("plain-words")._bundle.get_message("plain-words")
        listed = str(self._bundle.format_pattern(message.value)[0])
        for festive, ordinary in (line.split(" → ") for line in listed.splitlines()):
            source = source.replace(festive, ordinary)
        return source


class Catalogues:
    def __init__(self) -> None:
        folders = sorted(item.name for item in (files("ui") / "locales").iterdir() if item.is_dir())
        default = Catalogue(DEFAULT_LANGUAGE)
        self.by_language = {DEFAULT_LANGUAGE: default} | {
            language: Catalogue(language, default)
            for language in folders
            if language != DEFAULT_LANGUAGE
        }

    def find(self, locale: str) -> Catalogue | None:
        """The catalogue for a language or a locale: `es-419` is spoken by `es`."""
        if locale.endswith(IN_BROWSER):
            found = self.find(locale.removesuffix(IN_BROWSER))
            return found and found.for_browser
        return self.by_language.get(locale) or self.by_language.get(locale.partition("-")[0])

    def choose(self, *locales: str | None) -> Catalogue:
        """The first of these that we speak."""
        found = (self.find(locale) for locale in locales if locale)
        return next(filter(None, found), self.by_language[DEFAULT_LANGUAGE])


@lru_cache(maxsize=16)  # parsing is most of what it costs to create a bot
def _bundle_of(language: str, sources: tuple[str, ...]) -> FluentBundle:
    bundle = FluentBundle([language, DEFAULT_LANGUAGE], use_isolating=False)
    for source in sources:
        bundle.add_resource(FluentParser(with_spans=False).parse(source))
    return bundle


def _parse(source: str, renamed: Mapping[str, Text]) -> Text:
    opened: list[tuple[re.Match[str], list[Text]]] = []
    parts: list[Text] = []
    position = 0
    for token in _TOKENS.finditer(source):
        parts.append(source[position : token.start()])
        position = token.end()
        if token["slot"]:
            parts.append(_Slot(token["slot"]))
        elif token["open"]:
            opened.append((token, parts))
            parts = []
        else:
            inner, (tag, parts) = concat(*parts), opened.pop()
            if tag["open"] == Style.BOLD and isinstance(inner, str):
                inner = renamed.get(inner, inner)
            parts.append(
                Link(_Slot(tag["to"]), inner) if tag["to"] else Styled(Style(tag["open"]), inner)
            )
    if opened:
        raise ValueError(f"A tag is not closed in: {source}")
    return concat(*parts, source[position:])


def _fill(template: Text, arguments: Mapping[str, Any]) -> Text:
    match template:
        case _Slot(name):
            return cast(Text, arguments[name])
        case Joined(parts):
            return concat(*(_fill(part, arguments) for part in parts))
        case Styled(style, text):
            return styled(style, _fill(text, arguments))
        case Link(target, label):
            return Link(_fill(target, arguments), _fill(label, arguments))
    return template
