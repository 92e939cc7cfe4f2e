import pytest

from tests.support.calls import as_model
from tools.compact import compact

YEARLY = {"viz_type": "echarts_timeseries_line", "x_axis": "ds", "time_grain_sqla": "P1Y"}


@pytest.mark.parametrize(
    ("params", "arguments", "said"),
    [
        ({}, {}, ""),
        ({"rolling_type": "cumsum"}, {}, "count is cumulative: each value is a running total"),
        ({"rolling_type": "mean", "rolling_periods": 3}, {}, "rolling mean over 3 periods"),
        ({"contributionMode": "row", "groupby": ["gender"]}, {}, "a share of its row's total"),
        ({"resample_rule": "1AS", "resample_method": "zerofill"}, {}, "resampled to 1AS"),
        ({"groupby": ["state"], "limit": 2}, {}, "only the first 2 series"),
        ({"row_limit": 4}, {}, "row limit of 4 was reached"),
        ({"time_compare": ["1 year ago"]}, {}, "without them: time shift by 1 year ago"),
        ({"rolling_type": "cumsum"}, {"group_by": ["gender"]}, "without them: running total"),
        (
            {"viz_type": "mixed_timeseries", "metrics_b": ["sum__num"], "rolling_type_b": "cumsum"},
            {},
            "sum__num is cumulative",
        ),
    ],
)
def test_the_model_is_told_what_shaped_a_charts_numbers(site, params, arguments, said):
    site.add_chart("Births", "birth_names", **YEARLY | {"metrics": ["count"]} | params)

    outcome = as_model("get_chart_data", environment="dev", chart="Births", **arguments)

    assert outcome.status == "done" and said in compact(outcome, 300).text
    assert bool(str(outcome.summary).partition(" returned ")[2].partition(". ")[2]) == bool(said)
