"""A ZIP file, as the list of what it holds. Only tools read the files themselves."""

from zipfile import ZipFile

from core.text import Text
from documents.limits import Unreadable
from documents.readers.content import Content, Grid, Row, Source


def read(source: Source) -> Content:
    with ZipFile(source.path) as archive:
        names = [each.filename for each in archive.infolist() if not each.is_dir()]
    if not any(name.lower().endswith((".yaml", ".yml", "manifest.json")) for name in names):
        raise Unreadable(
            Text(
                "A ZIP file is unsupported unless it is an export of Superset or dbt's target "
                "folder. Attach the files in it one by one."
            )
        )
    rows: list[Row] = [["file"], *([name] for name in sorted(names))]
    return Content(grids=[Grid("", dict(enumerate(rows, start=1)), starts_with_header=True)])
