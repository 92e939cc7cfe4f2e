"""What a file may ask of the server. docs/limits.md is generated from these figures."""

from core.errors import InvalidInput
from core.text import Text

MEGABYTE = 1024 * 1024

FILE_MB = 10
FILES_PER_MESSAGE = 10
UNPACKED_MB = 300
CELLS = 5_000_000
COLUMNS = 2000
PAGES = 2000
NESTING = 100
PIXELS = 100_000_000

MEMORY_MB = 1536
READ_SECONDS = 60
PDF_TABLE_SECONDS = 45
QUERY_SECONDS = 20
RESULT_ROWS = 1000


class Unreadable(InvalidInput):
    code = "UNREADABLE_FILE"


def damaged(cause: object) -> Unreadable:
    return Unreadable(
        Text(
            "The file is corrupt or incomplete ({cause}). Save or download it again.",
            cause=str(cause).rstrip(".")[:200],
        )
    )


def encrypted() -> Unreadable:
    return Unreadable(
        Text("The file is encrypted with a password. Save a copy without one, and attach that.")
    )


def empty() -> Unreadable:
    return Unreadable(Text("The file is empty. Check that it was saved or exported in full."))


def check_cells(count: int) -> None:
    if count > CELLS:
        raise Unreadable(
            Text(
                "The file has more than {most:# cell|# cells}. Split it into smaller files.",
                most=CELLS,
            )
        )
