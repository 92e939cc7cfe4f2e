"""Who changed what, and putting it back."""

import json
import re
import time

import pytest

from core.clock import now
from core.text import localised
from tests.support.calls import Request, done, migrate, run
from tests.support.people import add_role
from tests.support.viewers import add_rule
from tools.spec import Context

ON_PROD = {"environment": "prod"}


def history(**arguments):
    return localised(done("get_asset_history", **ON_PROD, **arguments).data)


def edits(**arguments):
    return [
        (row["name"], row["action"], row["by"], [field["path"] for field in row["fields"]])
        for row in history(**arguments)["versions"]
    ]


def restore(kind, name, **arguments):
    return done("restore_version", **ON_PROD, kind=kind, name=name, **arguments)


@pytest.fixture
def ann(migrated, target):
    """Somebody who edits prod directly, which has been read once."""
    target.add_user("ann", "Admin")
    history()
    with target.used_by("ann") as site:
        yield site


def test_an_edit_has_its_author_and_ours_has_its_requester_and_approver(migrated, ann, target):
    ann.set_params("Revenue", row_limit=5)

    theirs, ours = history(kind="chart", name="Revenue")["versions"]

    assert (theirs["version"], theirs["by"], theirs["change_id"]) == (2, "ann Doe", None)
    assert theirs["fields"] == [{"path": "params.row_limit", "old": 10, "new": 5, "diff": None}]
    assert [ours[k] for k in ("action", "by", "approver")] == ["create", "admin", "admin"]
    assert ours["change_id"] == migrated
    assert [row["name"] for row in history(name="Shop", user="ann")["parts"]] == ["Revenue"]

    [offer] = history(direct_only=True)["offers"]
    done(offer["tool"], **offer["arguments"])
    assert target.params("Revenue")["row_limit"] == 10
    assert [row["version"] for row in history(name="Revenue")["versions"]] == [3, 2, 1]
    done("undo_change")
    assert target.params("Revenue")["row_limit"] == 5


def test_somebody_who_only_looked_is_not_taken_for_the_author(ann, target):
    if target.version < (5, 0):
        pytest.skip("This call came with Superset 5.")
    target.update("dashboard", "Shop", css="a {}")
    colours = {"shared_label_colors": ["North"]}
    ann.api.put(f"dashboard/{ann.id('dashboard', 'Shop')}/colors?mark_updated=false", json=colours)

    assert edits(direct_only=True) == [("Shop", "change", "not known", ["css"])]


@pytest.mark.parametrize(("is_logged", "author"), [(False, "not known"), (True, "ann Doe")])
def test_edits_that_leave_no_name_get_one_from_the_event_log_alone(ann, is_logged, author):
    ann.instance.keep_event_log(is_logged)
    time.sleep(1)  # MySQL logs whole seconds, and a call in a reading's own second names nobody.
    ann.update("dataset", "orders", owners=[])
    ann.add_tag("Shop", "finance")
    history()
    time.sleep(1)
    ann.delete("dashboard", "Shop")

    assert sorted(edits(direct_only=True)) == [
        ("Shop", "change", author, ["tags"]),
        ("Shop", "remove", author, []),
        ("orders", "change", author, ["owners"]),
    ]


def test_whoever_saved_is_not_blamed_for_what_another_did_next(ann, target):
    ann.instance.keep_event_log()
    ann.update("dashboard", "Shop", css="a {}")
    time.sleep(1)  # MySQL keeps whole seconds.
    target.add_tag("Shop", "finance")

    assert edits(direct_only=True) == [("Shop", "change", "not known", ["css", "tags"])]


def test_a_deleted_chart_shows_under_its_dashboard_and_beside_its_namesake(ann):
    ann.instance.keep_event_log()
    ann.delete("chart", "Revenue")
    ann.add_chart("Revenue", "orders")

    shop = history(name="Shop", direct_only=True)

    assert [(row["name"], row["by"]) for row in shop["versions"] + shop["parts"]] == [
        ("Shop", "ann Doe"),
        ("Revenue", "ann Doe"),
    ]
    assert {row[1] for row in edits(name="Revenue", direct_only=True)} == {"create", "remove"}
    assert [row[:2] for row in edits(action="remove")] == [("Revenue", "remove")]


def test_a_change_of_ours_is_no_direct_edit_while_it_is_applied(migrated, source, relay):
    def look_after(number, forward):
        answer = forward()
        seen.append(edits(direct_only=True))
        return answer

    seen = []
    history()
    source.set_params("Revenue", row_limit=5)
    relay.on_write(look_after)

    migrate()

    assert seen == [[]]
    assert edits(name="Revenue")[0] == ("Revenue", "change", "admin", ["params.row_limit"])


def test_our_edits_of_rules_are_no_direct_edits_of_their_dataset(ann, target):
    rule = ON_PROD | {"kind": "row_rule"}
    add_rule(target, "Home", "orders", "region = 'EU'")
    add_role(target, "EU")
    theirs = edits(direct_only=True)
    assert [row[0] for row in theirs] == ["orders"]

    for tool, arguments in [
        ("grant_access", ON_PROD | {"dashboards": ["Shop"], "role": "EU", "row_filter": "1 = 1"}),
        ("update_assets", rule | {"names": ["Home"], "set": {"clause": "region = 'US'"}}),
        ("update_assets", ON_PROD | {"kind": "role", "names": ["EU"], "set": {"name": "Europe"}}),
        ("delete_assets", rule | {"names": ["Home"]}),
        ("undo_change", {}),
    ]:
        change_id = done(tool, **arguments).change_id
        assert history(name="orders")["versions"][0]["change_id"] == change_id, tool

    assert edits(direct_only=True) == theirs


def test_an_edit_of_a_rule_right_after_ours_is_not_taken_for_ours(ann, target):
    number = add_rule(target, "Home", "orders", "region = 'EU'")
    history()

    done("update_assets", **ON_PROD, kind="row_rule", names=["Home"], set={"clause": "1 = 0"})
    ann.api.put(f"rowlevelsecurity/{number}", json={"clause": "1 = 1"})

    assert history(name="orders")["versions"][0]["change_id"] is None


def test_a_role_that_a_change_creates_is_no_later_edit_of_its_dashboard(ann):
    done("sync_variants", **ON_PROD, dashboard="Shop", variants=[{"name": "Acme", "role": "Acme"}])

    assert edits(direct_only=True) == []


def test_what_was_deleted_comes_back_with_its_access_and_all_that_it_needs(ann, target):
    owner = target.add_user("bob")
    ann.update("dashboard", "Shop", owners=[owner], roles=[ann.role("Gamma")])
    add_rule(target, "north", "orders", "region = 'North'")
    history()
    for kind, name in [("dashboard", "Shop"), ("chart", "Revenue"), ("dataset", "orders")]:
        ann.delete(kind, name)

    restore("dashboard", "shop")

    dataset = target.id("dataset", "orders")
    assert target.charts_on("Shop") == ["Regions", "Revenue"]
    assert target.owners("dashboard", "Shop") == ["bob"]
    assert [role["name"] for role in target.get("dashboard", "Shop")["roles"]] == ["Gamma"]
    assert target.sql("SELECT datasource_id FROM slices") == [(dataset,), (dataset,)]
    assert target.sql("SELECT table_id FROM rls_filter_tables") == [(dataset,)]


def test_a_deleted_chart_returns_to_its_dashboard_whose_edits_and_embedding_stay(ann, target):
    embedding = ann.embed("Shop", "https://intranet.example.com")
    ann.update("dashboard", "Shop", css="a {}")
    ann.delete("chart", "Revenue")

    restore(None, "Revenue")

    assert target.charts_on("Shop") == ["Regions", "Revenue"]
    assert target.get("dashboard", "Shop")["css"] == "a {}"
    assert target.embedding("Shop")["uuid"] == embedding["uuid"]


def test_a_dashboard_goes_back_to_a_time_with_its_charts_and_datasets(ann, target):
    ann.set_params("Revenue", row_limit=20)
    history()
    then = now().isoformat()
    ann.set_params("Revenue", row_limit=30)
    ann.set_metrics("orders", count="COUNT(*)", revenue="0")
    ann.update("dashboard", "Shop", dashboard_title="Store")
    ann.delete("chart", "Regions")

    request = Request("restore_version", **ON_PROD, kind="dashboard", name="Store", at=then)
    request.apply()

    assert re.search(r"takes back \d later versions?, by ann Doe", request.warnings)
    assert target.charts_on("Shop") == ["Regions", "Revenue"]
    assert target.params("Revenue")["row_limit"] == 20
    assert target.metrics("orders")["revenue"] == "SUM(amount)"


def test_what_cannot_be_restored_or_shown_is_said(ann, target):
    def refusal(**arguments):
        asked = {"kind": "chart", "name": "Revenue"} | arguments
        return str(run("restore_version", **ON_PROD, **asked).summary)

    assert "No earlier version of “Revenue” is known" in refusal()
    assert "Use one of: 1." in refusal(version=7)
    assert "The earliest is from" in refusal(at="2020-01-01")
    assert "is in the future" in refusal(at="2999-01-01")
    assert "give a time, or name one of them" in refusal(kind="dashboard", name="Shop")
    assert "Did you mean: Revenue?" in refusal(name="Revenu")

    add_rule(target, "north", "orders", "region = 'North'")
    assert "North" in json.dumps(history(name="orders"))
    assert "North" not in json.dumps(history(name="orders", context=Context("viewer")))
    assert not history(name="orders").get("offers")
    assert "They stay as they are now" in str(localised(restore("dataset", "orders").data))
