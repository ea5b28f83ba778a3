"""A program that reads a workbook from its input, and prints its sheets' rows as JSON.

A small file can name a cell so far out that the reader asks for gigabytes and aborts. So this runs
in a process of its own, and imports nothing of partydice.
"""

import io
import json
import sys
import zipfile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

MAX_UNPACKED_MEGABYTES = 20
_MAX_MEMORY = 300 * 2**20
UNREADABLE = 3
"""An exit status. Any other failure means that the file is too large."""


def _sheets(data: bytes) -> dict[str, list[list[str]]]:
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            if sum(one.file_size for one in packed.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
                raise MemoryError
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    shown = (one.name for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible)
    return {
        name: [list(map(_text, row)) for row in book.get_sheet_by_name(name).to_python()]
        for name in shown
    }


def _text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))
    try:
        print(json.dumps(_sheets(sys.stdin.buffer.read())))
    except (CalamineError, zipfile.BadZipFile) as error:
        sys.exit(1 if "limit exceeded" in str(error) else UNREADABLE)
