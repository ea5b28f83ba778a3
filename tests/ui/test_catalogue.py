import ast as python
import re
from datetime import UTC, datetime
from enum import Enum
from importlib.resources import files
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from bot.markup import markdown
from engine import exchange
from engine.giftdice import RefusalReason
from engine.table import Reason
from engine.wishwell.actions import WellReason
from ui.core.catalogue import Catalogues
from ui.exchange import dates
from ui.exchange.planning import date_questions

CHRISTMAS = re.compile(r"(?i)🎅|\bsantas?\b|christmas|weihnacht|navid|babbo|natal|no[eë]l")
NUMBERS = dict.fromkeys(("number", "minutes", "space"), 2)
LANGUAGES = list(Catalogues().by_language)


class Places(Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def entries(language):
    folder = files("ui") / "locales" / language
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


VARIANTS = (
    "secretsanta",
    "timer",
    "tournament",
    "web",
    "in_person",
    "digital",
    "plain",
    "standalone",
)


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
def test_every_catalogue_has_every_key_and_placeholder(language):
    assert patterns(language) == patterns("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_said_with_any_number(language):
    say = Catalogues().by_language[language]
    for (key, attribute), places in patterns(language).items():
        for number in (0, 1, 2, 100):
            arguments = {name: number if name in NUMBERS else "x" for name in places}
            said = (
                say.part(key, attribute, **arguments) if attribute else say.plain(key, **arguments)
            )
            assert said.strip() or key.startswith("web--"), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_holds_a_front_ends_markup(language):
    say = Catalogues().by_language[language]
    for (key, attribute), places in patterns(language).items():
        words = say.part(key, attribute, **dict.fromkeys(places, "2") | NUMBERS)
        assert not re.search(r"[*`<>]|\]\(|^(#|-#|- )", words, re.MULTILINE), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_plain_theme_has_no_santa_and_its_labels_fit(language):
    say, festive = Catalogues().by_language[language].variant("plain"), []
    for (key, attribute), places in patterns(language).items():
        words = say.part(key, attribute, **dict.fromkeys(places, "2") | NUMBERS)
        words = re.sub(r"/secretsanta", "", words)
        if key != "plain-words" and CHRISTMAS.search(words):
            festive.append(words)
        if not key.startswith("plain"):
            assert len(words) <= room(key, attribute), words
    assert festive == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_variant_needs_no_value_that_its_message_lacks(language):
    found = patterns(language)
    for (key, attribute), places in found.items():
        if key.startswith(("in_person--", "digital--", "plain--")):
            assert places <= found[key.partition("--")[2], attribute], key


def test_an_address_has_one_name():
    assert [text for text in said("en").values() if "delivery note" in text.lower()] == []


def test_every_refusal_has_its_sentence():
    say = Catalogues().choose()
    assert [
        why
        for why in (*Reason, *RefusalReason, *exchange.RefusalReason, *WellReason)
        if not say.has(f"refused-{why}")
    ] == []


def test_an_argument_is_never_read_as_catalogue_syntax():
    name = "{ $number } {-x} <b>x</b> \0name\0"
    assert name in Catalogues().choose().plain("removed", name=name)


def test_a_player_in_a_fixed_seat_hears_every_phrasing():
    say = Catalogues().choose()
    for seats in range(2, 9):
        places = range(0, 60 * seats, seats)
        assert len({say.one_of("line-missed", n, name="Ann", roll="2") for n in places}) == 4


@pytest.mark.parametrize(
    ("locales", "language"),
    [(("es-419",), "es"), (("es-ES",), "es"), (("ja", "de"), "de"), ((None, "ja"), "en")],
)
def test_the_first_language_that_we_speak_is_chosen(locales, language):
    assert Catalogues().choose(*locales).language == language


def said(language):
    """Every text, with a 2 in each of its places."""
    say = Catalogues().by_language[language]
    return {
        (key, attribute): markdown(
            say._format(key, attribute, **dict.fromkeys(places, "2") | NUMBERS)
        )
        for (key, attribute), places in patterns(language).items()
    }


def room(key, attribute):
    """Discord's limit for where this text stands."""
    key = key.rpartition("--")[2]
    if key.startswith("field-"):
        return 100 if attribute else 45
    if key.startswith("button-"):
        return 32  # it may be a form's title, and has to suit a phone
    if key.startswith(("pick-", "choose-", "favourite-", "face-", "wishwell-thread-name")):
        return 100
    if key.startswith("wishwell-rules-"):
        return 1024
    return 10 if key == "wishwell-space" else 2000


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_has_room_where_it_stands(language):
    assert [text for where, text in said(language).items() if len(text) > room(*where)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_sentence_calls_buttons_and_commands_what_they_are_called(language):
    english, texts = said("en"), said(language)
    buttons = [where for where in english if where[0].startswith("button-")]
    for where, sentence in english.items():
        for label in re.findall(r"\*\*(.+?)\*\*", sentence):
            names = [texts[button] for button in buttons if english[button] == label]
            assert not names or any(f"**{name}**" in texts[where] for name in names), where
        assert re.findall("`/.*?`", texts[where]) == re.findall("`/.*?`", sentence)
        assert texts[where].count("**") % 2 == 0, where


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_example_of_a_date_can_be_read(language):
    say, now = Catalogues().by_language[language], datetime(2030, 11, 20, tzinfo=UTC).timestamp()
    examples = [
        say.part("field-date", "example"),
        say.plain("command-giftdice-new-date").partition(": ")[2],
        say.plain("command-secretsanta-new-date").partition(": ")[2],
    ]
    for example in examples:
        assert dates.read(example, now, LANGUAGES).canonical.startswith("2030-12-")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_dates_suggested_after_a_mistake_work_all_year(language):
    say = Catalogues().by_language[language]
    for month in range(1, 13):
        now = datetime(2030, month, 25, tzinfo=UTC).timestamp()
        advice = markdown(say("date-unreadable", **date_questions.examples(language, now)))
        found = [dates.read(one, now, LANGUAGES) for one in re.findall("`(.*?)`", advice)]
        assert [(one.instant - now) // 86400 for one in found] == [14, 14]


def wordings(part, field):
    return [part[field], *(part.get(f"{field}_localizations") or {}).values()]


def parts(command):
    yield command
    for option in command.get("options", ()):
        yield from parts(option)


async def test_the_commands_keep_to_discords_limits_in_every_language(office):
    (published,) = [call.json for call in office.env.http_requests if call.method == "PUT"]
    for command in published:
        total = 0
        for part in parts(command):
            names, descriptions = wordings(part, "name"), wordings(part, "description")
            assert all(re.fullmatch(r"[-\w]{1,32}", name) and name.islower() for name in names)
            assert {"es-ES", "es-419", "it", "de", "fr", "pt-BR"} <= set(
                part["description_localizations"]
            )
            assert "…" not in descriptions  # discord.py's stand-in for none
            assert part["type"] > 2 or len(set(names)) == 1  # only options are renamed
            choices = part.get("choices", ())
            texts = [names, descriptions, *(wordings(choice, "name") for choice in choices)]
            longest = [max(map(len, each)) for each in texts]
            assert max(longest) <= 100, names
            total += sum(longest) + sum(len(str(choice["value"])) for choice in choices)
            siblings = [name for o in part.get("options", ()) for name in {*wordings(o, "name")}]
            assert len(siblings) == len(set(siblings))
        assert total <= 8000


def source_nodes():
    paths = [
        path
        for name in ("bot", "partydice", "service", "ui", "web")
        for path in Path(files(name)).rglob("*.py")
    ]
    trees = [python.parse(path.read_text(encoding="utf-8")) for path in paths]
    return [node for tree in trees for node in python.walk(tree)]


def literals(node):
    if isinstance(node, python.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, python.Constant) else []


def test_every_key_that_the_code_spells_out_exists():
    keys = set()
    for call in source_nodes():
        if not isinstance(call, python.Call) or not call.args:
            continue
        name = python.unparse(call.func).rpartition(".")[2]
        if name in ("say", "plain", "part", "one_of", "tell", "Problem"):
            keys.update(literals(call.args[0]))
        elif name.endswith("_field") and len(call.args) > 1:
            keys.update(literals(call.args[1]))
    assert len(keys) > 200
    assert keys - {key for key, _ in patterns("en")} == set()


def enumerations(kind=Enum):
    for each in kind.__subclasses__():
        yield from enumerations(each)
        if each.__module__.startswith(("engine.", "ui.exchange.dates")):
            yield each


async def test_no_key_is_unused(office):
    nodes = source_nodes()
    words = {word for node in nodes for word in literals(node) if isinstance(word, str)}
    for template in (files("web") / "guests" / "templates").iterdir():
        words |= set(re.findall(r"say.plain\(.([\w-]+)", template.read_text()))
    values = {str(member.value) for each in enumerations() for member in each}
    words |= values | {value.replace("_", "-") for value in values}
    for command in office.env.bot.tree.walk_commands():
        name = command.qualified_name.replace(" ", "-")
        options = [option.name for option in getattr(command, "parameters", ())]
        words |= {name, *options, *(f"{name}-{option}" for option in options)}
    shapes = {
        "".join(re.escape(literals(v)[0]) if literals(v) else "(.+)" for v in node.values)
        for node in nodes
        if isinstance(node, python.JoinedStr)
    }
    shapes = [re.compile(shape) for shape in shapes if re.search(r"[a-z]\\-|\\-[a-z]", shape)]

    english = patterns("en")

    def is_made(key):
        """Spelled out, or put together in an f-string from words that are."""
        found = filter(None, (shape.fullmatch(key) for shape in shapes))
        if key.startswith(tuple(f"{name}--" for name in VARIANTS)):
            return key.partition("--")[2] in {base for base, _ in english}
        return key in words or any(all(map(is_made, match.groups())) for match in found)

    assert sorted({key for key, _ in patterns("en") if not is_made(key)}) == []
