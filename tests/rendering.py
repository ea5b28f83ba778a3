"""What a reader sees of a message, according to simcord's markdown renderer."""

import re

from simcord.preview._markdown import markdown_tokens

from bot.markup import markdown
from ui.core.catalogue import Catalogues
from ui.core.text import inline

_KNOWN = {
    "everyone": True,
    "users": {"1": "somebody"},
    "roles": {"1": "some role"},
    "channels": {"1": "somewhere"},
    "commands": {"1": "ban"},
    "emojis": {"1": {"name": "wave", "animated": False}},
}
_UNSEEN = re.compile("[\u2066-\u2069\u200b]")


def rendered(markdown):
    """The words, with every effect as a tag: `⟨strong_open⟩Ann⟨strong_close⟩`."""
    # Unlike Discord, it looks for small print after undoing the escapes.
    markdown = re.sub(r"(?m)^(> )?(?=\\-#)", "\\g<0>\u200b", markdown)
    return unseen_aside("".join(_flatten(markdown_tokens(markdown, context=_KNOWN))))


def unseen_aside(words):
    return _UNSEEN.sub("", words)


def _flatten(tokens):
    for token in tokens:
        if token["type"] == "text":
            yield token["content"]
        elif token["type"] == "break":
            yield "\n"
        elif token["type"] not in ("inline", "paragraph"):
            yield f"⟨{token['type']}⟩"
        yield from _flatten(token.get("children", ()))


def as_text(typed):
    """As a name or a typed line stands in a message."""
    return markdown(inline(typed))


class Voice:
    """A catalogue that speaks Discord's markdown."""

    def __init__(self, language, kind=None):
        say = Catalogues().by_language[language]
        self._say = say.variant(kind) if kind else say

    def __call__(self, key, **arguments):
        return markdown(self._say(key, **arguments))

    def __getattr__(self, name):
        return getattr(self._say, name)
