"""A row of the benchmark's table, and the table."""

from dataclasses import dataclass, field
from math import ceil
from statistics import median


@dataclass
class Row:
    what: str
    measured: str
    goal: str = ""
    met: bool | None = None
    """None for a row that only informs."""
    baseline: str = ""
    counts: dict = field(default_factory=dict)
    """What was counted rather than timed, for the tests."""


def p99(values):
    return sorted(values)[ceil(len(values) * 0.99) - 1]


def spread(seconds):
    return f"{median(seconds) * 1000:.2f} / {p99(seconds) * 1000:.2f} ms"


def by_cause(counts, minutes=None):
    """`{"edit": 3}` as "3 edit", or as so many a minute."""
    shown = [
        f"{count / minutes:.1f} {cause}" if minutes else f"{count} {cause}"
        for cause, count in counts.most_common()
    ]
    return ", ".join(shown) or "none"


def table(rows):
    verdicts = {True: "met", False: "MISSED", None: ""}
    lines = [("what", "measured", "baseline", "goal", "")]
    lines += [(row.what, row.measured, row.baseline, row.goal, verdicts[row.met]) for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
