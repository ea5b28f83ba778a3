"""`partydice doctor`: checks, each with what to do about a fault."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    subject: str
    text: str
    ok: bool = False
