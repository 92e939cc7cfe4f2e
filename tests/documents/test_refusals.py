import subprocess
import sys

import pytest

from core.errors import InvalidInput
from documents import limits, store
from tests.documents import files
from tests.documents.pdfs import pdf

BOOK = files.workbook({"Sheet": [["a", "b"], [1, 2], [3, 4]]})
LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>/ID[<01><01>]"
REFUSED = {
    "locked.pdf": (pdf("", trailer=LOCK), "password"),
    "locked.xlsx": (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
    "nothing.csv": (b"", "empty"),
    "blank.txt": (b"\xef\xbb\xbf \r\n", "empty"),
    "blank.xlsx": (files.workbook({"Sheet": []}), "empty"),
    "cut.xlsx": (BOOK[:2000], "corrupt"),
    "cut.pdf": (pdf("")[:60], "corrupt"),
    "cut.png": (files.image(size=(400, 400))[:200], "corrupt"),
    "noise.txt": (bytes(range(256)) * 20, "binary"),
    "book.csv": (BOOK, "its content is XLSX"),
    "text.xlsx": (b"a,b\n1,2\n", "mislabelled"),
    "sign-in.csv": (b"<!DOCTYPE html><p>Sign in", "HTML"),
    "large.txt": (b"a" * (10 * limits.MEGABYTE + 1), "10 MB"),
    "old.xls": (b"\xd0\xcf\x11\xe0", "unsupported"),
    "comma.json": (b'{"a": 1,\n}', "line 2"),
    "deep.json": (b"[" * 101 + b"]" * 101, "100 levels"),
    "deeper.json": (b"[" * 100_000, "100 levels"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_cause(read, name):
    content, cause = REFUSED[name]

    with pytest.raises(InvalidInput, match=cause):
        read(name, content)


@pytest.mark.parametrize(
    ("limit", "name", "content", "cause"),
    [
        ("UNPACKED_MB", "a.xlsx", BOOK, "unpacks"),
        ("CELLS", "a.xlsx", BOOK, "cells"),
        ("CELLS", "a.csv", "a,b", "cells"),
        ("COLUMNS", "a.csv", "a,b", "columns"),
        ("PAGES", "a.pdf", pdf(""), "pages"),
        ("PIXELS", "a.jpg", files.image("JPEG"), "pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_limit_holds(read, monkeypatch, limit, name, content, cause):
    monkeypatch.setattr(limits, limit, 0)

    with pytest.raises(InvalidInput, match=cause):
        read(name, content)


@pytest.mark.parametrize(
    ("cap", "value", "cause"), [("READ_SECONDS", 0.01, "0.01 s"), ("MEMORY_MB", 100, "100 MB")]
)
def test_a_child_that_reaches_a_cap_is_ended_and_leaves_nothing(
    team, home, monkeypatch, cap, value, cause
):
    monkeypatch.setattr(limits, cap, value)

    with pytest.raises(InvalidInput, match=f"big.csv: .*{cause}"):
        store.receive("viewer", "big.csv", b"ab,cd\n" * 1_500_000)
    assert list((home / "attachments").iterdir()) == []


def test_a_stray_cell_in_the_far_corner_does_not_cost_the_workbook(team):
    content = files.workbook({"S": [["a"], [1]]}, lambda book: book["S"].cell(50_000, 16_000, "x"))

    (table,) = store.reading(store.receive("viewer", "a.xlsx", content)).complete().tables

    assert table.head[0][0] == "1" and "x" in [*table.below, *table.head[-1]]


def test_read_prints_the_content_or_exits_with_the_cause(tmp_path):
    def read(*arguments):
        command = [sys.executable, "-m", "dashwarden", "read", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    (tmp_path / "a.csv").write_bytes("Отчёт;День\nПродажи;01/02/2024\n".encode("cp1251"))
    (tmp_path / "a.pdf").write_bytes(REFUSED["locked.pdf"][0])

    printed, refused = read("a.csv", "--dates", "mdy"), read("a.pdf")
    assert printed.returncode == 0 and "Отчёт\tДень\nПродажи\t2024-01-02\n" in printed.stdout
    assert (refused.returncode, refused.stdout) == (1, "")
    assert refused.stderr.startswith("a.pdf: The file is encrypted with a password.")
