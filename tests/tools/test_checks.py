import pytest

from core.errors import Refused
from ops.checks import check_charts
from ops.superset.rest.reader import RestReader
from tests.support.calls import run
from tests.tools.estate import add_chart, add_dashboard, add_dataset, data, id_of, sql_metric, where

pytestmark = pytest.mark.usefixtures("connected")


def test_every_example_chart_is_checked_and_none_is_broken(dev_api):
    charts = data("check_dashboard", dashboards=["*"])["charts"]

    placed = dev_api.list("chart", columns=["dashboards.id"])
    assert len(charts) == sum(len(chart["dashboards"]) for chart in placed)
    assert [chart for chart in charts if chart["status"] in ("broken", "unchecked")] == []


def test_each_kind_of_fault_is_named_and_the_worst_come_first(dev_api):
    births = id_of(dev_api, "dataset", "birth_names")
    board = add_dashboard(dev_api, "Faults")
    count = {"metrics": ["count"]}
    custom = [{"expressionType": "SQL", "clause": "WHERE", "sqlExpression": "gone > 1"}]
    series = {"viz_type": "echarts_timeseries_line", "time_grain_sqla": "P1M", **count}
    broken = {
        "metric": {"metrics": ["gone"]},
        "column": {"groupby": ["gone"], **count},
        "raw column": {"query_mode": "raw", "all_columns": ["gone"]},
        "sql": {"metrics": [sql_metric("SUM(gone)")]},
        "filter": {"adhoc_filters": where("gone", 1), **count},
        "sql filter": {"adhoc_filters": custom, **count},
        "axis": {"x_axis": "gone", **series},
        "second query": {"viz_type": "mixed_timeseries", "metrics_b": ["gone"], **count},
    }
    others = {
        "unchecked": {"viz_type": "our_own_plugin", "thing": "num"},
        "empty": {"metrics": [sql_metric("SUM(num)")], "adhoc_filters": where("name", "Nobody")},
        "ok": {"query_mode": "raw", "all_columns": ["name"], "metrics": ["left over"]},
    }
    for name, params in (others | broken).items():
        add_chart(dev_api, name, births, [board], **params)

    charts = data("check_dashboard", dashboards=["Faults"])["charts"]

    expected = dict.fromkeys(broken, "broken") | {name: name for name in others}
    assert {chart["name"]: chart["status"] for chart in charts} == expected
    assert [chart["status"] for chart in charts] == list(expected.values())
    assert all("gone" in chart["message"] for chart in charts[: len(broken)])


def test_a_chart_whose_dataset_was_deleted_is_broken(dev_api):
    dataset, board = add_dataset(dev_api, "brief", "SELECT 1 AS a"), add_dashboard(dev_api, "B")
    add_chart(dev_api, "Left behind", dataset, [board], metrics=["count"])
    dev_api.delete(f"dataset/{dataset}")

    assert [check.status for check in check_charts(RestReader(dev_api), [board])] == ["broken"]


def test_a_deleted_chart_that_left_a_gap_in_the_layout_is_broken(dev_api):
    board = id_of(dev_api, "dashboard", "USA Births Names")
    _kept, *others = dev_api.get(f"dashboard/{board}/charts")["result"]
    for each in others:
        dev_api.delete(f"chart/{each['id']}")

    gap, *_, left = data("check_dashboard", dashboards=["USA Births Names"])["charts"]

    assert (gap["status"], left["status"]) == ("broken", "ok")
    assert gap["name"] and gap["url"].endswith(f"/dashboard/{board}/")


def test_a_shared_chart_runs_once_and_gives_sample_rows(dev_api):
    boards = [add_dashboard(dev_api, title) for title in ("One", "Two")]
    births = id_of(dev_api, "dataset", "birth_names")
    add_chart(dev_api, "Shared", births, boards, groupby=["state"], metrics=["count"])
    reports = []

    checks = check_charts(
        RestReader(dev_api),
        boards,
        sample_rows=3,
        slow_seconds=0,
        progress=lambda *step: reports.append(step),
    )

    assert [(check.dashboard, check.status) for check in checks] == [
        ("One", "slow"),
        ("Two", "slow"),
    ]
    assert [set(row) for row in checks[0].sample] == [{"state", "count"}] * 3
    assert reports == [(0, 1), (1, 1)]


def test_progress_can_cancel_a_check(dev_api):
    def cancel(done, total):
        if done:
            raise Refused("cancelled")

    with pytest.raises(Refused):
        check_charts(
            RestReader(dev_api), [id_of(dev_api, "dashboard", "Sales Dashboard")], progress=cancel
        )


def test_an_unknown_dashboard_gets_near_matches():
    outcome = run("check_dashboard", environment="dev", dashboards=["Sales Dashbord"])

    assert "Did you mean: Sales Dashboard" in str(outcome.summary)
