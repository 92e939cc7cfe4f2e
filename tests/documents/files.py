"""Files made for a test, as the programs of our users write them."""

import io
import zipfile

from openpyxl import Workbook
from PIL import Image

FONTS = (
    "/Latin <</Type/Font/Subtype/Type1/BaseFont/Helvetica>> "
    "/Wide <</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H"
    "/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light"
    "/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]>>"
)


def workbook(sheets, prepare=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    prepare(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def repacked(content, part, old, new):
    """A workbook with one of its parts edited."""
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert old in source.read(part)
        for name in source.namelist():
            data = source.read(name)
            target.writestr(name, data.replace(old, new) if name == part else data)
    return file.getvalue()


def image(kind="PNG", size=(40, 30)):
    Image.new("RGB", size, "teal").save(file := io.BytesIO(), kind)
    return file.getvalue()


def text_at(x, y, text):
    font, encoding = ("Latin", "ascii") if text.isascii() else ("Wide", "utf-16-be")
    return f"BT /{font} 10 Tf {x} {y} Td <{text.encode(encoding).hex()}> Tj ET\n"


def ruled(rows, top=700):
    return "".join(
        f"{50 + 100 * column} {top - 20 * line} 100 20 re S\n"
        + text_at(54 + 100 * column, top - 20 * line + 6, cell)
        for line, row in enumerate(rows)
        for column, cell in enumerate(row)
    )


def pdf(*pages, rotated=(), trailer=""):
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
