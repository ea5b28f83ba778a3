"""For programs: the whole bot from one call."""

from partydice.wiring import create_bot

__all__ = ["create_bot"]
