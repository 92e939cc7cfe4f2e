"""Some programs make bold by printing a text again, a hair aside. PDFium drops only some copies."""

import ctypes
from collections import defaultdict
from collections.abc import Iterable
from itertools import product

import pypdfium2 as pdfium
from pypdfium2 import raw

HAIR_POINTS = 1.5
AROUND = list(product((-1, 0, 1), repeat=2))


class Spots:
    """Where things have been printed, in squares, so that neighbours are found at once."""

    def __init__(self) -> None:
        self._squares: dict[object, list[tuple[float, float, object]]] = defaultdict(list)

    def claim(self, sign: str, x: float, y: float, by: object, reach: float = HAIR_POINTS) -> bool:
        """False if another text object has put this sign within reach."""
        column, row = x // HAIR_POINTS, y // HAIR_POINTS
        for across, up in AROUND:
            for left, bottom, owner in self._squares.get((sign, column + across, row + up), ()):
                if owner != by and abs(left - x) < reach and abs(bottom - y) < reach:
                    return False
        self._squares[sign, column, row].append((x, y, by))
        return True


def is_likely(texts: Iterable[pdfium.PdfObject]) -> bool:
    """Whether two texts start together, which is far quicker to tell than letter by letter."""
    spots, matrix = Spots(), raw.FS_MATRIX()
    for count, text in enumerate(texts):
        raw.FPDFPageObj_GetMatrix(text, matrix)
        if not spots.claim("", matrix.e, matrix.f, by=count):
            return True
    return False


def printed_once(letters: pdfium.PdfTextPage) -> str:
    spots, x, y = Spots(), ctypes.c_double(), ctypes.c_double()
    kept, in_copy = [], False
    for index in range(letters.count_chars()):
        sign = chr(min(raw.FPDFText_GetUnicode(letters, index), 0x10FFFF))
        if not sign.isspace():
            raw.FPDFText_GetCharOrigin(letters, index, x, y)
            left, bottom, right, top = letters.get_charbox(index, loose=True)
            # The two letters of a ligature share a spot too, but within one object.
            owner = ctypes.cast(raw.FPDFText_GetTextObject(letters, index), ctypes.c_void_p).value
            reach = min(HAIR_POINTS, max(right - left, top - bottom) / 8)
            in_copy = not spots.claim(sign, x.value, y.value, owner, reach)
        if not in_copy or sign in "\r\n":
            kept.append(sign)
    return "".join(kept).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
