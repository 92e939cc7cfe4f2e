import json

import pytest

from documents import rendering
from documents.outline import Choices, Kind
from documents.reading import ORIGINAL, Reading

TABLE = {
    "title": "",
    "hidden": False,
    "columns": [
        {"name": "name", "type": "VARCHAR", "unit": ""},
        {"name": "views", "type": "BIGINT", "unit": ""},
    ],
    "row_count": 1,
    "header_row": 1,
    "head": [["ОТЧЁТ", "12"]],
    "above": [],
    "below": [],
    "notes": [],
}
NOTE = {
    "$text": "The file names no encoding. It was read as {encoding}.",
    "values": {"encoding": "koi8_r"},
}
OUTLINE = {
    "tables": [TABLE],
    "pages": 0,
    "characters": 0,
    "may_have_tables": False,
    "pixels": None,
    "notes": [NOTE],
    "is_complete": True,
}


@pytest.mark.parametrize(
    ("choices", "folder"),
    [({}, "v1-44136fa355b3"), ({"decimal": ",", "pdf_tables": True}, "v1-740b311af3b6")],
)
def test_a_stored_extract_opens_as_it_is_though_the_readers_would_now_differ(
    tmp_path, choices, folder
):
    (tmp_path / ORIGINAL).write_bytes("name,views\nОТЧЁТ,12\n".encode("koi8_r"))
    (extract := tmp_path / folder).mkdir()
    (extract / "outline.json").write_text(json.dumps(OUTLINE))
    (extract / "text.json").write_text("[]")
    (extract / "table-0.csv").write_bytes("ОТЧЁТ,12\n".encode())

    reading = Reading("a.csv", Kind.CSV, tmp_path, Choices.model_validate(choices))

    assert list(rendering.lines(reading)) == [
        "[The file names no encoding. It was read as koi8_r.]",
        "[1 row, 2 columns]",
        "name\tviews",
        "ОТЧЁТ\t12",
    ]
