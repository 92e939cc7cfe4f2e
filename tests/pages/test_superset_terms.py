import pytest

from core.text import speaking
from ops.editing import paths
from ui.widgets import superset_terms, tables


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("main_dttm_col", "Time column"),
        ("params.row_limit", "Row limit (params.row_limit)"),
        ("params.a_plugins_own", "params.a_plugins_own"),
        ("columns.amount", "Column amount"),
        ("metrics.revenue.expression", "Metric revenue · Expression"),
        ("columns.user.name", "columns.user.name"),
        ("columns.user.name.verbose_name", "Column user.name · Label"),
        ("filters.order", "Order of filters"),
        ("pins.cache_timeout", "Pin: Cache time, s"),
        ("layout.added", "Added to the layout"),
    ],
)
def test_a_path_is_put_into_words_where_they_are_certain(path, words):
    assert superset_terms.field(path) == words


def test_every_field_that_can_be_set_has_words():
    settable = [
        *(path for fields in paths.FIELDS.values() for path in fields),
        *(f"{part}.x.{key}" for part, fields in paths.MEMBERS.items() for key in fields),
        *(f"params.{key}" for key in paths.PARAMS),
    ]

    assert [path for path in settable if superset_terms.field(path) == path] == []


def test_a_chart_type_is_named_in_the_readers_language_and_a_plugins_by_its_key():
    with speaking("ru"):
        names = list(map(superset_terms.chart_type, ["pie", "acme_gauge"]))

    assert names == ["Круговая диаграмма", "acme_gauge"]


def test_a_chart_type_is_named_in_a_list_of_edits_and_under_an_environments_heading():
    edits = [{"path": "viz_type", "old": "pie", "new": "funnel", "diff": None}]
    drift = {"name": "pie", "field": "viz_type", "prod ": "pie"}

    assert tables.text_of("fields", edits) == "Chart type: Pie Chart → Funnel Chart"
    assert superset_terms.row(drift) == drift | {"prod ": "Pie Chart"}
