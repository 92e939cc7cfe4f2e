import pytest

from tests.documents import files

DATA = [["Ops", 5], ["Ops", 7], ["Web", 1], ["Web", 2]]


@pytest.fixture(params=["csv", "xlsx"])
def sheet(request, table):
    def run(rows, **choices):
        if request.param == "xlsx":
            return table(files.workbook({"S": rows}), "a.xlsx", **choices)
        return table("\n".join(",".join(map(str, row)) for row in rows), **choices)

    return run


def texts(rows):
    return [list(map(str, row)) for row in rows]


@pytest.mark.parametrize(
    ("label", "grand"),
    [
        ("{} Total", "Grand Total"),
        ("Total {}", "TOTAL"),
        ("Subtotal: {}", "Total for all teams"),
        ("Subtotal", "Total"),
        ("{} Итог", "Общий итог"),
        ("Итого по {}", "Всего"),
        ("{} 汇总", "总计"),
        ("{}小计", "合计"),
    ],
)
def test_subtotals_below_or_above_their_rows_are_set_aside_and_named(sheet, label, grand):
    ops, web = [label.format("Ops"), 12], [label.format("Web"), 3]
    below = [["team", "amount"], *DATA[:2], ops, *DATA[2:], web, [grand, 15]]
    above = [["team", "amount"], [grand, 15], ops, *DATA[:2], web, *DATA[2:]]

    for rows in (below, above):
        found, notes = sheet(rows)
        assert found[1:] == texts(DATA) and f"({ops[0]} 12)" in notes
    assert len(sheet(below, keep_footer=True)[0]) > 5


def test_nested_subtotals_are_found_beside_blank_cells_averages_and_rounding(sheet):
    rows = [
        ["region", "team", "amount", "average"],
        *(["North", "Ops", 100.33, 4], ["", "Ops", 200.33, 6], ["", "Ops Total", 300.67, 5]),
        *(["", "Web", 1.5, 1], ["", "Web Total", 1.5, 1], ["North Total", "", 302.17, 3.7]),
        ["South", "Ops", 2.5, 1],
    ]

    assert [row[1] for row in sheet(rows)[0][1:]] == ["Ops", "Ops", "Web", "Ops"]


@pytest.mark.parametrize(
    "rows",
    [
        [["Alien", 5], ["Heat", 7], ["Total Recall", 12], ["Up", 1]],
        [["Sales", 10], ["Sales Total", 3], ["Total Energies", 4], ["Subtotals by week", 9]],
        [["Shell", 5], ["BP", 7], ["Total", 9], ["Eni", 1]],
        [["Итоги года", 5], ["Всего понемногу", 7], ["合计报表", 1], ["Totally", 13]],
        [["A", 0], ["B", 0], ["Year Total", 0], ["C", 1]],
    ],
)
def test_rows_that_merely_have_the_word_stay(sheet, rows):
    assert sheet([["name", "views"], *rows])[0][1:] == texts(rows)


@pytest.mark.parametrize(
    ("above", "header"),
    [
        ([["Sales report", "Finance"]], ["team", "amount"]),
        ([["Budget", 2024]], ["team", "amount"]),
        ([["Monthly spending", "Finance"]], ["squad", "spent"]),
        ([["Costs", "2024-01-31"]], ["squad", "spent"]),
        ([["Costs", "Costs"]], ["squad", "spent"]),
        ([["Sales report", "Q1"], ["Prepared by", "Ann"]], ["squad", "spent"]),
        ([["Acme"], ["Sales report", "Q1"], []], ["team", "amount"]),
        ([["Отчёт по продажам", "Март"]], ["Отдел", "Сумма"]),
        ([["销售报表", "财务部"]], ["小组", "支出"]),
    ],
)
def test_a_title_of_two_cells_is_not_the_header(sheet, above, header):
    assert sheet([*above, header, *DATA])[0] == texts([header, *DATA])

    wider = [[*header, "note"], *([*row, "x"] for row in DATA)]
    assert sheet([*above, *wider])[0] == texts(wider)


def test_a_title_over_words_alone_is_not_the_header(sheet):
    rows = [["Dashboard", "Owner"], ["Sales", "Ann"], ["Ops", "Bob"]]

    assert sheet([["Release list", "March"], *rows])[0] == rows


@pytest.mark.parametrize("second", [["Sales", "unknown"], ["text", "USD"], ["Sales", "n/a"]])
def test_a_header_is_no_title_for_having_words_beneath_it(sheet, second):
    assert sheet([["Team name", "amount"], second, *DATA])[0][0] == ["Team name", "amount"]


def test_a_label_may_follow_its_figures_and_a_separator_may_end_each_line(sheet):
    rows = [
        ["amount", "team"],
        [5, "Ops"],
        [7, "Ops"],
        [12, "Ops Total"],
        [1, "Web"],
        [13, "Total"],
    ]

    found, _notes = sheet([[*row, ""] for row in [["Sales report", "Finance"], *rows]])

    assert found == texts([*rows[:3], rows[4]])
