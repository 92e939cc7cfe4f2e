"""Whatever goes wrong, the target ends wholly old or wholly new, and the ledger says which."""

import subprocess
import sys
import threading
from concurrent.futures import wait
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import count
from pathlib import Path

import httpx
import pytest

from core import runtime
from core.errors import Refused
from ops import backups, environments
from ops.changes import ledger
from ops.execution import applying, late_writes
from ops.superset import Superset
from ops.superset.writing import journal
from tests.support import faulty_changes
from tests.support.calls import Request, differences, done, migrate, migration, run
from tests.support.site import Site
from tools.calls import Status

FINISH = """
import sys
from ops.changes import ledger
from ops.execution import applying
applying.carry_out(ledger.get(sys.argv[1]))
"""


@pytest.fixture
def edited(migrated, source, target):
    """The source has edits for which every step of an apply is needed."""
    target.update("dashboard", "Shop", owners=[target.add_user("ann")])
    source.set_metrics("orders", count="COUNT(*)", revenue="SUM(amount) * 2")
    source.set_params("Revenue", row_limit=99)
    source.add_chart("Trend", "orders")
    source.arrange("Shop", ["Revenue", "Trend"])


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(journal, "PATIENCE", timedelta(0))


def apply_and_get_killed(request, relay, step, last_wish):
    """Apply in another process, which is killed while it waits for the answer to a write."""

    def meddle(number, forward):
        if number != step:
            return forward()
        process.kill()
        last_wish(forward)
        reached.set()
        return None

    reached = threading.Event()
    request.approve()
    relay.on_write(meddle)
    root = Path(applying.__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", FINISH, request.id], cwd=root) as process:
        pass
    assert process.returncode < 0
    assert reached.wait(60)
    assert ledger.get(request.id).state == "applying"


def test_a_process_killed_at_any_step_is_settled_by_the_next(edited, target, relay):
    before = target.contents()
    for step in count(1):
        request = Request()
        apply_and_get_killed(request, relay, step, lambda forward: forward())

        applying.recover()

        if ledger.get(request.id).state == "applied":
            break
        assert ledger.get(request.id).state == "rolled_back"
        assert target.contents() == before
    assert step == 5
    assert differences() == []
    assert target.owners("dashboard", "Shop") == ["ann"]


def test_a_process_killed_before_its_write_arrived_leaves_the_target_old(
    shop, target, relay, impatient
):
    before, request = target.rows(), Request()
    apply_and_get_killed(request, relay, 1, lambda forward: None)

    Request()  # Planning settles what came before.

    assert ledger.get(request.id).state == "rolled_back"
    assert target.rows() == before


def test_recovery_waits_for_a_write_that_superset_is_still_working_on(shop, target, relay):
    before, request = target.contents(), Request()
    late = []
    apply_and_get_killed(request, relay, 1, lambda send: late.append(threading.Timer(1, send)))
    late[0].start()

    applying.recover()

    late[0].join()
    assert ledger.get(request.id).state == "rolled_back"
    assert target.contents() == before


def test_a_write_whose_answer_is_lost_is_not_repeated_and_the_change_goes_on(shop, relay):
    def time_out(_number, forward):
        threading.Timer(0.2, forward).start()
        return httpx.Response(504)

    relay.on_write(time_out)
    migrate()

    assert len(relay.writes) == len(set(relay.writes))
    assert differences() == []


def test_a_success_that_did_nothing_fails_the_read_back_and_is_rolled_back(edited, target, relay):
    before = target.contents()
    relay.on_write(
        lambda _, forward: (
            httpx.Response(200, json={}) if "PUT /api/v1/chart" in relay.writes[-1] else forward()
        )
    )

    outcome = run("execute_migration", **migration())

    assert (outcome.status, outcome.code) == (Status.FAILED, "ROLLED_BACK")
    assert "“Revenue” is not as it should be in: params.row_limit" in str(outcome.summary)
    assert target.contents() == before


def test_a_rollback_that_fails_says_what_is_left_and_can_be_undone_later(edited, target, relay):
    before = target.contents()
    refusal = httpx.Response(500, json={"message": "disk full"})
    relay.on_write(lambda number, forward: forward() if number == 1 else refusal)

    outcome = run("execute_migration", **migration())
    assert outcome.code == "FAILED"
    assert "disk full" in str(outcome.summary)
    assert "“orders” is not as it should be" in str(outcome.summary)

    relay.on_write()
    Request("undo_change", change_id=outcome.change_id).apply()
    assert target.contents() == before


def test_a_target_that_goes_down_half_way_is_settled_when_it_is_back(shop, target, relay):
    def go_down(_number, forward):
        relay.down = True
        return forward()

    before, request = target.contents(), Request()
    relay.on_write(go_down)
    outcome = request.confirm()
    assert f"It is not known yet how change {request.id} ended" in str(outcome.summary)
    assert ledger.get(request.id).state == "applying"

    relay.on_write()
    relay.down = False
    environments.as_service("prod").breaker.reset()  # As its rest would, ten seconds later.
    applying.recover()
    assert ledger.get(request.id).state == "rolled_back"
    assert target.contents() == before


def test_an_admin_can_give_up_on_an_unsettled_change_which_can_then_be_undone(shop, target, relay):
    before, request = target.contents(), Request()
    apply_and_get_killed(request, relay, 2, lambda forward: forward())
    with pytest.raises(Refused):
        applying.abandon("operator", request.id)

    applying.abandon("admin", request.id)

    Request("undo_change", change_id=request.id).apply()
    assert target.contents() == before


@pytest.mark.parametrize("name", ["dev", "prod"])
def test_an_unreachable_environment_is_named_and_nothing_is_planned(mapped, relay, name):
    relay.down = True
    environments.save("admin", name, url=relay.url)
    if name == "dev":
        environments.save("admin", "prod", url=relay.upstream)

    outcome = run("execute_migration", **migration("*"))

    assert outcome.code == "UNAVAILABLE"
    assert f"Cannot reach {name}" in str(outcome.summary)
    assert outcome.change_id is None


def hold_write(relay, held, answer):
    """Returns a list that gets the function which sends that write on."""
    late = []
    relay.on_write(
        lambda number, forward: (late.append(forward) or answer) if number == held else forward()
    )
    return late


@pytest.mark.parametrize(
    "answer",
    [
        httpx.Response(524, text="<title>A timeout occurred</title>"),
        httpx.Response(500, text="<title>Proxy error</title>"),
        httpx.Response(200, text="<title>Please wait</title>"),
        httpx.Response(408, json={"message": "upstream request timeout"}),
        httpx.Response(302, headers={"Location": "/maintenance.html"}),
    ],
    ids=lambda answer: answer.status_code,
)
def test_an_answer_that_is_not_supersets_leaves_the_change_unsettled(
    shop, target, relay, monkeypatch, answer
):
    monkeypatch.setattr(journal, "WAIT", timedelta(0))
    before, request, late = target.contents(), Request(), hold_write(relay, 1, answer)

    assert "It is not known yet" in str(request.confirm().summary)
    applying.recover()
    assert ledger.get(request.id).state == "applying"

    late[0]()
    applying.recover()
    assert (ledger.get(request.id).state, target.contents()) == ("rolled_back", before)


def test_a_lost_write_that_lands_on_a_later_change_is_taken_back_to_that(
    migrated, source, target, relay, impatient
):
    source.set_params("Revenue", row_limit=11)
    late = hold_write(relay, 1, httpx.Response(524))
    lost = run("execute_migration", **migration())
    assert "One request was never answered" in str(lost.summary)
    source.set_params("Revenue", row_limit=12)
    migrate()

    late[0]()
    assert target.params("Revenue")["row_limit"] == 11
    late_writes.watch()

    assert target.params("Revenue")["row_limit"] == 12
    assert "took effect later, and was taken back" in str(ledger.get(lost.change_id).result)


def test_somebody_who_makes_the_lost_edit_by_hand_keeps_it(
    migrated, source, target, relay, impatient
):
    source.set_params("Revenue", row_limit=11)
    hold_write(relay, 1, httpx.Response(524))
    assert run("execute_migration", **migration()).code == "ROLLED_BACK"
    target.add_user("ann", "Admin")
    with Superset(replace(target.instance.connection, username="ann")) as ann:
        Site(target.instance, ann).set_params("Revenue", row_limit=11)

    late_writes.watch()

    assert target.params("Revenue")["row_limit"] == 11


def test_a_chart_that_a_lost_write_deletes_returns_to_its_dashboard(
    migrated, target, relay, impatient
):
    late = hold_write(relay, 2, httpx.Response(504))
    names = ["dashboard Shop", "chart Regions"]
    assert run("delete_assets", environment="prod", names=names).code == "ROLLED_BACK"
    target.update("dashboard", "Shop", css="a {}")

    late[0]()
    late_writes.watch()

    assert target.charts_on("Shop") == ["Regions", "Revenue"]
    assert target.get("dashboard", "Shop")["css"] == "a {}"


def test_a_lost_import_that_lands_on_its_retry_leaves_us_no_owner(
    migrated, source, target, relay, impatient
):
    target.update("dashboard", "Shop", owners=[target.add_user("ann")])
    source.update("dashboard", "Shop", css="a {}")
    late = hold_write(relay, 1, httpx.Response(504))
    assert run("execute_migration", **migration()).code == "ROLLED_BACK"
    migrate()

    late[0]()
    late_writes.watch()

    assert target.owners("dashboard", "Shop") == ["ann"]


@pytest.mark.parametrize("lost", [4, 5], ids=["the role of the rule", "the role of the dashboard"])
def test_a_role_that_a_lost_write_deletes_returns_to_all_that_had_it(
    migrated, source, target, relay, impatient, lost
):
    tool, arguments = faulty_changes.grant(source, target)
    late = []

    def refuse_the_rule_and_hold_a_deletion(number, forward):
        if number == lost:
            return late.append(forward) or httpx.Response(504)
        return httpx.Response(422, json={"message": "No."}) if number == 3 else forward()

    relay.on_write(refuse_the_rule_and_hold_a_deletion)
    run(tool, **arguments)
    applying.recover()
    done(tool, **arguments)
    granted = faulty_changes.what_people_see(target)

    late[0]()
    late_writes.watch()

    assert faulty_changes.what_people_see(target) == granted


@pytest.mark.parametrize("is_retried", [True, False])
def test_a_lost_import_leaves_the_banners_as_later_changes_did(
    migrated, source, target, relay, impatient, is_retried
):
    shop = {"environment": "prod", "dashboards": ["Shop"]}
    done("start_maintenance", **shop, message="Earlier")
    source.update("dashboard", "Shop", css="a {}")
    late = hold_write(relay, 1, httpx.Response(504))
    assert run("execute_migration", **migration()).code == "ROLLED_BACK"
    if is_retried:
        migrate()
    done("end_maintenance", **shop)
    done("start_maintenance", **shop, message="Later")

    late[0]()
    assert "Earlier" in str(target.position("Shop"))
    late_writes.watch()

    layout = str(target.position("Shop"))
    assert "Later" in layout and "Earlier" not in layout
    assert bool(target.get("dashboard", "Shop")["css"]) is is_retried


def test_a_lost_banner_spares_a_later_banner_and_a_later_layout(migrated, target, relay, impatient):
    shop = {"environment": "prod", "dashboards": ["Shop"]}
    late = hold_write(relay, 1, httpx.Response(504))
    assert run("start_maintenance", **shop, message="Lost").code == "ROLLED_BACK"
    target.arrange("Shop", ["Regions", "Revenue"])
    done("start_maintenance", **shop, message="Later")
    layout = target.position("Shop")

    late[0]()
    late_writes.watch()

    assert target.position("Shop") == layout


def test_a_backup_never_holds_half_of_a_migration(edited, target, relay):
    taking = []

    def back_up_meanwhile(number, forward):
        if number == 2:
            taking.append(runtime.spawn("backup", partial(done, "run_backup", environment="prod")))
            wait(taking, timeout=1.5)
        return forward()

    relay.on_write(back_up_meanwhile)
    migrate()

    backup = taking[0].result(60).data["backup_id"]
    assert "nothing to change" in str(
        run("restore_backup", backup_id=backup, environment="prod").summary
    )


def test_no_backup_is_taken_of_an_unsettled_change(edited, relay, monkeypatch):
    monkeypatch.setattr(journal, "WAIT", timedelta(0))
    request = Request()
    hold_write(relay, 2, httpx.Response(524))
    request.confirm()

    assert "may hold half of it" in str(run("run_backup", environment="prod").summary)


def test_a_backup_names_what_people_kept_editing_meanwhile(shop, source):
    limits = count(100)

    def edit(*_progress):
        source.set_params("Revenue", row_limit=next(limits))

    manifest = backups.take("admin", "dev", progress=edit).manifest

    assert "edited while the backup was taken" in str(manifest.problems[0])
    assert manifest.edited_meanwhile == ["Revenue"]
