"""A seed picks a change, a fault and a step. Whatever they are, the ledger matches the target."""

import os
import random
import subprocess
import sys
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

import httpx
import pytest
from sqlalchemy import update

from core.clock import now
from db.models import LeaseRecord
from db.session import transaction
from ops.changes import change_log, ledger
from ops.execution import applying, late_writes
from ops.superset.writing import journal
from tests.support.calls import Request, done, run
from tests.support.faulty_changes import CHANGES, FIRST, PROD, what_people_see

SEEDS = int(os.environ.get("DASHWARDEN_TEST_FAULT_SEEDS", 2 * len(CHANGES)))
LATE = ["late write", "late write", "late write of the rollback"]
FAULTS = ["kill", "pause", "database blinks", "database lost", *LATE]
ROOT = Path(__file__).parents[3]


class CleanRun(NamedTuple):
    steps: int
    writes: int
    leaves: dict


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
    return {}


@pytest.fixture
def plan(request, shop, source, target):
    """Sets the scene for a change, and plans it."""

    def planned(change):
        if change not in FIRST:
            request.getfixturevalue("migrated")
        relay = request.getfixturevalue("relay")
        relay.passes_on.append("sqllab")
        tool, arguments = change(source, target)
        relay.on_write()
        return Request(tool, **arguments), relay

    return planned


@pytest.mark.parametrize("change", CHANGES)
def test_without_a_fault_each_change_applies(change, plan, target, clean_runs):
    (request, relay), old = plan(change), what_people_see(target)

    steps = carry_out(request)

    clean_runs[change] = CleanRun(steps, len(relay.writes), what_people_see(target))
    assert ledger.get(request.id).state == "applied"
    assert what_people_see(target) != old


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_ledger_matches_the_target(
    seed, plan, target, clean_runs, monkeypatch, record_property
):
    dice = random.Random(seed)
    change, fault = CHANGES[seed % len(CHANGES)], FAULTS[seed % len(FAULTS)]
    clean = clean_runs[change]
    (request, relay), old = plan(change), what_people_see(target)
    later = LaterWork(request, target)

    if fault in LATE and clean.writes:
        land = lose_a_write(request, relay, dice, clean.writes, fault, monkeypatch)
        if dice.random() < 0.8:  # It is given up for lost before it lands.
            applying.recover()
            dice.choice([later.retry, later.other_change, later.edit_in_superset, list])()
        land()
    else:
        monkeypatch.setattr(journal, "PATIENCE", timedelta(0))
        carry_out(request, "pause" if fault in LATE else fault, dice.randint(1, clean.steps))
    applying.recover()
    late_writes.watch()

    ended = ledger.get(request.id)
    record_property(
        "fault", {"change": change.__name__, "fault": fault, "ended": ended.state.value}
    )
    assert ended.state != "applying"
    later.check()
    if ended.state == "failed" and ledger.snapshot_of(ended):
        assert [each.id for each in change_log.left_half_done()] == [ended.id]
        if not later.is_retried:
            applying.abandon("admin", ended.id) if applying.is_unsettled(ended) else None
            done("undo_change", change_id=ended.id)
    is_made = ended.state == "applied" or later.is_retried
    assert what_people_see(target) == (clean.leaves if is_made else old)


def lose_a_write(request, relay, dice, writes, fault, monkeypatch):
    """A proxy answers one write with 504, and keeps it. Returns the function that lets it land."""
    refused = dice.randint(2, writes) if "rollback" in fault and writes > 1 else 0
    lost, kept = refused + 1 if refused else dice.randint(1, writes), []

    def meddle(number, forward):
        if number == lost:
            kept.append(forward)
            return httpx.Response(504)
        return httpx.Response(422, json={"message": "No."}) if number == refused else forward()

    relay.on_write(meddle)
    monkeypatch.setattr(journal, "WAIT", timedelta(0))
    request.confirm()
    assert ledger.get(request.id).state == "applying"
    monkeypatch.setattr(journal, "PATIENCE", timedelta(0))
    return kept[0]


class LaterWork:
    """What somebody does between the rollback and the landing of the lost write."""

    def __init__(self, request, target):
        self.call, self.target = request.call, target
        self.is_retried = self.is_described = False

    def retry(self):
        self.is_retried = run(self.call.tool, **self.call.arguments).status == "done"

    def other_change(self):
        if "Regions" in self.target.names("chart"):
            values = {"description": "Later"}
            done("update_assets", **PROD, kind="chart", names=["Regions"], set=values)
            self.is_described = True

    def edit_in_superset(self):
        """A server looks each minute."""
        if "Regions" in self.target.names("chart"):
            self.target.update("chart", "Regions", description="Later")
            late_writes.watch()
            self.is_described = True

    def check(self):
        if self.is_described:
            assert self.target.get("chart", "Regions")["description"] == "Later"
