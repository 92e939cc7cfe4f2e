"""A seed picks a change, a fault and a step. Whatever they are, the ledger matches the target."""

import os
import random
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import httpx
import pytest
from sqlalchemy import update

from core.clock import now
from db.models import LeaseRecord
from db.session import transaction
from ops.changes import applying, late_writes, ledger
from ops.git.repository import Repository
from ops.live import journal
from tests.support.calls import Request, done, migrate
from tests.support.people import security

SEEDS = int(os.environ.get("DASHWARDEN_TEST_FAULT_SEEDS", "5"))
FAULTS = ["kill", "pause", "late write", "database blinks", "database lost"]
ROOT = Path(__file__).parents[3]


def creation(source, target):
    source.set_params("Regions", annotation_layers=[{"annotationType": "FORMULA", "value": "1"}])
    return Request()


def edit(source, target):
    migrate()
    target.update("dashboard", "Shop", owners=[target.add_user("ann")])
    source.set_metrics("orders", count="COUNT(*)", revenue="SUM(amount) * 2")
    source.set_params("Revenue", row_limit=99)
    source.add_chart("Trend", "orders")
    source.arrange("Shop", ["Revenue", "Trend"])
    return Request()


def removal(source, target):
    return Request("undo_change", change_id=migrate().change_id)


def restoration_of_access(source, target):
    migrate()
    target.add_tag("Shop", "finance")
    target.embed("Shop", "https://intranet.example.com")
    backup = done("run_backup", environment="prod").data["backup_id"]
    target.delete("dashboard", "Shop")
    return Request("restore_backup", backup_id=backup, environment="prod")


def banner(source, target):
    migrate()
    return Request("start_maintenance", environment="prod", dashboards=["Shop"], message="Soon")


def commit(source, target):
    arguments = {"environment": "dev", "dashboards": ["Shop"], "message": "Save"}
    done("commit_changes", **arguments)
    source.set_params("Revenue", row_limit=99)
    return Request("commit_changes", **arguments)


def grant(source, target):
    migrate()
    target.add_user("maria", "Gamma")
    target.update("dashboard", "Shop", roles=[target.role("Alpha")])
    arguments = {"dashboards": ["Shop"], "user": "maria", "row_filter": "amount > 0"}
    return Request("grant_access", environment="prod", **arguments)


CHANGES = [creation, edit, removal, restoration_of_access, banner, commit, grant]


def what_people_see(target):
    """Free of ids, which a restored asset gets anew."""
    repository = Repository()
    named = [(kind, name) for kind in ("dashboard", "chart") for name in target.names(kind)]
    return {
        "owners": {(kind, name): target.owners(kind, name) for kind, name in named},
        "metrics": {name: target.metrics(name) for name in target.names("dataset")},
        "charts": {
            name: [target.params(name).get(key) for key in ("metrics", "row_limit")]
            for name in target.names("chart")
        },
        "dashboards": {
            name: (
                target.get("dashboard", name)["slug"],
                target.charts_on(name),
                target.tags("dashboard", name),
                "Soon" in str(target.position(name)),
            )
            for name in target.names("dashboard")
        },
        "access": security(target),
        "embedded": target.sql("SELECT allow_domain_list FROM embedded_dashboards"),
        "commits": repository.run("log", "--branches", "--format=%T"),
        "work tree": repository.uncommitted("main"),
    }


def carry_out(request, fault="none", step=0):
    """Returns the number of steps. During a pause, this process takes over as a replica would."""
    request.approve()
    command = [sys.executable, "-m", "tests.support.faulty_process", request.id, fault, str(step)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
        if (said := process.stdout.readline()) == "paused\n":
            with transaction() as session:
                session.execute(update(LeaseRecord).values(expires_at=now()))
            applying.recover()
            said, _ = process.communicate("\n")
    assert process.returncode == 0 or fault == "kill"
    return int(said or 0)


@pytest.fixture(scope="module")
def clean_runs():
    """For each change: its steps, its writes, and what it leaves."""
    return {}


@pytest.mark.parametrize("change", CHANGES)
def test_without_a_fault_each_change_applies(change, shop, source, target, relay, clean_runs):
    request, old = change(source, target), what_people_see(target)
    relay.on_write()

    steps = carry_out(request)

    clean_runs[change] = steps, len(relay.writes), what_people_see(target)
    assert ledger.get(request.id).state == "applied"
    assert what_people_see(target) != old


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_ledger_matches_the_target(seed, shop, source, target, relay, clean_runs, monkeypatch):
    monkeypatch.setattr(journal, "PATIENCE", timedelta(0))
    dice = random.Random(seed)
    change, fault = CHANGES[seed % len(CHANGES)], FAULTS[seed % len(FAULTS)]
    steps, writes, new = clean_runs[change]
    request, old = change(source, target), what_people_see(target)

    if fault == "late write" and writes:
        held, late = dice.randint(1, writes), []
        relay.on_write(
            lambda number, forward: (
                (late.append(forward) or httpx.Response(524)) if number == held else forward()
            )
        )
        carry_out(request)
        assert ledger.get(request.id).state == "applying"
        if dice.random() < 0.5:  # It is given up for lost before it lands.
            applying.recover()
        late[0]()
    else:
        carry_out(request, "pause" if fault == "late write" else fault, dice.randint(1, steps))
    applying.recover()
    late_writes.watch()

    ended = ledger.get(request.id)
    if ended.state == "failed" and ledger.snapshot_of(ended):
        assert "seems to have landed later" in str(ended.result)
        done("undo_change", change_id=request.id)
    assert ended.state != "applying"
    assert what_people_see(target) == (new if ended.state == "applied" else old)
