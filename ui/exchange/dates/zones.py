"""Time zones by key: their clocks, their labels, and which to offer."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.core import get_global
from babel.dates import get_timezone_location

from ui.exchange.dates.results import MAX_CHOICES
from ui.exchange.dates.vocabulary import locale

# Likely candidates push the last ones out of a question.
COMMON = (
    "Europe/London",
    "Europe/Berlin",
    "Europe/Madrid",
    "Europe/Rome",
    "Europe/Athens",
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
    "America/Mexico_City",
    "America/Bogota",
    "America/Argentina/Buenos_Aires",
    "America/Santiago",
    "America/Sao_Paulo",
    "Asia/Dubai",
    "Asia/Kolkata",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Sydney",
    "Pacific/Auckland",
    "Africa/Johannesburg",
    "Europe/Istanbul",
    "Asia/Bangkok",
    "America/Caracas",
    "UTC",
)
_OFFSET_KEY = r"UTC(?:([+-])(0[0-9]|1[0-4]):([0-5][0-9]))?"


def tzinfo_of(zone: str) -> tzinfo:
    """For the zone of a reading or a choice."""
    if offset := re.fullmatch(_OFFSET_KEY, zone):
        ahead = timedelta(hours=int(offset[2] or 0), minutes=int(offset[3] or 0))
        return timezone(-ahead if offset[1] == "-" else ahead)
    return ZoneInfo(zone)


def zone_label(zone: str, instant: float, language: str) -> str:
    """Like "Berlin (UTC+1)", with the offset at that instant."""
    key = offset_key(datetime.fromtimestamp(instant, tzinfo_of(zone)))
    offset = re.sub(r"(?<=[+-])0|:00$", "", key)
    if is_offset(zone):
        return offset
    city = get_timezone_location(ZoneInfo(zone), locale=locale(language), return_city=True)
    return f"{city} ({offset})"


def offset_key(moment: datetime) -> str:
    minutes = (moment.utcoffset() or timedelta()) // timedelta(minutes=1)
    hours, rest = divmod(abs(minutes), 60)
    return f"UTC{'-' if minutes < 0 else '+'}{hours:02}:{rest:02}" if minutes else "UTC"


def is_offset(zone: str) -> bool:
    return re.fullmatch(_OFFSET_KEY, zone) is not None


def is_zone(zone: str) -> bool:
    return is_offset(zone) or zone in keys()


@cache
def keys() -> frozenset[str]:
    # Etc/GMT+1 is an hour behind Greenwich, which nobody who types it expects.
    return frozenset(key for key in available_timezones() if "/" in key and "Etc/" not in key)


def canonical(zone: str) -> str:
    """One key for those that name the same zone, such as US/Eastern and America/New_York."""
    key = str(get_global("zone_aliases").get(zone, zone))
    return key if key in keys() else zone


def to_offer(likely: Iterable[str], remembered: str | None, usual: Iterable[str]) -> list[str]:
    first = sorted(likely, key=lambda zone: zone != remembered)
    offered: dict[str, str] = {}
    for zone in (*first, *([remembered] if remembered else []), *usual, *COMMON):
        offered.setdefault(canonical(zone), zone)
    return list(offered.values())[:MAX_CHOICES]


def instants(wall: datetime, zone: str) -> set[float]:
    """Two where the clocks change at that time on the wall, otherwise one."""
    return {wall.replace(tzinfo=tzinfo_of(zone), fold=fold).timestamp() for fold in (0, 1)}


def wall_clock(instant: float, zone: str) -> datetime:
    return datetime.fromtimestamp(instant, UTC).astimezone(tzinfo_of(zone))
