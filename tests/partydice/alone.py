"""The real command with no token, and a real Caddy in front of it."""

import asyncio
import os
import re
import subprocess
from contextlib import contextmanager

from tests.wire.process import CHECKOUT, BotProcess


class _NoDiscord:
    token = api_url = ""

    async def until(self, condition, timeout):
        async with asyncio.timeout(timeout):
            while not condition():
                await asyncio.sleep(0.02)


def without_discord(database, **options):
    return BotProcess(_NoDiscord(), database, ready="Leave this running", **options)


def links_in(printed):
    return re.findall(r"https?://\S+/[0-9a-f]{32}/", printed)


@contextmanager
def caddy(folder, public_url, port):
    """With the project's own Caddyfile, held to loopback. Gives the path of its log."""
    local = (
        "{\ndefault_bind 127.0.0.1\nskip_install_trust\nlocal_certs\nauto_https disable_redirects\n"
    )
    (folder / "Caddyfile").write_text((CHECKOUT / "Caddyfile").read_text().replace("{\n", local, 1))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    env = os.environ | homes | {"PUBLIC_URL": public_url, "PARTYDICE": f"127.0.0.1:{port}"}
    with (folder / "caddy.log").open("wb") as log:
        process = subprocess.Popen(["caddy", "run"], cwd=folder, env=env, stdout=log, stderr=log)
    try:
        yield folder / "caddy.log"
    finally:
        process.kill()
        process.wait()
