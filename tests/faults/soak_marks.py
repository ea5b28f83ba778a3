"""What people of the soak have marked in private, and have seen confirmed."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(eq=False)
class Mark:
    confirmation: str
    """Words of the answer that says it is done."""
    is_saved: Callable
    clicks: list = field(default_factory=list)
    superseded: bool = False
    """A later mark may have undone it."""

    @property
    def is_confirmed(self):
        return any(self.confirmation in click.text for click in self.clicks)

    @property
    def is_lost(self):
        return self.is_confirmed and not self.superseded and not self.is_saved()
