"""How long the service waits for things, in seconds. Tests pass in shorter times."""

from msgspec import Struct

from engine.table import MINUTE, PING_AFTER


class Timings(Struct, frozen=True, forbid_unknown_fields=True):
    heartbeat: float = 5.0
    """While a table is in play, the bot notes this often that it is alive."""
    after_trouble: float = 3.0
    """Before the clock tries a failed round again."""

    draw_retry: float = 10.0
    """Before the clock tries a draw again that could not find out who has left the server."""
    defer_after: float = 2.0
    """A click that has no answer by then is acknowledged, to meet Discord's three seconds."""
    answer_timeout: float = 4.0
    """For the answer to a move, which discord.py would go on retrying for half a minute."""
    answer_grace: float = 5.0
    """Before a table is redrawn in case the answer to a click did not show it."""
    request_timeout: float = 30.0
    """For the answer to one HTTP request."""
    longest_rate_limit: float = 30.0
    """A longer one is not slept through: the call fails, and is made again when the limit ends."""
    members_timeout: float = 8.0
    """For Discord to say who is still on a server."""

    calls_per_window: int = 48
    """Just inside Discord's 50 a second. discord.py only learns of that limit by breaking it."""
    lease: float = 60.0
    """An outbox row that is being sent is due again after this, in case the sending is cut off."""
    longest_channel_retry: float = 5 * MINUTE
    pause_unseen_after: float = 20.0
    """A running table that cannot be shown for this long pauses, or it would end unwatched."""
    dm_gap: float = 1.0
    longest_dm_retry: float = 30 * MINUTE
    first_dm_pause: float = 30.0
    """All DMs stop for this long when Discord first objects to them."""

    mail_timeout: float = 30.0
    """For each answer of the mail server."""
    first_mail_retry: float = 15.0

    ping_after: float = PING_AFTER
    """Before a player whose turn it is gets a ping."""
    suspense: float = 3.0
    """Between the bell and the gifts."""
    longest_reading: float = 20.0
    """Between the opened gifts and the table that follows them."""

    finish_at_exit: float = 2.5
    """For the clicks that are under way when the bot is stopped."""
    stop_within: float = 4.0
    """After a signal, the process exits by then even if it has not finished closing."""


def backoff(tries: int, longest: float, first: float = 2.0) -> float:
    """The wait doubles with each try. The exponent is capped, since a float would overflow."""
    return min(first * 2.0 ** min(tries, 32), longest)
