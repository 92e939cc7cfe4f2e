"""No window between two writes, no set written from an old reading, and no effect left unread."""

import json
from datetime import timedelta

import httpx
import pytest

from ops.changes import ledger
from ops.execution import applying, late_writes
from ops.superset.writing import journal
from tests.support import company
from tests.support.calls import Request, blockers, done, run
from tests.support.company import grant_dataset, join, set_roles
from tests.support.people import add_report, roles_of, security, user_id
from tests.support.sightings import Onlookers
from tests.support.viewers import add_rule, answer, rules

PROD = {"environment": "prod"}
NORWAY = PROD | {"dashboards": ["Shop"], "role": "Sales", "row_filter": "region = 'NO'"}


@pytest.fixture
def site(firm, target, relay, monkeypatch):
    monkeypatch.setattr(journal, "PATIENCE", timedelta(0))
    join(target, "ann", "Sales")
    return target


@pytest.fixture
def ann(site):
    """Gives the rows and the dashboards that she gets at the moment."""
    with Onlookers(site, ["ann"], company.ROWS) as onlookers:
        yield lambda: {each[-1] for each in onlookers.see()}


def edits(*each):
    first, *more = ({"kind": kind, "names": [name], "set": values} for kind, name, values in each)
    return Request("update_assets", **PROD, **first, also=more)


def all_seen_during(act, relay, look):
    seen = set()

    def forward_and_look(_number, forward):
        answer = forward()
        seen.update(look())
        return answer

    relay.on_write(forward_and_look)
    act()
    return seen


def at_first_write(relay, meanwhile):
    def meddle(number, forward):
        if number == 1:
            meanwhile()
        return forward()

    relay.on_write(meddle)


def lose_the_last_write(relay):
    """A filtered grant to a role writes the rule, and then the role's permissions."""
    late = []
    relay.on_write(
        lambda number, forward: (
            (late.append(forward) or httpx.Response(504)) if number == 2 else forward()
        )
    )
    change_id = run("grant_access", **NORWAY).change_id
    assert relay.writes[1].endswith("/permissions")
    return change_id, late[0]


def test_a_role_joins_the_rule_before_it_gets_the_dataset_and_leaves_it_after(site, relay, ann):
    add_rule(site, "EU only", "orders", "region = 'EU'", role="Board")
    request = edits(
        ("role", "Sales", {"datasets.add": ["orders"]}),
        ("row_rule", "EU only", {"roles.add": ["Sales"]}),
    )

    assert all_seen_during(request.apply, relay, ann).isdisjoint({2, 3})
    assert all_seen_during(Request("undo_change").apply, relay, ann).isdisjoint({2, 3})
    assert ann() == set()


def test_two_clauses_that_no_order_can_change_safely_are_changed_behind_a_curtain(site, relay, ann):
    grant_dataset(site, "Sales", "orders")
    add_rule(site, "One", "orders", "amount IN (1, 2)", role="Sales")
    add_rule(site, "Other", "orders", "amount = 3", role="Sales")
    request = edits(
        ("row_rule", "One", {"clause": "amount = 3"}),
        ("row_rule", "Other", {"clause": "amount IN (1, 2)"}),
    )

    assert "show no rows while it is applied: orders" in request.notes
    assert all_seen_during(request.apply, relay, ann).isdisjoint({1, 2, 3})
    assert rules(site).keys() == {"One", "Other"}


def test_a_dashboard_that_comes_back_is_never_open_without_its_roles(site, relay, ann):
    grant_dataset(site, "Sales", "orders")
    set_roles(site, "Shop", "Board")
    done("delete_assets", **PROD, kind="dashboard", names=["Shop"])
    before = ann()

    assert all_seen_during(Request("undo_change").apply, relay, ann) == before
    assert site.get("dashboard", "Shop")["published"]


def test_the_rule_stays_until_a_lost_grant_has_landed(site, relay, ann):
    before = security(site)
    change_id, land = lose_the_last_write(relay)

    late_writes.watch()
    assert ledger.get(change_id).state == "failed"
    [rule] = rules(site)
    assert "never answered" in blockers("delete_assets", **PROD, kind="row_rule", names=[rule])
    assert "never answered" in str(run("undo_change", change_id=change_id).summary)

    land()
    assert answer(site, "orders", user="ann") == [2]
    assert all_seen_during(late_writes.watch, relay, ann).isdisjoint({1, 3})
    assert (ledger.get(change_id).state, security(site)) == ("rolled_back", before)


def test_the_rule_goes_when_a_lost_grant_has_had_its_day(site, relay, monkeypatch):
    before = security(site)
    monkeypatch.setattr(late_writes, "WATCH", timedelta(0))
    change_id, _ = lose_the_last_write(relay)

    late_writes.watch()

    assert (ledger.get(change_id).state, security(site)) == ("rolled_back", before)


def test_a_grant_that_is_made_again_keeps_its_rule_whenever_the_first_lands(site, relay):
    change_id, land = lose_the_last_write(relay)
    done("grant_access", **NORWAY)

    land()
    ledger.advance(
        change := ledger.get(change_id), change.state, change.state, watched_until=change.created_at
    )
    late_writes.watch()

    assert answer(site, "orders", user="ann") == [2]
    assert "relies on what is left" in str(ledger.get(change_id).result)


def test_a_dataset_whose_rule_was_lost_is_not_filled_by_a_second_try(site, source, relay):
    source.add_dataset("costs")
    add_rule(source, "EU costs", "costs", "region = 'EU'", role="Sales")
    costs = {"source": "dev", "target": "prod", "datasets": ["costs"]}
    relay.on_write(lambda number, forward: httpx.Response(504) if number == 2 else forward())
    run("execute_migration", **costs)

    assert relay.writes[1] == "POST /api/v1/rowlevelsecurity/"
    assert "never answered" in blockers("execute_migration", **costs)


def test_one_plan_edits_a_dataset_and_moves_a_rule_off_it(site):
    add_rule(site, "EU only", "orders", "region = 'EU'", role="Board")

    edits(
        ("dataset", "orders", {"description": "All of them"}),
        ("row_rule", "EU only", {"datasets": ["pay"]}),
    ).apply()
    assert rules(site) == {"EU only": ["pay"]}

    done("undo_change")
    assert rules(site) == {"EU only": ["orders"]}


def test_an_admin_can_stop_waiting_and_undo(site, relay):
    before = security(site)
    change_id, _ = lose_the_last_write(relay)

    applying.abandon("admin", change_id)
    done("undo_change", change_id=change_id)

    assert security(site) == before


@pytest.mark.parametrize("is_rolled_back", [False, True])
def test_what_an_admin_takes_from_a_set_meanwhile_stays_taken(site, relay, is_rolled_back):
    grant_dataset(site, "Sales", "pay")
    join(site, "bob", "Board")
    rule = add_rule(site, "EU only", "orders", "region = 'EU'", role="Board")
    site.update("dashboard", "Office", owners=[user_id(site, "admin"), site.add_user("dan")])
    request = edits(
        ("user", "cyd", {"active": False}),
        ("role", "Sales", {"datasets.add": ["orders"]}),
        ("user", "bob", {"roles.add": ["Finance"]}),
        ("row_rule", "EU only", {"roles.add": ["Sales"]}),
        ("dashboard", "Office", {"owners": ["admin", "dan", "bob"]}),
    )

    def meddle(number, forward):
        if number == 1:
            site.sql("DELETE FROM ab_permission_view_role WHERE role_id = ?", site.role("Sales"))
            site.sql("DELETE FROM ab_user_role WHERE role_id = ?", site.role("Board"))
            site.sql("DELETE FROM rls_filter_roles WHERE rls_filter_id = ?", rule)
            site.sql("DELETE FROM dashboard_user WHERE user_id = ?", user_id(site, "dan"))
        is_refused = is_rolled_back and "PUT /api/v1/dashboard" in relay.writes[-1]
        return httpx.Response(422, json={"message": "No."}) if is_refused else forward()

    relay.on_write(meddle)
    outcome = request.confirm()

    assert outcome.code == ("ROLLED_BACK" if is_rolled_back else None), str(outcome.summary)
    held = site.api.get(f"security/roles/{site.role('Sales')}/permissions/")["result"]
    in_rule = site.api.get(f"rowlevelsecurity/{rule}")["result"]["roles"]
    assert (
        [each["view_menu_name"].split(".")[1][:8] for each in held],
        roles_of(site, "bob"),
        [role["name"] for role in in_rule],
        site.owners("dashboard", "Office")[1:],
    ) == (
        ([], ["Gamma"], [], [])
        if is_rolled_back
        else (["[orders]"], ["Finance", "Gamma"], ["Sales"], ["bob"])
    )


def test_an_address_that_is_taken_off_a_report_meanwhile_stays_off(site, relay):
    def send_to(addresses):
        config = json.dumps({"target": addresses})
        site.sql("UPDATE report_recipient SET recipient_config_json = ?", config)

    add_report(site, "Weekly")
    send_to("a@example.com, b@example.com")
    request = edits(
        ("user", "cyd", {"active": False}),
        ("report", "Weekly", {"recipients.add": ["c@example.com"]}),
    )
    at_first_write(relay, lambda: send_to("a@example.com"))
    request.apply()

    [(config,)] = site.sql("SELECT recipient_config_json FROM report_recipient")
    assert json.loads(config) == {"target": "a@example.com, c@example.com"}


def test_a_dashboard_does_not_lose_its_last_role_to_two_revokes_at_once(site, relay, ann):
    grant_dataset(site, "Sales", "orders")
    set_roles(site, "Shop", "Board", "Finance")
    grant_dataset(site, "Board", "pay")
    request = Request("revoke_access", **PROD, dashboards=["Shop", "Office"], role="Board")
    before = ann()
    at_first_write(relay, lambda: set_roles(site, "Shop", "Board"))

    assert "taken off meanwhile" in str(request.confirm().summary)
    assert ann() == before


def test_a_change_whose_effect_is_not_the_plans_is_rolled_back(site, relay, ann):
    rule = add_rule(site, "EU only", "orders", "region = 'EU'", role="Sales")
    request = Request("grant_access", **PROD, dashboards=["Shop"], role="Sales")
    at_first_write(relay, lambda: site.api.delete(f"rowlevelsecurity/{rule}"))

    outcome = request.confirm()

    assert outcome.code == "ROLLED_BACK"
    assert "is not what the plan said: ann" in str(outcome.summary)
    assert ann() == set()
