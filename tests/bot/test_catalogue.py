from importlib.resources import files

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from bot.catalogue import Catalogues
from engine.giftdice import Why
from engine.table import Reason
from engine.wishwell.deeds import WellReason

LANGUAGES = list(Catalogues().voices)


class Places(Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def entries(language):
    folder = files("bot") / "locales" / language
    sources = [file.read_text(encoding="utf-8") for file in folder.iterdir()]
    return [entry for source in sources for entry in FluentParser().parse(source).body]


def patterns(language):
    """The places in each message and each attribute."""
    found = {}
    for message in entries(language):
        if isinstance(message, ast.Message):
            if message.value:
                found[message.id.name, None] = Places(message.value).names
            for attribute in message.attributes:
                found[message.id.name, attribute.id.name] = Places(attribute.value).names
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_parses_and_stands_once(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []
    keys = [entry.id.name for entry in entries(language) if isinstance(entry, ast.Message)]
    assert sorted(keys) == sorted(set(keys))


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
def test_every_catalogue_has_every_key_and_placeholder(language):
    assert patterns(language) == patterns("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_said_with_any_number(language):
    say = Catalogues().voices[language]
    for (key, attribute), places in patterns(language).items():
        for number in (0, 1, 2, 100):
            arguments = dict.fromkeys(places, number)
            said = say.part(key, attribute, **arguments) if attribute else say(key, **arguments)
            assert said.strip(), key


def test_every_refusal_has_its_sentence():
    say = Catalogues().voice()
    assert [why for why in (*Reason, *Why, *WellReason) if not say.has(f"refused-{why}")] == []


def test_an_argument_is_never_read_as_catalogue_syntax():
    assert "{ $number } {-x}" in Catalogues().voice()("removed", name="{ $number } {-x}")


def test_a_player_in_a_fixed_seat_hears_every_phrasing():
    say = Catalogues().voice()
    for seats in range(2, 9):
        places = range(0, 60 * seats, seats)
        assert len({say.one_of("line-missed", n, name="Ann", roll="2") for n in places}) == 4


@pytest.mark.parametrize(
    ("locales", "language"),
    [(("es-419",), "es"), (("es-ES",), "es"), (("ja", "de"), "de"), ((None, "ja"), "en")],
)
def test_the_first_language_that_we_speak_is_chosen(locales, language):
    assert Catalogues().voice(*locales).language == language
