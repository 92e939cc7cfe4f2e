"""A seed plants people and rules, and draws a change. After every write request, each user looks.

What they get must be what the access function predicts, and no more than before or after.
"""

import os
import random
from contextvars import copy_context
from datetime import timedelta
from itertools import cycle, islice, product

import httpx
import pytest

from db.models import Role
from ops.changes import ledger
from ops.execution import applying, late_writes
from ops.superset.writing import journal
from tests.support import company
from tests.support.drawn_changes import CHANGES
from tests.support.sightings import Onlookers
from tools import approvals, gate
from tools.calls import Call, Caller, Status
from tools.catalogue import catalogue
from tools.spec import Context, Risk

SEEDS = int(os.environ.get("DASHWARDEN_TEST_ACCESS_SEEDS", len(CHANGES)))
RICHEST = ["update_assets", "grant_access", "execute_migration", "restore_backup"]
TOOLS = [*CHANGES, *RICHEST * 3, "update_assets"]
"""Every tool in turn, and then those again that can do the most to access."""

ADMIN = Context(
    user="admin",
    reads_paths=True,
    ask_model=lambda *_: '{"description": "What it holds.", "columns": {}}',
)
MOST_DRAWS = 50
"""Most drawn grants meet one of the safeguards of filters."""


def test_a_change_can_be_drawn_from_every_tool_that_writes():
    assert CHANGES.keys() == {name for name, t in catalogue().items() if t.risk is Risk.CHANGE}


def planned(tool, arguments):
    call = Call(tool=tool, arguments=arguments)
    return call, gate.run(ADMIN, call, Caller.PERSON)


def draw(tool, seed, source, target, start_over):
    """A draw may be blocked, or have nothing to do. The seed's next one is taken then."""
    for attempt in range(MOST_DRAWS):
        dice = random.Random(f"{seed}.{attempt}")
        company.plant(target, dice)
        call, outcome = planned(tool, CHANGES[tool](source, target, dice))
        if outcome.status is Status.NEEDS_CONFIRMATION:
            return dice, call, outcome.confirmation_id
        assert outcome.code in (None, "BLOCKED", "NOT_FOUND"), str(outcome.summary)
        start_over()
    pytest.fail(f"No draw gave a plan. The last: {outcome.summary}")


class Watch:
    """Has everybody look after each write request that passes the relay."""

    def __init__(self, relay, onlookers):
        self.relay, self.onlookers, self.context = relay, onlookers, copy_context()
        self.looks, self.late = [], []

    def look(self):
        self.looks.append((self.relay.writes[-1:], self.onlookers.see(), self.onlookers.predict()))
        return self.looks[-1][1]

    def carry_out(self, call, change_id, *, refused=None, lost=None):
        def meddle(number, forward):
            if number == refused:
                return httpx.Response(422, json={"message": "No."})
            if number == lost:
                self.late.append(forward)
                return httpx.Response(504)
            answer = forward()
            self.context.run(self.look)
            return answer

        self.relay.on_write(meddle)
        approvals.decide("admin", change_id, approve=True)
        return gate.run(ADMIN, call, Caller.PERSON)


def data_gained(before, after, known, holders):
    """What somebody got in SQL Lab, or of a dataset that was there.

    A dataset that they had may come to show rows that they had through another, or those of
    `costs`, which has no dataset and so is open to the `holders` of its schema.
    """
    datasets = {(each[0], each[2]) for each in before if each[1] == "dataset"}
    datasets |= set(product(holders, known))  # Also those of which their rules left no row.
    rows = {(each[0], each[3]) for each in before if each[1] == "dataset"}
    rows |= {(user, company.ROWS["costs"] + row) for user in holders for row in (1, 2, 3)}
    return {
        (user, way, *what)
        for user, way, *what in after - before
        if way == "SQL Lab" or (way == "dataset" and what[0] in known)
        if way == "SQL Lab" or (user, what[0]) not in datasets or (user, what[1]) not in rows
    }


@pytest.mark.parametrize(("seed", "tool"), list(enumerate(islice(cycle(TOOLS), SEEDS))))
def test_nobody_ever_sees_more_than_before_or_after(
    seed, tool, firm, source, target, relay, monkeypatch, record_property
):
    monkeypatch.setattr(journal, "PATIENCE", timedelta(0))
    relay.passes_on.append("sqllab")
    dice, call, change_id = draw(tool, seed, source, target, firm)

    with Onlookers(target, company.USERS, company.ROWS) as onlookers:
        watch = Watch(relay, onlookers)
        before, known = watch.look(), onlookers.datasets()
        holders = onlookers.holders_of_the_schema()
        course = dice.choice(["undo", "refused", "lost"])

        fault = {} if course == "undo" else {course: dice.choice([1, 2, 2, 3, 3, 4, 5])}
        watch.carry_out(call, change_id, **fault)
        for land in watch.late:
            applying.recover()  # It is given up for lost before it lands.
            land()
            watch.look()
            late_writes.watch()
        if ledger.get(change_id).state != "applied":
            assert fault and len(relay.writes) >= fault[course], ledger.get(change_id).result
            change_id = try_again(watch, call, change_id, before)
        else:
            course = "undo"
        after = watch.looks[-1][1]
        if gained := data_gained(before, after, known, holders):
            assert ledger.get(change_id).least_role is Role.ADMIN, f"{call.arguments}: {gained}"
        if course == "undo":
            apply(watch, "undo_change", {"change_id": change_id})
            assert watch.looks[-1][1] == before

    record_property("access", {"tool": tool, "course": course, "looks": len(watch.looks)})
    for request, seen, predicted in watch.looks:
        assert seen == predicted, f"after {request}"
        assert seen <= before | after, f"after {request}"


def try_again(watch, call, failed, before):
    """The rollback must have left everybody as they were. Returns the second change's id."""
    change = ledger.get(failed)
    if change.state == "failed":  # Access that a late write took is not given back unasked.
        assert "seems to have taken effect later" in str(change.result)
        apply(watch, "undo_change", {"change_id": failed})
    else:
        assert change.state == "rolled_back", change.result
    assert watch.looks[-1][1] == before, watch.relay.writes
    return apply(watch, call.tool, call.arguments)


def apply(watch, tool, arguments):
    call, outcome = planned(tool, arguments)
    assert outcome.confirmation_id, str(outcome.summary)
    outcome = watch.carry_out(call, outcome.confirmation_id)
    assert outcome.status is Status.DONE, str(outcome.summary)
    return outcome.change_id
