"""Every field that a person can set is carried, or restored, or left for a stated reason."""

import json
import re

from docs import generate
from ops.kinds import charts, dashboards, datasets, row_rules
from tests.support.calls import Request, differences, done, migrate

CARRIED = {
    "DashboardRestApi.put": {
        *dashboards.FIELDS,
        *("dashboard_title", "position_json", "json_metadata", "theme_id"),
    },
    "ChartRestApi.put": {
        *charts.FIELDS,
        *("slice_name", "viz_type", "params", "query_context", "dashboards", "datasource_id"),
    },
    "DatasetRestApi.put": {*datasets.FIELDS, *datasets.PARTS, "table_name", "database_id"},
    "DatasetColumnsPut": {*datasets.COLUMN_FIELDS, "column_name"},
    "DatasetMetricsPut": {*datasets.METRIC_FIELDS, "metric_name"},
    "RLSRestApi.put": {*row_rules.FIELDS, "name", "tables"},
}
ACCESS = {"owners", "roles", "tags"}


def test_no_field_of_supersets_update_schemas_is_unaccounted_for(prod_api):
    manual = (generate.FOLDER / "assets.md").read_text()
    table = manual.partition("## Fields that are not copied")[2].partition("\n## ")[0]
    rows = [row.split("|") for row in table.splitlines() if row.startswith("| `")]
    left = {
        name
        for _, names, reason, _ in rows
        if reason.strip()
        for name in re.findall(r"`(\w+)`", names)
    }
    schemas = prod_api.get("_openapi")["components"]["schemas"]

    for name, carried in CARRIED.items():
        assert schemas[name]["properties"].keys() - carried - ACCESS - left == set(), name


def members(site, part):
    listed = sorted(site.get("dataset", "wide")[part], key=lambda member: member["id"])
    return [member[datasets.PARTS[part]] for member in listed]


def test_columns_and_metrics_keep_their_order_also_when_one_comes_back(source, target, mapped):
    sql = "SELECT 1 AS zone, 2 AS month, 3 AS amount"
    source.add_dataset("wide", sql=sql, total="SUM(amount)", count="COUNT(*)")
    source.add_chart("Wide", "wide", metrics=["total"])
    source.add_dashboard("Shop", ["Wide"])
    expected = [members(source, part) for part in datasets.PARTS]
    done("commit_changes", environment="dev", dashboards=["Shop"], message="Wide")

    done("deploy_dashboard", target="prod", dashboards=["Shop"], ref="main")

    assert expected[0] == ["zone", "month", "amount"]
    assert [members(target, part) for part in datasets.PARTS] == expected

    shown = source.get("dataset", "wide")
    for part in datasets.PARTS:
        first = min(member["id"] for member in shown[part])
        source.api.delete(f"dataset/{shown['id']}/{part[:-1]}/{first}")
    migrate()
    assert members(target, "columns") == ["month", "amount"]
    done("undo_change")
    assert [members(target, part) for part in datasets.PARTS] == expected


def test_text_that_import_refuses_is_carried_and_restored(shop, source, target):
    def texts(site):
        shown = site.get("dataset", "orders")
        extras = [member["extra"] for part in datasets.PARTS for member in shown[part]]
        return shown["template_params"], shown["extra"], sorted(filter(None, extras))

    shown = source.get("dataset", "orders")
    columns = [
        {"id": c["id"], "column_name": c["column_name"], "extra": "a note"}
        for c in shown["columns"]
    ]
    source.update("dataset", "orders", template_params="{'top': 5}", extra="[1]", columns=columns)
    odd = ("{'top': 5}", "[1]", ["a note", "a note"])

    migrate()
    assert texts(target) == odd

    source.update("dataset", "orders", template_params=json.dumps({"top": 6}))
    migrate()
    assert json.loads(texts(target)[0]) == {"top": 6}
    done("undo_change")
    assert texts(target) == odd


def test_a_connections_cache_time_is_not_taken_for_its_datasets(shop, source, target):
    source.sql("UPDATE dbs SET cache_timeout = 60")
    target.sql("UPDATE dbs SET cache_timeout = 600")

    Request().apply()

    assert target.sql("SELECT cache_timeout FROM tables") == [(None,)]
    assert differences() == []
