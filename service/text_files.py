"""Text files: read as Notepad, Excel and TextEdit save them, and written for one owner alone."""

import math
import os
import tempfile
from pathlib import Path

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(data: bytes) -> str | None:
    """None if it is no text in one of those encodings."""
    # Names and tokens look like noise, so looks decide nothing. Windows-1252 fits most bytes.
    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    decoded = min(fitting, key=lambda one: one.encoding == "cp1252", default=None)
    return None if decoded is None or "\0" in str(decoded) else str(decoded)


def write_private(path: Path, text: str) -> None:
    # A temporary file is private from its first moment, and a crash leaves the old one whole.
    handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}-")
    try:
        with open(handle, "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(handle)
        os.replace(temporary, path)
    finally:
        Path(temporary).unlink(missing_ok=True)
