import random

import pytest

from core.errors import InvalidInput

RUSSIAN = "Отчёт по продажам за первый квартал"


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        ("Иванов", "cp1251"),
        ("张三", "gbk"),
        ("销售总览", "gbk"),
        ("Müller", "cp1252"),
        ("销售", "utf-16"),
        ("Отчёт", "utf-16-be"),
    ],
)
def test_one_foreign_word_is_enough_to_find_the_encoding(table, word, encoding):
    assert table(f"name,views\n{word},12\n".encode(encoding))[0][1] == [word, "12"]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        (RUSSIAN, "cp1251"),
        (RUSSIAN, "cp866"),
        ("Umsätze für München", "cp1252"),
        ("MÜNCHEN KÖLN DÜSSELDORF", "cp1252"),
        ("第一季度销售总览", "gb18030"),
        ("売上のレポートです", "cp932"),
        ("분기별 매출 보고서", "cp949"),
    ],
)
def test_a_guess_is_stated(read, words, encoding):
    reading = read("a.txt", words.encode(encoding))

    assert reading.extract.pages() == [words]
    assert list(map(str, reading.complete().notes)) == [
        f"The file names no encoding. It was read as {encoding}."
    ]


@pytest.mark.parametrize(
    ("words", "encoding"), [("Продажи", "cp1251"), ("销售总览", "gbk"), ("Genève", "cp1252")]
)
def test_a_foreign_column_is_read_beside_english_ones(table, words, encoding):
    rows = "".join(f"{number},{words},published\n" for number in range(30))

    assert table(f"id,title,status\n{rows}".encode(encoding))[0][-1] == ["29", words, "published"]


def test_russian_in_capitals_is_read(read):
    text = "ОТЧЁТ ПО ПРОДАЖАМ"

    assert read("a.txt", text.encode("cp1251")).extract.pages() == [text]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize(
    "text",
    [
        "Склад 库存",
        "город,план,факт\n" + "\n".join(f"Омск,{n}234.56,{n}987.65" for n in range(30)),
        "Plain words.\n" * 30_000 + "é",
    ],
    ids=["short", "figures", "late"],
)
def test_unicode_has_a_note_only_if_its_byte_order_is_a_guess(read, text, encoding):
    reading = read("a.txt", text.encode(encoding))

    assert reading.extract.pages() == [text]
    assert bool(reading.complete().notes) is encoding.endswith(("-le", "-be"))


@pytest.mark.parametrize("text", ["a", "é", "я", "是", "BMW in München", "ID3", "one\ftwo"])
def test_short_utf_8_is_taken_for_nothing_else(read, text):
    reading = read("a.txt", text)

    assert (reading.extract.pages(), reading.complete().notes) == ([text], [])


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (b"\x1b[31mfailed\x1b[0m\n", "failed"),
        (b"The end\r\n\x1a", "The end"),
        ("я веду склад".encode("cp1251"), "я веду склад"),
        (b"BMI by age", "BMI by age"),
        ("销售总览".encode("utf-16"), "销售总览"),
    ],
    ids=["colours", "DOS end", "like JPEG XL", "like BMP", "no NUL"],
)
def test_text_that_resembles_something_else_is_read(read, content, text):
    assert read("a.txt", content).extract.pages() == [text]


@pytest.mark.parametrize(
    "content",
    [random.Random(0).randbytes(300), bytes(range(128)) * 20],
    ids=["random", "valid as UTF-8"],
)
def test_binary_data_is_refused(read, content):
    with pytest.raises(InvalidInput, match="binary"):
        read("a.txt", content)


@pytest.mark.parametrize(
    ("text", "encoding"), [("ОТЧЁТ", "cp1251"), (RUSSIAN, "koi8_r"), ("銷售總覽", "big5")]
)
def test_a_chosen_encoding_is_used_or_refused_by_name(read, text, encoding):
    reading = read("a.txt", text.encode(encoding), encoding=encoding)

    assert (reading.extract.pages(), reading.complete().notes) == ([text], [])
    with pytest.raises(InvalidInput, match="not valid utf-8"):
        read("a.txt", text.encode(encoding), encoding="utf-8")
