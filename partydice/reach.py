"""The part of `setup` that asks where the guests are, does what follows, and proves it."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import replace
from ipaddress import ip_address
from pathlib import Path

import ifaddr
import msgspec

from partydice.doctor import Finding
from partydice.doctor.web_check import check_web
from partydice.envfile import SettingsProblem, write_setting
from partydice.links import print_start_link
from partydice.lock import in_use
from partydice.settings import Settings, load_settings, web_settings
from service.store.schema import count_rows
from web.settings import LOOPBACK

_QUESTION = """
Where are the guests?
  1  In this room, on the same Wi-Fi
  2  Elsewhere, for one evening
  3  Elsewhere, for weeks, as for a Secret Santa
Type a number, or press Enter to leave things as they are: """
_TUNNEL = """
A tunnel lends this computer a public address for as long as the tunnel runs. It needs no account.
  1. Install cloudflared. On a Mac: brew install cloudflared
     On Windows: winget install Cloudflare.cloudflared
     Or download it: https://github.com/cloudflare/cloudflared/releases
  2. In another terminal, run this and leave it running:
       cloudflared tunnel --url http://127.0.0.1:{port}
  3. It prints an address that ends in trycloudflare.com. The next tunnel gets another, and
     every link then stops working.
Paste that address, or that of any other tunnel: """
_SERVER = """
Links must then work day and night. That takes a small rented server with Docker, which many
providers offer ready-made, and a domain name. Where you bought the name, set its "A record" to
the server's IP address. The HTTPS certificate is fetched by itself.
Type the name, such as party.example.com: """
_ON_THE_SERVER = """\
Copy this folder to the server, with its hidden file .env:
  rsync -a --exclude .venv --exclude 'partydice.db*' --exclude 'partydice-*' ./ you@host:partydice/
Open the server's ports 80 and 443, and run in that folder there:
  docker compose up --detach --build
  docker compose exec partydice partydice doctor    # proves that the address works
  docker compose exec partydice partydice link      # the start page
It begins with no parties. docs/running.md says how to bring them along, and how to add e-mail."""
_LINKS_ARE_OUT = """\
Guests have links to {old}. At a new address, those stop working.
Type yes to go on all the same: """
_TRIES = 3
_NOT_THE_WIFI = re.compile(
    r"docker|br-|veth|virbr|tun|utun|tap|wg|tailscale|vmnet|vbox|vEthernet|VMware|VirtualBox|bridge"
)


def ask(environment: Mapping[str, str], folder: Path) -> None:
    settings, choice = load_settings(environment, folder), _typed(_QUESTION).rstrip(".")
    if choice not in ("", "1", "2", "3"):
        raise SettingsProblem("Type 1, 2 or 3. Run ./run setup (or partydice setup) to try again.")
    if not choice or not _may_move(settings):
        print("Nothing has changed there.")
    elif choice == "3":
        if not re.fullmatch(r"https://[^/:]+\.[^/:\d]+", url := _as_url(_typed(_SERVER))):
            raise SettingsProblem("That is no domain name. Nothing was saved.")
        save(settings, public_url=url, with_caddy=True)
        print(_ON_THE_SERVER)
        return
    else:
        (_in_this_room if choice == "1" else _through_a_tunnel)(settings)
        for name in {"WEB_HOST", "PUBLIC_URL"} & {*environment}:
            print(f"{name} is also set in the environment, which wins over this. Remove it there.")
        print_start_link(load_settings(environment, folder))
    if in_use(settings.database):
        print("partydice is running with its old settings. Stop it, and start it again.")
    else:
        print("Then start it with ./run (or partydice), and leave it running.")


def _in_this_room(settings: Settings) -> None:
    address = _pick(own_addresses())
    # A running partydice has the port, and is not at the new address yet.
    if not in_use(settings.database) and not _try(settings, host=address).ok:
        raise SettingsProblem("Nothing was saved.")
    save(settings, host=address)
    print("That traffic is not encrypted. If a firewall asks, let Python accept connections.")


def _through_a_tunnel(settings: Settings) -> None:
    question, url = _TUNNEL.format(port=settings.web.port), ""
    for _ in range(_TRIES):
        if not (typed := _typed(question)):
            break
        if not (url := _as_url(typed)):
            question = "That is no web address. Paste it again: "
        elif _try(settings, public_url=url).ok:
            save(settings, public_url=url)
            return
        else:
            question = (
                "It does not lead here. Is the tunnel running? Wait a moment, and paste it again: "
            )
    unproven = f" To use it all the same, put PUBLIC_URL={url} into {settings.env_file}."
    raise SettingsProblem(f"Nothing was saved.{unproven if url else ''}")


def _try(settings: Settings, *, host: str = LOOPBACK, public_url: str | None = None) -> Finding:
    web = msgspec.structs.replace(settings.web, host=host, public_url=public_url)
    is_running = in_use(settings.database)
    found = asyncio.run(check_web(replace(settings, web=web), bot_is_running=is_running))
    print(f"It works: {found.text}." if found.ok else found.text.partition("\n")[0])
    return found


def _may_move(settings: Settings) -> bool:
    if settings.web.is_local or not count_rows(settings.database, "links"):
        return True
    old = settings.web.base_url(settings.web.port)
    return _typed(_LINKS_ARE_OUT.format(old=old)).lower() in ("y", "yes")


def own_addresses() -> list[str]:
    """This computer's on a home or office network. Those of VPNs and containers come last."""
    found = [
        (bool(_NOT_THE_WIFI.match(adapter.nice_name)), one.ip)
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if isinstance(one.ip, str) and _is_on_a_network(one.ip)
    ]
    if not found:
        raise SettingsProblem(
            "This computer is on no private network. Connect it to the Wi-Fi first."
        )
    return [address for _, address in sorted(found, key=lambda one: one[0])]


def save(
    settings: Settings, *, host: str = "", public_url: str = "", with_caddy: bool = False
) -> None:
    """Each way takes the place of the others."""
    profiles = "https" if with_caddy else ""
    for name, value in (
        ("WEB_HOST", host),
        ("PUBLIC_URL", public_url),
        ("COMPOSE_PROFILES", profiles),
    ):
        write_setting(settings.env_file, name, value)
    print(f"That is saved in {settings.env_file}.")


def _is_on_a_network(text: str) -> bool:
    address = ip_address(text)
    return address.is_private and not (address.is_loopback or address.is_link_local)


def _pick(addresses: list[str]) -> str:
    if len(addresses) == 1:
        return addresses[0]
    question = f"Which is the Wi-Fi's: {', '.join(addresses)}? Enter takes the first: "
    if (typed := _typed(question) or addresses[0]) not in addresses:
        raise SettingsProblem("That is none of them. Nothing was saved.")
    return typed


def _as_url(typed: str) -> str:
    """Empty if it is none. cloudflared prints it in a box, whose lines get copied along."""
    typed = typed.strip(" |")
    try:
        given = {"PUBLIC_URL": typed if "://" in typed else f"https://{typed}"}
        return web_settings(given).public_url or ""
    except SettingsProblem:
        return ""


def _typed(question: str) -> str:
    try:
        return input(question).strip()
    except EOFError:
        print()
        return ""
