"""The bot's own profiler. On some machines py-spy takes idle threads for busy ones."""

import json
import signal
import time
from collections import Counter
from pathlib import Path

PARTS = {
    "ui/art/canvas.py:png": "Compressing the picture",
    "bot/draft.py:_draw": "Composing the picture",
    "bot/delivery/table_message.py:_draft": "Text and controls",
    "engine/table/reducer.py:apply": "The rules",
    "service/parties.py:_save": "Saving, SQLite's thread included",
    "discord/interactions.py:edit_message": "Sending the answer",
    "aiohttp/client_reqrep.py:write_bytes": "Sending the answer",
    "discord/gateway.py:poll_event": "Reading the click",
    "bot/listeners.py:on_interaction": "Routing and locking",
}
"""A sample counts for the innermost of these functions that is on its stack."""
_SQLITE, _REST = PARTS["service/parties.py:_save"], "The event loop, and the rest"
_EVERY = 0.0003
RESULT = "profile.json"


class Sampler:
    """In the bot. One SIGUSR1 starts it, and the next writes the seconds of each part."""

    def __init__(self):
        self._seconds, self._sampling, self._parts = Counter(), False, {}
        signal.signal(signal.SIGUSR1, self._switch)
        signal.signal(signal.SIGALRM, self._sample)

    def _switch(self, *_):
        self._sampling = not self._sampling
        other_threads = time.process_time() - time.thread_time()
        if self._sampling:
            self._seconds[_SQLITE] = -other_threads
            self._go_on()
        else:
            self._seconds[_SQLITE] += other_threads
            Path(RESULT).write_text(json.dumps(self._seconds))

    def _sample(self, _, frame):
        spent = time.thread_time() - self._since
        while frame and not self._part(frame.f_code):
            frame = frame.f_back
        self._seconds[self._part(frame.f_code) if frame else _REST] += spent
        if self._sampling:
            self._go_on()

    def _go_on(self):
        self._since = time.thread_time()
        signal.setitimer(signal.ITIMER_REAL, _EVERY)

    def _part(self, code):
        if code not in self._parts:
            place = f"{code.co_filename}:{code.co_name}"
            self._parts[code] = next((PARTS[end] for end in PARTS if place.endswith(end)), None)
        return self._parts[code]
