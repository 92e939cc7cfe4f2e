"""Small PDFs, written directly, for the tests and the benchmark."""

from collections.abc import Container

FONTS = (
    "/Latin <</Type/Font/Subtype/Type1/BaseFont/Helvetica>> "
    "/Wide <</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H"
    "/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light"
    "/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]>>"
)


def text_at(x: float, y: float, text: str) -> str:
    font, encoding = ("Latin", "ascii") if text.isascii() else ("Wide", "utf-16-be")
    return f"BT /{font} 10 Tf {x} {y} Td <{text.encode(encoding).hex()}> Tj ET\n"


def ruled(rows: list[list[str]], top: int = 700) -> str:
    return "".join(
        f"{50 + 100 * column} {top - 20 * line} 100 20 re S\n"
        + text_at(54 + 100 * column, top - 20 * line + 6, cell)
        for line, row in enumerate(rows)
        for column, cell in enumerate(row)
    )


def pdf(*pages: str, rotated: Container[int] = (), trailer: str = "") -> bytes:
    """Each page is its drawing commands. Those `rotated`, from 1, are upright once turned."""
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for number, commands in enumerate(pages, 1):
        turn = 90 if number in rotated else 0
        stream = ("0 1 -1 0 800 0 cm\n" if turn else "") + commands
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 800 800]/Rotate {turn}"
            f"/Resources<</Font<<{FONTS}>>>>/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        ]
    body, offsets = "%PDF-1.4\n", ""
    for number, content in enumerate(objects, 1):
        offsets += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    size = len(objects) + 1
    return (
        f"{body}xref\n0 {size}\n0000000000 65535 f \n{offsets}"
        f"trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF\n"
    ).encode()
