"""`partydice demo`, as a process of its own that keeps real time."""

import asyncio
import os
import re
import signal
import socket
import sys
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.playing import WISHWELL, table
from tests.browser.visitor import visit

_TIME_LIMIT = 60


@asynccontextmanager
async def demo(folder, *arguments):
    """`folder` is both its working directory and its place for temporary files."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "partydice", "demo", "--no-browser", *arguments),
        cwd=folder,
        env={**os.environ, "TMPDIR": str(folder), "PYTHONPATH": str(Path(__file__).parents[2])},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def address(process):
    greeting = await asyncio.wait_for(process.stdout.readuntil(b"Ctrl-C"), _TIME_LIMIT)
    assert b"simulation" in greeting
    return re.search(r"http://127\.0\.0\.1:\S+", greeting.decode())[0]


async def ending(process):
    _, errors = await asyncio.wait_for(process.communicate(), _TIME_LIMIT)
    return process.returncode, errors.decode()


async def test_the_demo_is_played_in_real_time_and_leaves_nothing(browser, tmp_path):
    started = datetime.now(UTC)
    async with demo(tmp_path) as process, visit(browser, await address(process)) as visitor:
        await expect(visitor.message("This is a simulation")).to_be_in_viewport()
        posted = await visitor.messages.last.locator("time").get_attribute("datetime")
        assert started <= datetime.fromisoformat(posted) <= datetime.now(UTC)

        race = table(visitor, WISHWELL)
        await visitor.host("Start", on=race)
        await expect(race).to_be_in_viewport()
        await visitor.press("Any card")
        # Nobody but the clock can make the computer players take theirs.
        await expect(race).to_contain_text(re.compile("Robin, .*roll"))
        await visitor.press("Roll")
        await visitor.press("My wishes")
        await expect(visitor.messages.last).to_contain_text("Only you")

        process.terminate()
        assert await ending(process) == (0, "")
    assert list(tmp_path.iterdir()) == []


async def test_a_draw_reaches_the_terminal_and_the_page_can_end_the_demo(browser, tmp_path):
    async with demo(tmp_path) as process, visit(browser, await address(process)) as visitor:
        await visitor.host("Game", "Settings", "Secret draw")
        modes = await visitor.open_select()
        await visitor.act(modes.nth(1).click)
        await visitor.host("Draw names")
        await asyncio.wait_for(process.stdout.readuntil(b"DM to Robin:"), _TIME_LIMIT)

        await visitor.page.locator(".session-menu summary").click()
        await visitor.page.get_by_text("End preview session").click()
        assert await ending(process) == (0, "")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a process Ctrl-C")
async def test_ctrl_c_ends_the_demo_cleanly(tmp_path):
    async with demo(tmp_path) as process:
        await address(process)
        process.send_signal(signal.SIGINT)
        assert await ending(process) == (0, "")
    assert list(tmp_path.iterdir()) == []


async def test_a_busy_port_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with demo(tmp_path, "--port", str(port)) as process:
            status, errors = await ending(process)
    assert (status, errors.count("\n")) == (1, 1)
    assert f"Port {port} is in use" in errors
