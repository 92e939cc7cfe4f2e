from datetime import date, datetime, timedelta
from io import BytesIO
from itertools import zip_longest
from zipfile import ZipFile

import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from documents import headings, readers, rendering
from documents.outline import Outline
from tests.documents import files

CLEAN = [["name", "views"], ["Sales", "12"], ["Ops", "3"]]


@pytest.mark.parametrize(
    "text",
    [
        "name;views\r\nSales;12\r\nOps;3",
        "name\tviews\rSales\t12\rOps\t3\r",
        "name|views\nSales|12\nOps|3\n",
        '\ufeff"name", "views"\n"Sales" , "12"\n Ops ,3\n',
        "sep=;\nname;views\nSales;12\nOps;3\n",
        "```csv\nname,views\nSales,12\nOps,3\n```\n",
        "name,views,\nSales,12,\n  \n,,\nOps,3,\n,,\n",
        "Report\n\nname,views\nSales,12\nOps,3\nTotal,15\n\nSource: Superset\n",
        "Exported,2024-01-31\nBy,Ann\n\nname,views\nSales,12\nOps,3\n",
        "name,views\n,-\nSales,12\nOps,3\n",
        "name,views\n,(count)\nSales,12\nOps,3\n",
        "name,views\nSales,12\nname,views\nOps,3\n",
    ],
)
def test_one_table_reads_alike_however_it_was_saved(table, text):
    assert table(text)[0] == CLEAN


@pytest.mark.parametrize(
    ("cells", "values", "kind"),
    [
        (["1.234,5", "12,25"], ["1234.5", "12.25"], "DECIMAL(38, 2)"),
        (["1,234.50", "(7)"], ["1234.50", "-7"], "DECIMAL(38, 2)"),
        (["1\xa0234", "−5", "6-", "１２"], ["1234", "-5", "-6", "12"], "BIGINT"),
        (["$1,200.00", "n/a", "1.5E+3"], ["$1200.00", "n/a", "1500"], "DECIMAL(38, 2)"),
        (["08123", "10001"], ["08123", "10001"], "VARCHAR"),
        (["12345678901234567890", "1"], ["12345678901234567890", "1"], "VARCHAR"),
        (["5", "6", "about 7"], ["5", "6", "about 7"], "VARCHAR"),
        (["$5", "€6"], ["$5", "€6"], "VARCHAR"),
        (["01/02/2024", "31/01/2024"], ["2024-02-01", "2024-01-31"], "DATE"),
        (["1/2/2024", "1/31/2024 2:05 PM"], ["2024-01-02", "2024-01-31 14:05:00"], "TIMESTAMP"),
        (
            ["31 Jan 2024", "5 мая 2024", "2024年3月1日"],
            ["2024-01-31", "2024-05-05", "2024-03-01"],
            "DATE",
        ),
    ],
)
def test_a_column_is_judged_whole(read, cells, values, kind):
    text = "name\tvalue\n" + "".join(f"a\t{cell}\n" for cell in cells)
    (found,) = read("a.tsv", text).complete().tables

    assert ([row[1] for row in found.head], found.columns[1].type) == (values, kind)


def test_an_ambiguous_reading_is_stated_and_can_be_changed(table):
    text = "day\tsum\n01/02/2024\t1,234\nTotal\t1,234\n"

    rows, notes = table(text)
    assert rows[1:] == [["2024-01-02", "1234"]]
    assert "could mean 2024-02-01" in notes and "could mean 1.234" in notes and "row 3" in notes

    rows, notes = table(text, dates="dmy", decimal=",")
    assert rows[1] == ["2024-02-01", "1.234"] and "Ambiguous" not in notes
    assert len(table(text, keep_footer=True, header_row={"": 0})[0]) == 4


@pytest.mark.parametrize(
    ("text", "header", "count"),
    [
        ("name,owner,views\nSales,Ann,1\nOps,Bob,2\nHR,Cy,3\nTotal revenue,,\n", "name", 4),
        ("name\nSales, north\nOps\nHR\n", "name", 3),
        ("share\n1,5\n2,25\n", "share", 2),
        ('name,size\n"Sales,1\nOps,2\nHR,3\n', "name", 3),
        (",a,b\nx,1,2\ny,3,4\n", "column_1", 2),
        ("region,2023,2024\nNorth,5,6\n", "region", 1),
        ("region,2024\nNorth,5\n", "region", 1),
        ("Sales,12\nOps,3\n", "column_1", 2),
        ("name,note\nSales,\n\nOps,late\nHR,\n", "name", 3),
    ],
)
def test_no_row_is_lost_to_a_header_a_footer_or_a_quotation_mark(table, text, header, count):
    rows, _notes = table(text)

    assert (rows[0][0], len(rows) - 1) == (header, count)


@pytest.mark.parametrize(
    "rows",
    [
        [["Dashboard", "Owner", "Team"], ["A", "Ann", "x"], ["B", "Bo", "y"], [], ["C"], ["D"]],
        [["No", "Dashboard", "Team"], [1, "A", "x"], [2, "B", "y"], [], [None, "C"], [None, "D"]],
        [["Dashboard", "Views"], ["A", 1], ["B", 2], ["C", 3], [], ["D"], ["Ask Ann first."]],
        [["Dashboard", "Views"], ["A", 1], ["B", 2], ["C", 3], ["D", 4], [], ["Exported by Ann"]],
        [["Release list"], ["Dashboard"], ["A"], ["B"], ["C"], ["D"]],
        [["Релиз"], ["Март"], [], ["Название дашборда"], ["A"], ["B"], ["C"], ["D"]],
        [["Dashboards"], ["Name"], ["A"], ["B"], ["C"], ["D"]],
        [["To move"], ["A"], ["B"], ["C"], ["D"]],
        [["Release list"], ["Dashboard", "Note"], ["A"], ["B"], ["C"], ["D"]],
    ],
)
def test_a_list_of_dashboards_has_each_of_them_and_nothing_else(table, rows):
    padded = zip(*zip_longest(*rows), strict=True)
    text = "\n".join(",".join(str(cell or "") for cell in row) for row in padded)

    for found, _notes in (table(text), table(files.workbook({"S": rows}), "a.xlsx")):
        header, *body = found
        assert [row[headings.likeliest(header)] for row in body] == list("ABCD")


def test_names_after_a_blank_row_are_pointed_out(table):
    _rows, notes = table("name,owner,team\nSales,Ann,x\nOps,Bob,y\n\nHR\nIT\n")

    assert notes == "From row 5 on, rows are mostly empty, but count."


def test_a_zip_is_measured_in_files(read):
    with ZipFile(content := BytesIO(), "w") as archive:
        for name in ("metadata.yaml", "charts/a.yaml"):
            archive.writestr(name, "")

    assert str(rendering.extent(read("a.zip", content.getvalue()).complete())) == "2 files"


def test_a_workbook_reads_as_its_program_shows_it(read):
    def prepare(book):
        book.epoch = CALENDAR_MAC_1904
        book["Old"].sheet_state = "hidden"
        sheet = book["Plan"]
        for cells in ("A1:E1", "A3:A4", "B3:C3", "D3:E3", "A5:A6", "B5:B6"):
            sheet.merge_cells(cells)
        sheet["F5"].number_format = "00000"

    rows = [
        ["Quarterly plan"],
        [],
        ["Team", "Q1", None, "Q2"],
        [None, "plan", "fact", "plan", "fact", "zip", "due"],
        ["North", 10, "=B5*2", 0.1 + 0.2, "#DIV/0!", 501, date(2024, 2, 29)],
        [None, None, "=B5*3", 4, 5, "08123", datetime(2024, 3, 1, 9, 30)],  # noqa: DTZ001
    ]
    content = files.workbook({"Plan": rows, "Old": [["took"], [timedelta(hours=30)]]}, prepare)
    sheet = "xl/worksheets/sheet1.xml"
    content = files.repacked(content, sheet, b"B5*2</f><v />", b"B5*2</f><v>20</v>")
    content = files.repacked(content, sheet, b'ref="A1:G6"', b'ref="A1"')
    reading = read("plan.xlsx", content)
    plan, old = reading.complete().tables

    assert [column.name for column in plan.columns][:4] == ["Team", "Q1 plan", "Q1 fact", "Q2 plan"]
    assert plan.head == [
        ["North", "10", "20", "0.3", "#DIV/0!", "00501", "2024-02-29"],
        ["North", "", "", "4", "5", "08123", "2024-03-01 09:30:00"],
    ]
    text = "\n".join(rendering.lines(reading))
    assert "Quarterly plan" in text and "1 formula has no saved result" in text
    assert "Old (hidden)" in text and old.head == [["30:00:00"]]


def test_long_ids_and_rows_of_errors_alone_are_kept(table):
    content = files.workbook({"S": [["id"], [1234567890123456], ["#N/A"], [7]]})

    assert table(content, "a.xlsx")[0] == [["id"], ["1234567890123456"], ["#N/A"], ["7"]]


def test_marks_find_their_cells_beyond_column_z(table):
    def prepare(book):
        book["S"].merge_cells("AA2:AA3")
        book["S"]["AB2"].number_format = "000"

    rows = [["team", "zip"], ["North", 7], [None, "#N/A"]]
    content = files.workbook({"S": [[None] * 26 + row for row in rows]}, prepare)

    assert table(content, "a.xlsx")[0] == [["team", "zip"], ["North", "007"], ["North", "#N/A"]]


def test_the_preview_of_a_long_sheet_has_the_counts_of_the_whole(read, monkeypatch):
    monkeypatch.setattr(readers, "ROWS_WORTH_A_PREVIEW", 800)
    rows = [["Title"], ["name", "views"], *([f"n{n}", n] if n % 9 else [] for n in range(900))]
    reading = read("a.xlsx", files.workbook({"Long": [*rows, ["Total", 1]], "Short": CLEAN}))

    preview = Outline.model_validate_json((reading.extract.folder / "preview.json").read_bytes())

    assert [table.row_count for table in preview.tables] == [800, 2]
    assert preview.tables == reading.complete().tables


def test_a_long_csv_has_a_preview_and_a_short_one_needs_none(read):
    long, short = (read("a.csv", "name,views\n" + "Sales,12\n" * rows) for rows in (10_000, 9999))

    preview = Outline.model_validate_json((long.extract.folder / "preview.json").read_bytes())

    assert preview.tables == long.complete().tables and not preview.is_complete
    assert not (short.extract.folder / "preview.json").exists()


def test_json_records_are_tables_and_the_rest_is_text(read, table):
    records = '[{"id": 1, "owner": {"name": "Ann"}}, {"id": 2.5, "tags": ["x"]}]'
    reading = read("a.json", f'{{"count": 2, "result": {records}}}')

    assert reading.complete().tables[0].title == "result"
    assert '"count": 2' in reading.extract.pages()[0]
    assert table(records, "a.json")[0] == [
        ["id", "owner.name", "tags"],
        ["1", "Ann", ""],
        ["2.5", "", '["x"]'],
    ]
    assert (
        table('{"name": "Sales", "views": 12}\n{"name": "Ops", "views": 3}', "a.json")[0] == CLEAN
    )
    assert table("name\tviews\nSales\t12\nOps\t3".encode("utf-16"), "excel.txt")[0] == CLEAN
    assert table('name\tviews\n"Two\nlines"\t12', "excel.txt")[0][1] == ["Two\nlines", "12"]


def test_a_total_whose_formulas_have_no_result_is_not_a_row(table):
    rows = [["id", "amount"], [1, 10], [2, 20], [3, 30], ["Total", "=SUM(B2:B4)"]]

    assert table(files.workbook({"Orders": rows}), "a.xlsx")[0][-1] == ["3", "30"]
