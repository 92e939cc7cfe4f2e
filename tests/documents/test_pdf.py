from documents import rendering
from tests.documents.pdfs import pdf, ruled, text_at


def test_text_keeps_its_pages_and_scripts_and_bold_is_read_once(read):
    filler = "".join(text_at(50, 600 - 20 * line, f"line {line}") for line in range(8))
    bold = text_at(50, 700, "Billing") + filler + text_at(50.3, 700.3, "Billing office")
    content = pdf(
        text_at(50, 700, "Откат") + text_at(50, 680, "回滚步骤"),
        bold,
        "",
        text_at(50, 700, "turned on its side"),
        rotated=[4],
    )
    reading = read("a.pdf", content)
    first, second, _blank, fourth = reading.extract.pages()

    assert (first, fourth) == ("Откат\n回滚步骤", "turned on its side")
    assert second.count("Billing") == 1 and "office" in second
    text = "\n".join(rendering.lines(reading))
    assert "[Page 4]\nturned" in text and "may be scans: 3" in text


def test_tables_wait_until_asked_for_and_run_on_over_pages(read):
    header = ["Item name", "Code", "Price"]
    content = pdf(
        ruled([header, ["Green tea", "007", "1.50"]]),
        ruled([header, ["Milk", "012", "2.25"]]),
        rotated=[2],
    ).replace(b"/Rotate 0", b"/Rotate 180")  # The first page is shown upside down.

    outline = read("a.pdf", content).complete()
    assert outline.may_have_tables and not outline.tables

    (table,) = read("a.pdf", content, pdf_tables=True).complete().tables
    assert (table.title, [column.name for column in table.columns]) == ("1 (p. 1-2)", header)
    assert table.head == [["Green tea", "007", "1.50"], ["Milk", "012", "2.25"]]


def test_a_scan_says_that_it_has_no_text(read):
    assert "has no text" in "".join(rendering.lines(read("scan.pdf", pdf("0 0 9 9 re f"))))
