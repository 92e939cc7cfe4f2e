import csv
import io

from openpyxl import load_workbook
from streamlit.testing.v1 import AppTest

from cli.output import show
from ops.results import DataRows, Table
from ops.results.spreadsheets import as_csv, as_xlsx
from tests.support.calls import done
from ui.results.graph import as_dot

FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1", " =1"]


def test_csv_cells_never_become_formulas_and_numbers_stay_numbers():
    content = as_csv(["=head"], [[text] for text in [*FORMULAS, -5, "-9007199254740993", "Ёж"]])

    cells = [cell for [cell] in csv.reader(io.StringIO(content.decode("utf-8-sig")))]

    defused = [f"'{text}" for text in ["=head", *FORMULAS]]
    assert cells == [*defused, "-5", "-9007199254740993", "Ёж"]


def test_xlsx_keeps_text_as_text_and_long_integers_exact():
    content = as_xlsx(["=head"], [[value] for value in [*FORMULAS, "a\x00", 10**15 + 1, -5]])

    *texts, number = load_workbook(io.BytesIO(content)).active["A"]

    assert [cell.value for cell in texts] == ["=head", *FORMULAS, "a\ufffd", "1000000000000001"]
    assert {cell.data_type for cell in texts} == {"s"}
    assert number.value == -5


def test_a_query_s_columns_are_not_taken_for_our_keys(capsys):
    show([DataRows(columns=["url", "old", "kind"], rows=[["x", None, "ok"]], truncated=False)])

    printed = capsys.readouterr().err.split()

    assert (printed[:3], printed[-3:]) == (["url", "old", "kind"], ["x", "NULL", "ok"])


def test_a_column_that_is_empty_in_every_row_is_not_shown(capsys):
    show([Table(differences=[{"name": "Shop", "field": None, "source": 0, "target": None}])])

    assert capsys.readouterr().err.split()[1:3] == ["Name", "Source"]


def test_two_equal_results_on_a_page_each_get_their_downloads():
    def page():
        from ops.results import DataRows
        from ui.results import results

        for _ in range(2):
            results.show([DataRows(columns=["a"], rows=[[1]])])

    app = AppTest.from_function(page, default_timeout=60).run()

    assert not app.exception
    assert len(app.get("download_button")) == 4


def test_names_cannot_break_out_of_the_graph():
    nodes = {0: ("", 'a" -> "b\\')}

    assert r'label="a\" -> \"b\\"' in as_dot(nodes, set())


def test_a_crowd_of_charts_is_drawn_as_one_box():
    edges = [(0, 1), *((1, chart) for chart in range(2, 102))]
    nodes = dict(enumerate([("", "t"), ("datasets", "d"), *[("charts", "c")] * 100]))

    source = as_dot(nodes, set(edges))

    assert 'label="100 charts"' in source
    assert source.count("->") == 2


def test_a_form_offers_the_backups_and_the_dashboards_that_one_holds(connected):
    def page():
        from tools.catalogue import get_tool
        from ui.widgets import tool_form

        tool_form.ask(get_tool("restore_backup"), {"environment": "prod"}, key="form")

    saved = done("run_backup", environment="dev", dashboards=["USA Births Names"])
    app = AppTest.from_function(page, default_timeout=60).run()

    app.selectbox("form-backup_id").set_value(saved.data["backup_id"]).run()

    assert app.multiselect("form-dashboards").options == ["USA Births Names"]


def test_a_form_takes_a_nested_argument_as_json_and_keeps_one_that_was_given_empty():
    def page():
        import streamlit as st

        from tests.support.echo import echo
        from ui.widgets import tool_form

        given = {"text": "", "filters": []}
        st.session_state.filled = tool_form.fields(echo, given, key="form")

    app = AppTest.from_function(page, default_timeout=60).run()
    app.text_area("form-filters").set_value('[{"column": "a"}]').run()

    assert app.session_state.filled == {"text": "", "filters": [{"column": "a"}]}
