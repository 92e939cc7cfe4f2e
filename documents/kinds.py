"""What a file is, by its name and by its first bytes, which must agree."""

from pathlib import PurePath

from core.text import Text
from documents import limits
from documents.limits import Unreadable
from documents.outline import Kind

EXTENSIONS = {
    "pdf": Kind.PDF,
    "xlsx": Kind.XLSX,
    "csv": Kind.CSV,
    "tsv": Kind.CSV,
    "json": Kind.JSON,
    "txt": Kind.TEXT,
    "md": Kind.TEXT,
    "markdown": Kind.TEXT,
    "yaml": Kind.TEXT,
    "yml": Kind.TEXT,
    "png": Kind.PNG,
    "jpg": Kind.JPEG,
    "jpeg": Kind.JPEG,
    "zip": Kind.ZIP,
}
SIGNATURES = {
    b"%PDF-": "PDF",
    b"PK\x03\x04": "ZIP",
    b"\x89PNG\r\n": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"\xd0\xcf\x11\xe0": "Office 97-2003",
    b"\x1f\x8b": "gzip",
    b"GIF89a": "GIF",
    b"\x7fELF": "ELF",
}
BINARY = (Kind.PDF, Kind.XLSX, Kind.PNG, Kind.JPEG, Kind.ZIP)
ENCRYPTED_OFFICE = "EncryptedPackage".encode("utf-16-le")


def identify(name: str, content: bytes) -> Kind:
    """Raises Unreadable for all that can be told without parsing."""
    extension = PurePath(name).suffix.lower().removeprefix(".")
    if (kind := EXTENSIONS.get(extension)) is None:
        raise Unreadable(
            Text(
                "This type of file is unsupported. Save it as one of these: {types}.",
                types=list(EXTENSIONS),
            )
        )
    if len(content) > limits.FILE_MB * limits.MEGABYTE:
        raise Unreadable(
            Text(
                "The file is too large: the limit is {most} MB. Split it into smaller files.",
                most=limits.FILE_MB,
            )
        )
    if not content:
        raise limits.empty()
    found = _format_of(content)
    if found == "Office 97-2003" and ENCRYPTED_OFFICE in content:
        raise limits.encrypted()
    if found != (kind.name if kind in BINARY else None) and not _is_near(kind, found, content):
        raise mislabelled(extension, found or Text("text or an unknown format"))
    return kind


def mislabelled(extension: str, found: Text | str) -> Unreadable:
    return Unreadable(
        Text(
            "The file is mislabelled: it is named .{extension}, but its content is {found}. "
            "Correct its extension, or save it again in that format.",
            extension=extension,
            found=found,
        )
    )


def _format_of(content: bytes) -> str | None:
    found = next((name for start, name in SIGNATURES.items() if content.startswith(start)), None)
    return "XLSX" if found == "ZIP" and b"xl/workbook.xml" in content else found


def _is_near(kind: Kind, found: str | None, content: bytes) -> bool:
    """A PDF may have bytes before its header, and a cut-off workbook is only a ZIP file."""
    if kind is Kind.PDF:
        return found is None and b"%PDF-" in content[:1024]
    return kind is Kind.XLSX and found == "ZIP"
