"""The ways in which a use case says no. Nothing of it is saved then."""

from engine.table import Refusal


class Refused(Exception):
    """The rules do not allow it."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.reason)
        self.refusal = refusal


class Problem(Exception):
    """Any other reason. Its `code` is also the name of the sentence that explains it."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class Unreachable(Exception):
    """A front end's own service has failed, and may answer later."""

    @property
    def is_rejection(self) -> bool:
        """Whether asking the same again would fail again."""
        return False
