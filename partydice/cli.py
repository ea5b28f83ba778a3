"""The `partydice` command."""

import argparse
import errno
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from importlib import metadata
from pathlib import Path

from bot.connection import ConnectionProblem
from partydice import links, setup
from partydice.doctor.checks import run_checks
from partydice.envfile import SettingsProblem
from partydice.process import run_bot
from partydice.settings import NAMES, Settings, load_settings
from service.keys import Keys
from service.store import DatabaseProblem, StorageError
from service.store.backup import back_up

_DEMO_NEEDS = """\
The demo needs the extra "demo". In the partydice folder, run:
  pip install ".[demo]"
or simply ./run demo"""


def main(
    arguments: Sequence[str] | None = None, *, run: Callable[[Settings], None] = run_bot
) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that cannot show a name or a path is no reason to stop.
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        return _perform(options, run)
    except (SettingsProblem, DatabaseProblem, ConnectionProblem, StorageError) as problem:
        print(problem, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _perform(options: argparse.Namespace, run: Callable[[Settings], None]) -> int:
    if options.command == "demo":
        return _demo(options.port, open_browser=not options.no_browser, office=options.office)
    if options.command == "doctor":
        return 0 if run_checks(os.environ, Path.cwd(), options.channel) else 1
    if options.command == "setup":
        setup.run_setup(os.environ, Path.cwd())
        return 0
    settings = load_settings(os.environ, Path.cwd())
    if options.command == "backup":
        back_up(settings.database, options.file)
        print(f"Saved a copy of {settings.database} as {options.file}.")
        return 0
    if options.command == "link":
        _link(settings, options)
        return 0
    if setup.is_wanted(settings):
        setup.ask_for_a_token(os.environ, Path.cwd())
        settings = load_settings(os.environ, Path.cwd())
    run(settings)
    return 0


def _link(settings: Settings, options: argparse.Namespace) -> None:
    if not (settings.database.exists() or Keys(settings.database).path.exists()):
        raise SettingsProblem(
            f"There is no database at {settings.database}. Start partydice first, or run this in "
            "its folder."
        )
    if options.host is not None:
        links.invite_host_again(settings, options.host)
    elif options.replace:
        links.replace_start_link(settings)
    else:
        links.print_start_link(settings)


def _demo(port: int, *, open_browser: bool, office: bool) -> int:
    try:
        from partydice.demo import run_demo
    except ImportError as error:
        print(f"{_DEMO_NEEDS}\n({error})", file=sys.stderr)
        return 1
    try:
        run_demo(port=port, open_browser=open_browser, office=office)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        print(f"Port {port} is in use. Choose another, or leave out --port.", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="partydice",
        description="Gift Dice, Secret Santa and The Wishing Well in Discord and by link. "
        "With no command, runs the bot, or without a token only its pages.",
        epilog=f"Settings, from the environment or a .env file in this folder: {', '.join(NAMES)}.",
    )
    parser.add_argument("--version", action="version", version=f"partydice {_version()}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    demo = commands.add_parser("demo", help="try the Discord side in a browser, on a simulator")
    demo.add_argument("--office", action="store_true", help="a party of 38 at small tables")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.add_argument("--port", type=_port, default=0, metavar="N", help="default: any free port")
    commands.add_parser(
        "setup", help="ask for a token and where the guests are, and save it in .env"
    )
    link = commands.add_parser("link", help="print the start page's link, or replace a lost one")
    instead = link.add_mutually_exclusive_group()
    instead.add_argument("--replace", action="store_true", help="make a new one, and end the old")
    instead.add_argument(
        "--host",
        nargs="?",
        const=0,
        type=int,
        metavar="NUMBER",
        help="list the hosts, or give that one a new link in place of a lost one",
    )
    doctor = commands.add_parser(
        "doctor", help="check the settings, database, links, mail and token"
    )
    doctor.add_argument(
        "--channel",
        type=_channel,
        metavar="ID",
        help="also post, open a thread and make an event there, and clean up; a link works too",
    )
    backup = commands.add_parser("backup", help="copy the database, even while games run")
    backup.add_argument("file", type=Path, metavar="FILE", help="a file that does not exist yet")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def _channel(text: str) -> int:
    link = r"https://(?:\w+\.)?discord(?:app)?\.com/channels/\d+/"
    found = re.fullmatch(rf"(?:{link}|<#)?([0-9]{{15,19}})(?:>|/[0-9]*)?", text.strip())
    if found is None:
        raise argparse.ArgumentTypeError(
            "give the channel's ID or its link: right-click the channel, and choose Copy Link"
        )
    return int(found[1])


def _version() -> str:
    try:
        return metadata.version("partydice")
    except metadata.PackageNotFoundError:
        return "(not installed)"
