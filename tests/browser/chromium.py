"""The system's Chromium, kept off the network."""

import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

HOW_TO_GET_IT = (
    "No Chromium found. Install it (apt install chromium, or Google Chrome), "
    "or set CHROMIUM to the path of its program."
)
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_ON_A_MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu",
)


def find_chromium():
    chosen = os.environ.get("CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else [*_NAMES, _ON_A_MAC])), None)


@asynccontextmanager
async def chromium():
    path = find_chromium()
    if path is None:
        raise FileNotFoundError(HOW_TO_GET_IT)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=_FLAGS)
        try:
            yield browser
        finally:
            await browser.close()
