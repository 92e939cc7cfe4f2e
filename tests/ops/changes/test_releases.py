"""Releases, judged by Superset's own store and by what its users get."""

import httpx

from db.models import Role
from ops.changes import change_log, ledger
from tests.support.calls import Request, done, migration
from tests.support.faulty_changes import PROD, what_people_see
from tools.jobs import later

SHOP = PROD | {"dashboards": ["Shop"]}


def steps(*calls):
    return [{"tool": tool, "args": arguments} for tool, arguments in calls]


def friday(row_filter="region = 'north'"):
    return steps(
        ("execute_migration", migration()),
        ("update_assets", PROD | {"names": ["Shop"], "set": {"certified_by": "Finance"}}),
        ("grant_access", SHOP | {"user": "maria", "row_filter": row_filter}),
        ("start_maintenance", SHOP | {"message": "Soon"}),
    )


def test_migrate_certify_grant_and_announce_as_one_change(shop, target):
    target.add_user("maria", "Gamma")
    target.warehouse_sql("INSERT INTO orders VALUES ('north', 7)")
    before = what_people_see(target)

    request = Request("apply_release", steps=friday())
    applied = request.apply()
    change_id = applied.change_id

    [link] = applied.data["links"]
    [banner] = done("list_maintenance", **PROD).data["banners"]
    assert link["url"] == banner["url"] and f"/{target.id('dashboard', 'Shop')}/" in link["url"]
    assert [row["who"] for row in request.plan["people"]] == [["maria"]]
    assert target.get("dashboard", "Shop")["certified_by"] == "Finance"
    assert "Soon" in str(target.position("Shop"))
    query = {"datasource": {"id": target.id("dataset", "orders"), "type": "table"}}
    with target.used_by("maria") as maria:
        answer = maria.api.post("chart/data", json=query | {"queries": [{"metrics": ["revenue"]}]})
    assert answer["result"][0]["data"] == [{"revenue": 7}]

    done("undo_change", change_id=change_id)
    assert what_people_see(target) == before


def test_if_the_last_step_fails_nothing_stays_on_any_environment(shop, source, target, relay):
    target.add_user("maria", "Gamma")
    before = what_people_see(target)
    note = ("update_assets", {"environment": "dev", "names": ["Shop"], "set": {"slug": "shipped"}})
    request = Request("apply_release", steps=steps(note) + friday())

    def refuse_the_banner(_number, forward):
        parts = ledger.parts_of(ledger.get(request.id))
        is_of_banner = parts[-1].state == "applying"
        return httpx.Response(422, json={"message": "No."}) if is_of_banner else forward()

    relay.on_write(refuse_the_banner)
    outcome = request.confirm()

    assert outcome.code == "ROLLED_BACK" and "Steps 5: " in str(outcome.summary)
    assert what_people_see(target) == before
    assert source.get("dashboard", "Shop")["slug"] == "shop"
    listed = change_log.outline_of(ledger.get(request.id), Role.ADMIN)
    assert {row["status"] for row in listed["steps"]} == {"rolled_back"}


def test_a_filter_that_fails_on_a_new_dataset_takes_the_release_back(shop, target):
    target.add_user("maria", "Gamma")

    outcome = Request("apply_release", steps=friday("regoin = 'north'")).confirm()

    assert outcome.code == "ROLLED_BACK" and "regoin" in str(outcome.summary)
    assert target.names("dataset") == []


def test_a_repair_mends_what_an_earlier_step_brings(shop, target):
    target.warehouse_sql("ALTER TABLE orders RENAME COLUMN amount TO net")
    rename = PROD | {"kind": "column", "old": "amount", "new": "net", "table": "orders"}

    done(
        "apply_release",
        steps=steps(("execute_migration", migration()), ("replace_references", rename)),
    )

    assert target.metrics("orders")["revenue"] == "SUM(net)"


def test_a_repair_waits_for_the_warehouse(migrated, target):
    rename = PROD | {
        "kind": "column",
        "old": "amount",
        "new": "net",
        "table": "orders",
        "ahead": True,
    }
    request = Request(
        "apply_release", steps=steps(("replace_references", rename)), wait_for_warehouse=True
    )
    request.apply()
    assert "main.orders (net)" in request.notes and not list(later.due())

    target.warehouse_sql("ALTER TABLE orders RENAME COLUMN amount TO net")
    for change in later.due():
        later.run(change.id)

    assert target.metrics("orders")["revenue"] == "SUM(net)"


def test_a_banners_times_are_read_from_the_time_of_the_release(migrated):
    banner = ("start_maintenance", SHOP | {"until": "22:00Z"})

    request = Request("apply_release", steps=steps(banner), at="2099-01-30T18:00Z")

    assert request.changes("Shop")["banner.until"] == (None, "2099-01-30 22:00:00 UTC")
    assert request.apply().data["status"] == "scheduled"
