"""The secrets that are kept beside the database, so that a copy of it opens nobody's page."""

import hmac
import re
from pathlib import Path

from service.store.database import StorageError
from service.store.links import TOKEN_PATTERN, new_token
from service.text_files import write_private


class Keys:
    """The file is read each time, since `partydice link` changes it while the bot runs."""

    def __init__(self, database: Path) -> None:
        self.path = database.with_name(f"{database.stem}-keys")

    @property
    def start_token(self) -> str:
        """Of the start page's link."""
        return self._read()[0]

    def replace_start_token(self) -> None:
        self._write(new_token(), self._read()[1])

    def token_from(self, salt: str) -> str:
        """Always the same for one salt, and not to be guessed from it."""
        return hmac.new(self._read()[1].encode(), salt.encode(), "sha256").hexdigest()[:32]

    def _read(self) -> tuple[str, str]:
        try:
            found = re.findall(TOKEN_PATTERN, self.path.read_text("ascii", "replace"))
        except FileNotFoundError:
            found = []
        except OSError as error:
            raise StorageError(f"{self.path} cannot be read: {error.strerror}.") from None
        if len(found) != 2:
            self._write(*(found := [new_token(), new_token()]))
        return found[0], found[1]

    def _write(self, start_token: str, secret: str) -> None:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_private(self.path, f"{start_token}\n{secret}\n")
        except OSError as error:
            raise StorageError(f"{self.path} cannot be written: {error.strerror}.") from None
