"""Stories on Supersets as they are run in production: PostgreSQL, two workers, nginx."""

from dataclasses import replace

import httpx
import pytest

from ops.sql import identifiers
from ops.superset import Superset
from sandbox import Sandbox
from sandbox.programs import NotInstalled
from tests.support.calls import Request, blockers, differences, done, migrate
from tests.support.site import Site
from tests.support.viewers import add_rule, answer

REPAIR = {"environment": "dev", "kind": "column", "old": "person"}


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory, superset_versions):
    folder = tmp_path_factory.mktemp("postgresql")
    try:
        with Sandbox(folder, versions=superset_versions, engine="postgresql") as box:
            yield box
    except NotInstalled as error:
        pytest.skip(str(error))


def test_a_migrated_dashboard_is_open_to_the_schemas_readers_until_it_is_undone(
    mapped, dev, dev_api, prod, prod_api
):
    too_large = httpx.post(f"{prod.url}/login/", content=bytes(2**20 + 1), trust_env=False)
    assert (too_large.status_code, too_large.headers["Server"][:5]) == (413, "nginx")
    source, target = Site(dev, dev_api), Site(prod, prod_api)
    for site in (source, target):
        site.add_table("orders")
    source.add_dataset("orders", revenue="SUM(amount)")
    source.add_chart("Revenue", "orders", metrics=["revenue"], groupby=["region"])
    source.add_dashboard("Shop", ["Revenue"], slug="shop")
    schema = "[warehouse].[warehouse].[main]"
    target.add_user("reader", "Gamma")
    target.grant("Gamma", f"schema_access on {schema}")
    before = target.contents()

    migrate()

    assert (target.names("dashboard"), target.charts_on("Shop")) == (["Shop"], ["Revenue"])
    assert differences() == []
    query = {
        "datasource": {"id": target.id("dataset", "orders"), "type": "table"},
        "queries": [{"columns": ["region"], "metrics": ["revenue"]}],
    }
    with Superset(replace(prod.connection, username="reader")) as reader:
        [result] = reader.post("chart/data", json=query)["result"]
        assert result["data"] == [{"region": "prod", "revenue": 1}]
        assert [row["dashboard_title"] for row in reader.list("dashboard")] == ["Shop"]
    assert target.sql("SELECT catalog, schema_perm FROM tables") == [("warehouse", schema)]

    done("undo_change")

    assert target.contents() == before


@pytest.fixture
def staff(connected, dev, dev_api):
    """Ann may not see the boss's pay of 9, in the table or in a virtual dataset on it."""
    site = Site(dev, dev_api)
    site.warehouse_sql("CREATE TABLE pay (person TEXT, amount INTEGER)")
    site.warehouse_sql("INSERT INTO pay VALUES ('ann', 1), ('bob', 2), ('boss', 9)")
    site.add_dataset("pay", people="COUNT(DISTINCT person)")
    site.add_dataset("payslips", sql="SELECT person, amount FROM pay")
    site.add_user("ann")
    for dataset in ("pay", "payslips"):
        add_rule(site, f"no boss in {dataset}", dataset, "person <> 'boss'")
    return site


def rename_person(site, new):
    site.warehouse_sql(f'ALTER TABLE pay RENAME person TO "{new.replace(chr(34), chr(34) * 2)}"')


@pytest.mark.parametrize("new", ["user", "current_schema", "true", "Person", 'who "is" it'])
def test_a_repaired_rule_hides_the_same_rows_whatever_the_new_name(staff, new):
    rename_person(staff, new)

    request = Request("replace_references", **REPAIR, new=new)
    request.apply()

    assert "were tried, and work: no boss in pay, no boss in payslips" in request.notes
    assert [answer(staff, each, user="ann") for each in ("pay", "payslips")] == [[1, 2], [1, 2]]
    assert answer(staff, "pay", metrics=["people"]) == [3]


def test_a_word_that_we_failed_to_quote_is_caught_by_the_trial(staff, monkeypatch):
    monkeypatch.setattr(identifiers, "_reserved", lambda backend: frozenset())

    ahead = blockers("replace_references", **REPAIR, new="user", ahead=True)
    rename_person(staff, "user")
    afterwards = blockers("replace_references", **REPAIR, new="user")

    for said in (ahead, afterwards):
        assert "“no boss in pay”, the database does not take user for a name of pay" in said
    assert set(staff.sql("SELECT clause FROM row_level_security_filters")) == {
        ("person <> 'boss'",)
    }


@pytest.mark.parametrize("sql", [None, "SELECT * FROM main.typed"])
def test_a_refresh_stores_what_supersets_own_sync_does(connected, dev, dev_api, sql):
    site = Site(dev, dev_api)
    types = "a varchar(9), b numeric(9,2), c timestamptz, d int[], e jsonb, f text, g float8"
    for name in ("typed", "twin"):
        site.warehouse_sql(f"CREATE TABLE main.{name} ({types})")
        site.add_dataset(name, sql=sql)

    def stored(name):
        shown = site.get("dataset", name)
        fields = "column_name", "type", "is_dttm", "description"
        return shown["main_dttm_col"], sorted([c[key] for key in fields] for c in shown["columns"])

    def refresh():
        return str(done("refresh_datasets", environment="dev", datasets=["typed"]).summary)

    before = site.rows()
    assert "already up to date" in refresh() and site.rows() == before

    for name in ("typed", "twin"):
        site.warehouse_sql(
            f"ALTER TABLE main.{name} ALTER a TYPE varchar(20), ALTER b TYPE numeric(12,4), "
            "DROP e, ALTER g TYPE int, ADD h timestamptz, ADD i text[], ADD j interval, ADD k time"
        )
        site.warehouse_sql(f"COMMENT ON COLUMN main.{name}.h IS 'Shipped'")
    refresh()
    site.api.put(f"dataset/{site.id('dataset', 'twin')}/refresh", json={})

    assert stored("typed") == stored("twin")
    assert "already up to date" in refresh()


def test_each_variant_reads_its_own_schema_through_sql_jinja_and_rules(connected, dev, dev_api):
    site = Site(dev, dev_api)
    for schema, amount in (("main", 1), ("acme", 10), ("globex", 20)):
        site.warehouse_sql(f"CREATE SCHEMA IF NOT EXISTS {schema}")
        site.warehouse_sql(
            f"CREATE TABLE {schema}.pay AS SELECT 'open' AS kind, {amount} AS amount"
        )
        site.warehouse_sql(f"INSERT INTO {schema}.pay VALUES ('secret', 1000)")
    table = site.add_dataset("pay", total="SUM(amount)")
    site.add_dataset("by_sql", sql="SELECT * FROM main.pay", total="SUM(amount)")
    site.add_dataset(
        "by_jinja", sql=f"SELECT * FROM {{{{ dataset({table}) }}}}", total="SUM(amount)"
    )
    datasets = ["pay", "by_sql", "by_jinja"]
    for name in datasets:
        site.add_chart(name, name, metrics=["total"])
    site.add_dashboard("Pay", datasets)
    rule = {"name": "Open", "filter_type": "Base", "clause": "kind = 'open'", "roles": []}
    site.api.post(
        "rowlevelsecurity/", json=rule | {"tables": [site.id("dataset", n) for n in datasets]}
    )
    listed = [{"name": name, "schema": name, "role": name} for name in ("acme", "globex")]

    done("sync_variants", environment="dev", dashboard="Pay", variants=listed)

    site.insert("ab_user_role", user_id=site.add_user("ann", "Gamma"), role_id=site.role("acme"))
    own = site.sql("SELECT id, datasource_id FROM slices WHERE slice_name LIKE '% (acme)'")
    with site.used_by("ann") as ann:
        for chart, dataset in own:
            request = {
                "datasource": {"id": dataset, "type": "table"},
                "queries": [{"metrics": ["total"]}],
                "form_data": {"slice_id": chart, "dashboardId": site.id("dashboard", "Pay (acme)")},
            }
            assert ann.api.post("chart/data", json=request)["result"][0]["data"] == [{"total": 10}]
    assert len(own) == 3
    assert site.sql("SELECT count(*) FROM tables WHERE table_name = 'pay'") == [(3,)]
    assert done("sync_variants", environment="dev", dashboard="Pay").change_id is None
