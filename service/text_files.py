"""Bytes into text, as Notepad, Excel and TextEdit save it."""

import math

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(data: bytes) -> str | None:
    """None if it is no text in one of those encodings."""
    # Names and tokens look like noise, so looks decide nothing. Windows-1252 fits most bytes.
    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    decoded = min(fitting, key=lambda one: one.encoding == "cp1252", default=None)
    return None if decoded is None or "\0" in str(decoded) else str(decoded)
