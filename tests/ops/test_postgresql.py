"""One story on Supersets as they are run in production: PostgreSQL, two workers, nginx."""

from dataclasses import replace

import httpx
import pytest

from ops.superset import Superset
from sandbox import Sandbox
from sandbox.programs import NotInstalled
from tests.support.calls import differences, done, migrate
from tests.support.site import Site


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
