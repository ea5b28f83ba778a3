"""What can go wrong with an HTTP call: rate limits, and faults that a test injects."""

import math
import random
import time
from collections.abc import Callable
from dataclasses import dataclass

KINDS = (429, 500, 502, 503, 504, "reset", "reset-after", "hang")


@dataclass(eq=False)
class Fault:
    kind: int | str | Exception
    when: Callable
    times: float
    chance: float


class Faults:
    def __init__(self, seed):
        self._random = random.Random(seed)
        self.active = []
        self.delay = (0.0, 0.0)
        """The least and most seconds that a call takes, half on the way in and half back."""

    def add(self, kind, *, cause=None, channel=None, times=1, chance=None):
        """Fail the next `times` calls, or with `chance` that share of calls until cleared.

        "reset" cuts the connection before the call takes effect, "reset-after" afterwards.
        An `ApiError` or `RateLimited` is answered as it is.
        Calls made to start up are spared unless `cause` names them.
        """
        if kind not in KINDS and not isinstance(kind, Exception):
            raise ValueError(f"{kind!r} is not one of {KINDS}")

        def when(call):
            wanted = call.cause == cause if cause else call.cause != "start-up"
            return wanted and channel in (None, call.channel)

        fault = Fault(kind, when, times if chance is None else math.inf, chance or 1.0)
        if chance != 0:
            self.active.append(fault)
        return fault

    def silence(self, channel):
        """No call about this channel is ever answered, the answers to its clicks included."""
        fault = self.add("hang", channel=channel, times=math.inf)
        self.active.insert(0, self.active.pop())  # or another fault would let some calls through
        return fault

    def clear(self):
        self.active.clear()
        self.delay = (0.0, 0.0)

    def pick(self, call):
        for fault in self.active:
            if fault.times > 0 and fault.when(call) and self._random.random() < fault.chance:
                fault.times -= 1
                return fault.kind
        return None

    def one_way(self):
        return self._random.uniform(*self.delay) / 2 if self.delay[1] else 0


class RateLimited(Exception):
    def __init__(self, retry_after, scope, headers=None):
        self.body = {
            "message": "You are being rate limited.",
            "retry_after": retry_after,
            "global": scope == "global",
        }
        # discord.py takes a 429 without Via for a ban, and gives up.
        self.headers = (headers or {}) | {
            "Via": "1.1 google",
            "Retry-After": str(math.ceil(retry_after)),
            "X-RateLimit-Scope": scope,
        }
        if scope == "global":
            self.headers["X-RateLimit-Global"] = "true"


class Banned(RateLimited):
    """Cloudflare's 429 for a whole address, which shared hosts meet."""

    def __init__(self, retry_after):
        self.body = {"code": 0, "message": "You are being blocked from accessing our API."}
        self.headers = {"Retry-After": str(math.ceil(retry_after))}


class RateLimits:
    """Fixed windows, as (calls, seconds). The figure for a channel is reported, not documented."""

    def __init__(self, enabled):
        self.enabled = enabled
        self.overall = (50, 1.0)
        self.per_channel = (5, 5.0)
        self.per_cause = {"thread": (50, 300.0)}
        """Limits of their own, for each channel. These figures are reported too."""
        self._windows = {}

    def admit(self, call):
        """Count a call made with the bot's token; give its headers or raise RateLimited."""
        if not self.enabled:
            return {}
        remaining, wait = self._count("global", *self.overall)
        if remaining < 0:
            raise RateLimited(wait, "global")
        if call.channel is None:
            return {}
        bucket = call.cause if call.cause in self.per_cause else f"channel-{call.method}"
        calls, seconds = self.per_cause.get(call.cause, self.per_channel)
        remaining, wait = self._count((bucket, call.channel.id), calls, seconds)
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(calls),
            "X-RateLimit-Remaining": str(max(remaining, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if remaining < 0:
            raise RateLimited(wait, "user", headers)
        return headers

    def _count(self, key, calls, seconds):
        now = time.monotonic()
        ends, used = self._windows.get(key, (0.0, 0))
        if now >= ends:
            ends, used = now + seconds, 0
        self._windows[key] = (ends, used + 1)
        return calls - used - 1, math.ceil((ends - now) * 1000) / 1000
