"""Keeping the variants of a template in step with it."""

from dataclasses import replace

import pytest

from ops import variants
from tests.support import assets
from tests.support.calls import ADMIN, Request, blockers, done, run
from tools.presentation import folded

SHOP = {"environment": "dev", "dashboard": "Shop"}
TENANTS = [{"name": name.title(), "schema": name} for name in ("acme", "globex", "initech")]


def sync(**options):
    return done("sync_variants", **SHOP, **options)


def limits(twin):
    return [twin.params(f"Revenue ({each['name']})")["row_limit"] for each in TENANTS]


@pytest.fixture
def synced(shop):
    return sync(variants=TENANTS).change_id


def test_each_has_its_own_charts_filters_and_datasets(synced, source):
    look = source.look()

    its = look.read(look.dashboards(["shop-acme"]))

    assert [each.name for each in its.all()] == [
        *("Shop (Acme)", "Regions (Acme)", "Revenue (Acme)", "orders")
    ]
    assert its.all("dataset")[0].content["schema"] == "acme"
    assert sync(variants=TENANTS).change_id is None and sync().change_id is None


def test_a_variants_own_name_brings_that_one_up_to_date(synced, source):
    source.set_params("Revenue", row_limit=5)

    done("sync_variants", environment="dev", dashboard="Shop (Globex)")

    assert limits(source) == [10, 5, 10]


def test_sql_and_jinja_lead_to_the_variants_own_data(shop, source):
    orders = assets.uuid_of("orders")
    sql = (
        f"WITH o AS (SELECT * FROM {{{{ dataset(<{orders}>) }}}}) SELECT * FROM o, main.a, b, ref.c"
    )
    source.add(assets.dataset("view", "examples", sql=sql), assets.chart("View", "view"))
    source.arrange("Shop", ["Revenue", "View"])

    request = Request("sync_variants", **SHOP, variants=TENANTS[:1])
    request.apply()

    [own] = source.look().find("dataset", ["acme.orders"])
    assert source.get("dataset", "acme.view")["sql"] == (
        f"WITH o AS (SELECT * FROM {{{{ dataset(<{own}>) }}}}) "
        "SELECT * FROM o, acme.a, acme.b, ref.c"
    )
    assert "Every variant reads these same tables: ref.c" in request.warnings


def test_one_change_reads_as_one_entry_and_its_exception(synced, source):
    source.set_params("Revenue (Acme)", y_axis_format="$")
    source.set_params("Revenue", row_limit=20, y_axis_format="€")
    assert "Revenue (Acme)" in blockers("sync_variants", **SHOP)
    keep = {
        "kind": "chart",
        "name": "Revenue (Acme)",
        "path": "params.y_axis_format",
        "use": "target",
    }

    request = Request("sync_variants", **SHOP, fields=[keep])
    request.apply()

    assert [each["name"] for each in folded(request.plan["objects"])] == [
        *("Revenue, in 2 variants", "Revenue (Acme)")
    ]
    assert limits(source) == [20, 20, 20]
    assert source.params("Revenue (Acme)")["y_axis_format"] == "$"


def test_a_variants_pin_survives(synced, source):
    done(
        "update_assets",
        environment="dev",
        names=["Revenue (Acme)"],
        set={"params.row_limit": 1},
        pin=True,
    )
    source.set_params("Revenue", row_limit=20)

    sync()

    assert limits(source) == [1, 20, 20]


def test_only_rolls_out_to_some_and_the_rest_lag(synced, source):
    source.set_params("Revenue", row_limit=20)

    sync(only=["acme"])

    look = source.look()
    marks = {a.uuid: a.fingerprint() for a in look.read(look.dashboards(["Shop"])).all()}
    lagging = [its.variant.name for its in variants.on_record("dev").values() if its.lags(marks)]
    assert limits(source) == [20, 10, 10] and sorted(lagging) == ["Globex", "Initech"]


def test_one_that_left_the_list_is_reported_and_stays(synced, source):
    outcome = sync(variants=TENANTS[:2])

    assert "no longer on the list, and stay as they are: Initech" in str(
        outcome.data["warnings"][0]
    )
    assert "Shop (Initech)" in source.names("dashboard")


def test_a_deleted_one_comes_back_only_if_it_is_listed(synced, source):
    source.delete("dashboard", "Shop (Acme)")
    source.delete("chart", "Revenue (Acme)")

    assert sync().change_id is None
    sync(variants=TENANTS)

    assert source.charts_on("Shop (Acme)") == ["Regions (Acme)", "Revenue (Acme)"]


def test_undo_removes_them_all_and_forgets_them(synced, source):
    done("undo_change", change_id=synced)

    assert source.names("dashboard") == ["Shop"] and source.names("dataset") == ["orders"]
    assert variants.on_record("dev") == {}


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("\ufeffName;Schema;Notes\r\nAcme;acme;first\r\n007;globex;\r\n", "8 objects created"),
        ("name,schema,rol\nAcme,acme,Acme\n", "Call it role"),
        ("name,schema\nAcme,acme\nacme,other\n", "listed twice"),
        ("customer,schema\nAcme,acme\n", "lists no variants"),
    ],
)
def test_the_list_can_be_a_spreadsheet(shop, tmp_path, text, told):
    (file := tmp_path / "tenants.csv").write_text(text, "utf-8")

    outcome = run("sync_variants", **SHOP, file=str(file), context=replace(ADMIN, reads_paths=True))

    assert told in str(outcome.summary)


def test_a_list_that_forgets_the_places_is_blocked(synced):
    told = blockers("sync_variants", **SHOP, variants=[{"name": "Acme"}, *TENANTS[1:]])

    assert "would show the template's numbers: Acme." in told
    back = Request("sync_variants", **SHOP, variants=[{"name": "Acme", "schema": "main"}])
    assert all(side.startswith("orders (") for side in back.changes("Revenue (Acme)")["dataset"])
