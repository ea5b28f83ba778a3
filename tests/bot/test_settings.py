import logging
import shutil
import sys
from pathlib import Path

import pytest

from bot.startup.envfile import SettingsProblem, read_env_file
from bot.startup.settings import NAMES, load_settings

TOKEN = "MTIz.abc-DEF.x_y"
LINE = f"DISCORD_TOKEN={TOKEN}"


@pytest.fixture
def load(tmp_path):
    def load(content, **environment):
        (tmp_path / ".env").write_bytes(content.encode() if isinstance(content, str) else content)
        return load_settings(environment, tmp_path)

    return load


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editors_encoding_and_line_ends_work(load, tmp_path, encoding, newline):
    settings = load(newline.join([LINE, "# Ça va", "DATABASE_PATH=fête.db", ""]).encode(encoding))
    assert (settings.require_token(), settings.database) == (TOKEN, tmp_path / "fête.db")


@pytest.mark.parametrize(
    "line",
    [
        *(f"DISCORD_TOKEN={a}{TOKEN}{b}" for a, b in ['""', "''", "``", "“”", "‘’", "„“", "«»"]),
        f"export {LINE}",
        f"set {LINE}",
        f'$env:DISCORD_TOKEN = "{TOKEN}"',
        f"  DISCORD_TOKEN\t=\u00a0{TOKEN}\u200b  ",
        f"DISCORD_TOKEN: {TOKEN}",
        f"discord_token={TOKEN}",
        f"DISCORD_TOKEN=Bot {TOKEN}",
        f'DISCORD_TOKEN="Bot {TOKEN}" # Ann\'s bot',
        f"{LINE} # the office bot",
        f'"{LINE}" ',
        f"DISCORD_TOKEN=old\n{LINE}\nDISCORD_TOKEN=",
        f'OTHER="unclosed\n{LINE}',
    ],
)
def test_the_token_is_found_however_it_is_typed(load, line):
    assert load(line).require_token() == TOKEN


def test_a_line_appended_by_powershell_is_read(load):
    assert load(b"DISCORD_TOKEN=\n" + f"{LINE}\r\n".encode("utf-16-le")).token == TOKEN


def test_an_old_encoding_matters_only_in_a_value(load):
    assert load(f"# fête\n{LINE}".encode("cp1252")).token == TOKEN
    with pytest.raises(SettingsProblem, match=r"line 2 .* UTF-8"):
        load(f"{LINE}\nDATABASE_PATH=fête.db".encode("cp1252"))


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("path", [r"C:\new\tables\Ann's party.db", r"\\server\bots\a.db"])
def test_a_windows_path_keeps_its_backslashes(tmp_path, quote, path):
    (tmp_path / ".env").write_text(f"DATABASE_PATH={quote}{path}{quote}")
    assert read_env_file(tmp_path / ".env", NAMES) == {"DATABASE_PATH": path}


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
    shutil.copy(Path(__file__).parents[2] / ".env.example", tmp_path / ".env")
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
