"""What a migration carries, and what it leaves alone."""

import json

import pytest

from ops.environments import mappings
from ops.environments.mappings import Side
from ops.kinds import banners
from tests.support.calls import Request, blockers, differences, done, migrate, migration, run
from tools.calls import Status


def test_charts_read_the_targets_own_database_which_stays_untouched(shop, target):
    connections = target.rows()["dbs"]
    migrate()

    query = {
        "datasource": {"id": target.id("dataset", "orders"), "type": "table"},
        "queries": [{"columns": ["region"], "metrics": ["revenue"]}],
    }
    [result] = target.api.post("chart/data", json=query)["result"]
    assert result["data"] == [{"region": "prod", "revenue": 1}]
    assert target.rows()["dbs"] == connections


# https://github.com/preset-io/backend-sdk/pull/322 https://github.com/apache/superset/issues/16395
def test_a_connection_of_the_same_name_needs_no_mapping_and_is_not_altered(shop, target):
    mappings.unmap("admin", Side("dev", "examples"))
    namesake = target.add_database("examples")
    connections = target.rows()["dbs"]

    migrate()

    assert target.get("dataset", "orders")["database"]["id"] == namesake
    assert target.rows()["dbs"] == connections


def test_an_unmapped_database_blocks_with_the_command_that_maps_it(shop, target):
    mappings.unmap("admin", Side("prod", "warehouse"))
    target.add_database("data lake")
    before = target.rows()

    advice = blockers("execute_migration", **migration())

    assert "`dashwarden env map dev:examples prod:warehouse`" in advice
    assert "`dashwarden env map dev:examples 'prod:data lake'`" in advice
    assert target.rows() == before


def test_a_dataset_follows_a_new_mapping_to_another_database_and_schema(migrated, target):
    dataset, lake = target.id("dataset", "orders"), target.add_database("lake")
    sides = Side("dev", "examples"), Side("prod", "lake")
    mappings.map_databases("admin", *sides, schemas={"main": "sales"})

    request = Request()
    request.apply()

    assert request.changes("orders") == {
        "database": ("warehouse", "lake"),
        "schema": ("main", "sales"),
    }
    assert "sales.orders" in request.warnings
    moved = target.get("dataset", "orders")
    assert (moved["id"], moved["database"]["id"], moved["schema"]) == (dataset, lake, "sales")


def test_catalogs_are_mapped_also_in_sql(shop, source, target):
    lake = source.add_database("lake", allow_multi_catalog=True)
    target.add_database("lake", allow_multi_catalog=True)
    place = {"database_id": lake, "catalog": "raw", "schema": "main", "table_name": "orders"}
    source.update("dataset", "orders", **place, sql='SELECT * FROM "raw".main.orders')
    sides = Side("dev", "lake"), Side("prod", "lake")
    mappings.map_databases("admin", *sides, catalogs={"raw": "gold"})

    migrate()

    moved = target.get("dataset", "orders")
    assert (moved["catalog"], moved["sql"]) == ("gold", 'SELECT * FROM "gold".main.orders')


# https://github.com/apache/superset/issues/19502 https://github.com/apache/superset/issues/20037
def test_edits_to_charts_datasets_and_the_dashboard_are_carried(migrated, source, target):
    source.set_params("Revenue", row_limit=99)
    source.set_metrics("orders", revenue="SUM(amount) * 2", top="MAX(amount)")
    source.update("dataset", "orders", sql="SELECT * FROM orders")
    region = source.get("dataset", "orders")["columns"][0]
    columns = [{"id": region["id"], "column_name": "region", "verbose_name": "Region"}]
    source.update("dataset", "orders", columns=columns)
    source.update("dashboard", "Shop", certified_by="Finance", css="a {}", slug="store")

    migrate()

    assert target.params("Revenue")["row_limit"] == 99
    assert target.metrics("orders") == {"revenue": "SUM(amount) * 2", "top": "MAX(amount)"}
    dataset, dashboard = target.get("dataset", "orders"), target.get("dashboard", "Shop")
    assert dataset["sql"] == "SELECT * FROM orders"
    assert [column["verbose_name"] for column in dataset["columns"]] == ["Region"]
    assert [dashboard[key] for key in ("certified_by", "css", "slug")] == [
        "Finance",
        "a {}",
        "store",
    ]


def test_every_setting_of_a_dataset_survives_the_change_of_its_owner(shop, source, target):
    target.add_user("ann")
    settings = {
        "main_dttm_col": "region",
        "default_endpoint": "/elsewhere",
        "offset": 3,
        "cache_timeout": 0,
        "template_params": '{"year": 2026}',
        "extra": '{"certification": {"certified_by": "Finance"}}',
        "filter_select_enabled": False,
        "fetch_values_predicate": "amount > 0",
        "normalize_columns": True,
        "always_filter_main_dttm": True,
    }
    column = {"column_name": "double", "expression": "amount * 2", "groupby": False}
    owners = [source.add_user("ann")]
    source.update("dataset", "orders", **settings, columns=[column], owners=owners)

    migrate()

    dataset = target.get("dataset", "orders")
    assert {key: dataset[key] for key in settings} == settings
    assert [{key: each[key] for key in column} for each in dataset["columns"]] == [column]


def test_a_field_that_was_cleared_is_cleared_on_the_target(shop, source, target):
    fields = {"dashboard": ("Shop", "slug"), "chart": ("Revenue", "description")}
    fields["dataset"] = ("orders", "description")
    for value in ("something", None):
        for kind, (name, field) in fields.items():
            source.update(kind, name, **{field: value})
        migrate()
        for kind, (name, field) in fields.items():
            assert target.get(kind, name)[field] == value


def test_only_what_changed_is_written(migrated, source, target):
    source.set_params("Revenue", row_limit=99)
    before = target.rows()

    migrate()

    after = target.rows()
    assert [table for table in after if after[table] != before[table]] == ["slices"]
    assert len(set(after["slices"]) - set(before["slices"])) == 1


# https://github.com/apache/superset/issues/22127 https://github.com/apache/superset/issues/32644
def test_a_removed_chart_is_unlinked_but_not_deleted(migrated, source, target):
    source.add_chart("Trend", "orders")
    source.arrange("Shop", ["Trend", "Regions"])

    migrate()

    assert target.charts_on("Shop") == ["Regions", "Trend"]
    assert target.position("Shop")["GRID_ID"]["children"] == ["ROW-Trend", "ROW-Regions"]
    assert "Revenue" in target.names("chart")


# https://github.com/apache/superset/issues/22506
def test_a_chart_can_change_its_dataset(migrated, source, target):
    recent = source.add_dataset("recent", sql="SELECT * FROM orders")
    source.update("chart", "Revenue", datasource_id=recent, datasource_type="table")

    request = Request()
    request.apply()

    assert request.changes("Revenue") == {"dataset": ("orders", "recent")}
    assert target.params("Revenue")["datasource"] == f"{target.id('dataset', 'recent')}__table"
    assert target.names("chart") == ["Regions", "Revenue"]


def test_an_empty_dashboard_migrates(source, target, mapped):
    source.api.post("dashboard/", json={"dashboard_title": "Пусто 📊"})

    migrate("пусто 📊")

    assert target.charts_on("Пусто 📊") == []
    assert migrate("Пусто 📊").change_id is None


# https://github.com/apache/superset/issues/32987
def test_a_chart_that_the_layout_omits_arrives_once_and_for_all(shop, source, target):
    source.add_chart("Stray", "orders")
    source.update("chart", "Stray", dashboards=[source.id("dashboard", "Shop")])

    migrate()

    assert target.charts_on("Shop") == ["Regions", "Revenue", "Stray"]
    assert migrate().change_id is None


def test_the_place_of_a_deleted_chart_does_not_cost_the_others_their_links(shop, source, target):
    revenue = source.id("chart", "Revenue")
    source.arrange("Shop", ["Revenue", "Regions"], expanded_slices={revenue: True})
    source.delete("chart", "Revenue")

    migrate()

    assert target.charts_on("Shop") == ["Regions"]


def test_datasets_whose_exported_files_share_a_name_all_arrive(shop, source, target):
    names = ["клиенты_2024", "продажи_2024"]
    for name in names:
        source.add_chart(name, source.add_dataset(name, sql="SELECT * FROM orders"))
    source.arrange("Shop", names)

    migrate()

    assert target.names("dataset") == names


def test_a_currency_is_carried_in_whichever_way_a_version_stores_it(shop, source, target):
    currency = {"symbol": "EUR", "symbolPosition": "suffix"}
    stored = currency if source.version >= (6, 0) else json.dumps(currency)
    metric = {"metric_name": "paid", "expression": "SUM(amount)", "currency": stored}
    source.update("dataset", "orders", metrics=[metric])

    migrate()

    [(arrived,)] = target.sql("SELECT currency FROM sql_metrics WHERE metric_name = 'paid'")
    assert json.loads(arrived) == currency


def test_looking_at_the_target_is_no_edit(migrated, target):
    colours = target.metadata("Shop") | {"map_label_colors": {"prod": "#123456"}}
    target.update("dashboard", "Shop", json_metadata=json.dumps(colours))
    target.update(
        "chart", "Revenue", query_context='{"queries": []}', query_context_generation=True
    )

    assert migrate().change_id is None


def test_a_banner_is_no_content_and_outlives_a_migration(migrated, source, target):
    done("start_maintenance", environment="prod", dashboards=["Shop"], message="Down")
    assert differences() == []
    assert migrate().change_id is None

    source.arrange("Shop", ["Regions"])
    migrate()

    position = target.position("Shop")
    assert position["GRID_ID"]["children"][1:] == ["ROW-Regions"]
    assert list(map(banners.message_of, banners.of(position).values())) == ["Down"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (migration(target="DEV"), "The source and the target are both dev"),
        (migration(target="stage"), "There is no environment stage"),
        (migration("Sales Dashbord"), "Did you mean: Sales Dashboard"),
        (migration("*", source="prod", target="dev"), "prod has no dashboards"),
    ],
)
def test_a_request_that_makes_no_sense_says_why(mapped, arguments, message):
    outcome = run("execute_migration", **arguments)

    assert outcome.status is Status.FAILED
    assert message in str(outcome.summary)
