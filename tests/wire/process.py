"""The bot as a real process, connected to a WireServer and to nothing else."""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from partydice.settings import NAMES
from tests.web.viewing import free_port

CHECKOUT = Path(__file__).parents[2]
PARTYDICE = (sys.executable, "-m", "partydice")
BASELINE = (sys.executable, "-m", "tests.wire.baseline")
INVITE_LINK = "oauth2/authorize"


class BotProcess:
    """Runs `command` in the database's folder, where no `.env` of a developer is found.

    `env` adds settings. `ready` is what the command prints once it can be played with.
    """

    def __init__(self, server, database, *, command=PARTYDICE, env=None, ready=INVITE_LINK):
        self._server, self.command, self._ready = server, command, ready
        self.database = Path(database)
        self.env = {name: value for name, value in os.environ.items() if name not in NAMES} | {
            "PYTHONPATH": str(CHECKOUT),
            "PYTHONUNBUFFERED": "1",
            "DISCORD_TOKEN": server.token,
            "DISCORD_API_URL": server.api_url,
            "DATABASE_PATH": str(database),
            "WEB_PORT": str(free_port()),
            **(env or {}),
        }
        # A file, because a pipe that nobody reads would stall the bot.
        handle, name = tempfile.mkstemp(".log", "output-", self.database.parent)
        os.close(handle)
        self._output = Path(name)
        self._process = None

    async def __aenter__(self):
        return await self.start()

    async def __aexit__(self, *error):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def output(self):
        """Everything printed and logged, over all starts."""
        return self._output.read_text("utf-8", errors="replace")

    def spawn(self):
        """Start without waiting."""
        if self.running:
            raise RuntimeError("The bot is already running")
        with self._output.open("ab") as output:
            self._process = subprocess.Popen(
                self.command,
                cwd=self.database.parent,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        return self

    async def start(self, timeout=60.0):
        """Start, and wait until the bot is ready."""
        before = len(self.output)
        self.spawn()

        def ready():
            if not self.running:
                raise RuntimeError(f"The bot stopped by itself:\n{self.output[before:]}")
            return self._ready in self.output[before:]

        try:
            await self._server.until(ready, timeout)
        except (TimeoutError, asyncio.CancelledError) as error:
            await self.kill()
            error.add_note(self.output[before:])
            raise
        return self

    async def run(self, timeout=60.0):
        """Run a command that ends by itself, and give its exit status."""
        self.spawn()
        try:
            return await self.wait(timeout)
        finally:
            await self.kill()

    async def wait(self, timeout=20.0):
        await self._server.until(lambda: not self.running, timeout)
        return self._process.returncode

    def kill_now(self):
        """`kill -9`, from where nothing can be awaited."""
        self._process.kill()

    async def kill(self):
        """`kill -9`."""
        if self.running:
            self.kill_now()
            await self.wait()

    async def terminate(self, timeout=5.0):
        """SIGTERM. Gives the exit status, or raises TimeoutError."""
        self._process.terminate()
        return await self.wait(timeout)

    async def restart(self):
        await self.kill()
        return await self.start()

    def cpu_seconds(self):
        """CPU time of all threads since the last start, to the nanosecond. Linux only."""
        # The id that clock_getcpuclockid(3) gives; /proc counts only hundredths of a second.
        return time.clock_gettime(~self.pid << 3 | 2)

    def memory_bytes(self, *, peak=False):
        """Resident memory. Linux only."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split("VmHWM:" if peak else "VmRSS:")[1].split()[0]) * 1024
