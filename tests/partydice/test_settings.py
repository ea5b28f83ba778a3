import logging
import re
import shutil
import sys
from pathlib import Path

import pytest

from partydice.envfile import SettingsProblem, read_lines
from partydice.settings import load_settings

TOKEN = "MTIz.abc-DEF.x_y"
LINE = f"DISCORD_TOKEN={TOKEN}"
EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture
def load(tmp_path):
    def load(content, **environment):
        (tmp_path / ".env").write_bytes(content.encode() if isinstance(content, str) else content)
        return load_settings(environment, tmp_path)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editors_encoding_and_line_ends_work(load, tmp_path, encoding, newline):
    settings = load(newline.join([LINE, "# Ça va", "DATABASE_PATH=fête.db", ""]).encode(encoding))
    assert (settings.require_token(), settings.database) == (TOKEN, tmp_path / "fête.db")


@pytest.mark.parametrize(
    "line",
    [
        *(f"DISCORD_TOKEN={a}{TOKEN}{b}" for a, b in ['""', "''", "``", "“”", "‘’", "„“", "«»"]),
        f"export {LINE}",
        f"  DISCORD_TOKEN\t=\u00a0{TOKEN}\u200b  ",
        f"discord_token={TOKEN}",
        f"DISCORD_TOKEN=Bot {TOKEN}",
        f'DISCORD_TOKEN="Bot {TOKEN}" # Ann\'s bot',
        f"{LINE} # the office bot",
        f"DISCORD_TOKEN=old\n{LINE}\nDISCORD_TOKEN=",
        f'OTHER="unclosed\n{LINE}',
    ],
)
def test_the_token_is_found_however_it_is_typed(load, line):
    assert load(line).require_token() == TOKEN


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("contact", ["Peña", "€", "Zoë’s desk – 2º", "¿Dudas? Íñigo"])
def test_a_few_letters_among_much_ascii_are_read_as_typed(load, contact, encoding):
    content = f"{EXAMPLE.read_text()}{LINE}\nCONTACT={contact}"
    assert load(content.encode(encoding)).contact == contact


@pytest.mark.parametrize("quote", ["", '"'])
@pytest.mark.parametrize("path", [r"C:\new\tables\Ann's party.db", r"\\server\bots\a.db"])
def test_a_windows_path_keeps_its_backslashes(tmp_path, quote, path):
    (tmp_path / ".env").write_text(f"DATABASE_PATH={quote}{path}{quote}")
    assert [line.value for line in read_lines(tmp_path / ".env")] == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="It is a good path here")
def test_a_windows_path_elsewhere_is_named_as_one(load):
    with pytest.raises(SettingsProblem, match="Windows path"):
        load(r"DATABASE_PATH=C:\bots\party.db")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "gives no DISCORD_TOKEN"),
        (TOKEN, "gives no DISCORD_TOKEN"),
        ("DISCORD_TOKEN= # paste it here", "gives no DISCORD_TOKEN"),
        (f'DISCORD_TOKEN="{TOKEN}', "line 1 .* unclosed quote"),
        (f"DISCORD_TOKEN=“{TOKEN}", "line 1 .* unclosed quote"),
        (f"\n# Mine\n\nset {LINE}", "line 4 .* nothing in front"),
        (f'$env:DISCORD_TOKEN = "{TOKEN}"', "as DISCORD_TOKEN=value"),
        (f'"{LINE}" ', "as DISCORD_TOKEN=value"),
        (f"{LINE}\nDATABASE_PATH: party.db", "as DATABASE_PATH=value"),
        (b"DISCORD_TOKEN=\n" + f"{LINE}\r\n".encode("utf-16-le"), "PowerShell's >>"),
        (LINE.encode("utf-32"), "save it as UTF-8"),
        (f'CONTACT="Ann\n{LINE}"', "CONTACT must be one line"),
        (f"{LINE}\nCONTACT={TOKEN}", "without the token"),
        (f"CONTACT={'x' * 201}", "at most 200"),
        ("DISCORD_API_URL=http://party..localhost", "must look like"),
        (f"{LINE} LOG_LEVEL=INFO", "has spaces"),
        ("DISCORD_TOKEN=123456789012345678", "application ID"),
        (rf"{{\rtf1\ansi {LINE}}}", "rich text"),
        (f"LOG_LEVEL={TOKEN}", "LOG_LEVEL must be"),
        ("DATABASE_PATH=${HOME}/party.db", "cannot use variables"),
        ("DISCORD_API_URL=localhost:8080", "must look like"),
        (f"DISCORD_API_URL=http://me:{TOKEN}@localhost", "password"),
        ("SHARD_COUNT=0", "SHARD_COUNT must be"),
        ("SHARD_COUNT=auto\nSHARD_IDS=0", "needs a number"),
        ("SHARD_COUNT=2\nSHARD_IDS=1,2", "below SHARD_COUNT, which is 2"),
        ("SHARD_COUNT=4\nSHARD_IDS=3-1", "SHARD_IDS must be"),
    ],
)
def test_a_mistake_is_named_without_quoting_the_token(load, content, cause):
    with pytest.raises(SettingsProblem, match=cause) as problem:
        load(content).require_token()
    assert TOKEN not in str(problem.value)


def test_notepads_extra_ending_is_noticed(tmp_path):
    (tmp_path / ".env.txt").write_text(LINE)
    with pytest.raises(SettingsProblem, match=r"\.env\.txt must be renamed"):
        load_settings({}, tmp_path).require_token()


def test_the_environment_wins_unless_it_is_empty(load):
    settings = load(f"{LINE}\nLOG_LEVEL=error", DISCORD_TOKEN="", LOG_LEVEL='"debug"')
    assert (settings.token, settings.log_level) == (TOKEN, logging.DEBUG)


def test_the_example_file_gives_the_defaults(tmp_path):
    defaults = load_settings({}, tmp_path)
    shutil.copy(EXAMPLE, tmp_path / ".env")
    assert load_settings({}, tmp_path) == defaults
    assert (defaults.database.name, defaults.shard_count) == ("partydice.db", 1)


@pytest.mark.parametrize("ids", ["0,1,2,5", "5, 0-2", "[0, 1, 2, 5]", "0 1 2 2 5"])
def test_shards_are_listed_or_given_as_ranges(load, ids):
    assert load(f"SHARD_COUNT=6\nSHARD_IDS={ids}").shard_ids == (0, 1, 2, 5)


@pytest.mark.parametrize("path", ["", "/", "/api", "/api/v10/"])
def test_the_api_address_gets_its_version(load, path):
    assert load(f"DISCORD_API_URL=http://proxy:81{path}").api_url == "http://proxy:81/api/v10"


def test_printing_the_settings_shows_no_token(load):
    assert TOKEN not in repr(load(LINE))


@pytest.mark.parametrize(
    ("line", "slip"),
    [
        ("DATABSE_PATH=party.db", "DATABSE_PATH on line 2 .* Is it DATABASE_PATH"),
        ("DB_PATH=party.db", "Is it DATABASE_PATH"),
        ("PORT=8000", "Is it WEB_PORT"),
        (f"DISCORD_BOT_TOKEN={TOKEN}", "Is it DISCORD_TOKEN"),
        (TOKEN, "line 2 .* not like NAME=value"),
        ("WEB-PORT=8000", "line 2 .* not like NAME=value"),
        ("DISCORD_TOKEN=another", "line 1 .* line 2 sets it again"),
        ("CONTACT=Ann in #it-help", "ends at the #"),
    ],
)
def test_a_line_that_has_not_the_effect_it_was_meant_to_is_noticed(load, line, slip):
    (found,) = load(f"{LINE}\n{line}").slips
    assert re.search(slip, found)
    assert TOKEN not in found


def test_of_the_environment_only_a_near_miss_is_noticed(load):
    (found,) = load(
        "", DATABSE_PATH="party.db", DATABASE_URL="theirs", PORT="80", PATH="/bin"
    ).slips
    assert found.startswith("DATABSE_PATH in the environment")


def test_other_programs_lines_and_overridden_ones_are_listed_but_no_slips(load):
    content = f'{LINE}\nTZ=UTC\nLOG_LEVEL=error\nCONTACT="Ann in #it-help" # for now'
    settings = load(content, LOG_LEVEL="debug")
    assert (settings.slips, settings.ignored) == ((), ("TZ", "LOG_LEVEL"))
    assert settings.contact == "Ann in #it-help"
