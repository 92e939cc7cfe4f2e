"""The parts of an XLSX archive, however their names are spelled."""

import posixpath
import zipfile
from xml.etree import ElementTree


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        self._names = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        self.book = next((path for path in self._names if path.endswith("workbook.xml")), "")

    def sheets(self) -> dict[str, str]:
        """The archive's name for each sheet's part, by the sheet's title."""
        book = posixpath.basename(self.book)
        targets = {
            link.get("Id"): link.get("Target", "") for link in self.xml(f"_rels/{book}.rels")
        }
        return {
            sheet.get("name", ""): name
            for sheet in self.xml(book).iterfind(".//{*}sheet")
            for key, link in sheet.items()
            if key.endswith("}id") and (name := self._name(targets.get(link, "")))
        }

    def xml(self, path: str) -> ElementTree.Element:
        """Empty if it is missing or malformed: calamine forgives more, and values matter most."""
        try:
            return ElementTree.fromstring(self.archive.read(self._name(path) or ""))
        except (KeyError, ElementTree.ParseError):
            return ElementTree.Element("missing")

    def _name(self, path: str) -> str | None:
        full = posixpath.normpath(posixpath.join(posixpath.dirname(self.book), path))
        return self._names.get(full.lstrip("/").lower())
