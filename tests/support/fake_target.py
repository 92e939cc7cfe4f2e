"""A write tool and its executor over a dict, so that the gate's rules need no Superset."""

from dataclasses import dataclass, field

import pytest

from core import runtime
from core.errors import StalePlan, Unavailable
from core.text import verbatim
from db.models import Role
from ops import environments
from ops.changes.executor import Executor
from ops.changes.executors import Executors
from ops.plan import FieldChange, ObjectChange, Plan, Result
from tests.support.waiting import free_port
from tools.catalogue import catalogue
from tools.spec import Arguments, Context, Risk, Target, tool


@dataclass
class FakeTarget:
    value: str = "old"
    writes: list = field(default_factory=list)
    """Each the id of the change that made it, and the value."""
    is_down: bool = False

    def write(self, change_id, value):
        self.writes.append((change_id, value))
        self.value = value

    def read(self):
        if self.is_down:
            raise Unavailable(verbatim("The target is down."))
        return self.value


def plan_to_set(environment, value, title, least_role=Role.OPERATOR):
    present = runtime.shared(FakeTarget).read()
    fields = [FieldChange(path="value", old=present, new=value)]
    change = ObjectChange(action="change", kind="chart", uuid="1", name="One", fields=fields)
    return Plan(
        title=title,
        environment=environment,
        least_role=least_role,
        objects=[change] if value != present else [],
        executor="fake",
        payload={"old": present, "new": value},
    )


class FakeExecutor(Executor):
    @property
    def target(self):
        return runtime.shared(FakeTarget)

    def snapshot(self):
        if self.target.read() != self.plan.payload["old"]:
            raise StalePlan(verbatim("It has moved."))
        return {"value": self.target.read()}

    def apply(self, snapshot):
        self.target.write(self.change_id, self.plan.payload["new"])

    def verify(self, snapshot):
        return self._departure_from(self.plan.payload["new"])

    def restore(self, snapshot):
        if self._departure_from(snapshot["value"]):
            self.target.write(self.change_id, snapshot["value"])
        return self._departure_from(snapshot["value"])

    def record(self):
        pass

    def result(self, snapshot):
        return Result(summary=verbatim("Set."))

    def plan_undo(self, title, snapshot, choices):
        return plan_to_set(self.plan.environment, snapshot["value"], title)

    def _departure_from(self, value):
        return [] if self.target.read() == value else [verbatim(f"It is not {value}.")]


class Setting(Arguments):
    place: Target
    value: str
    least_role: Role = Role.OPERATOR


@tool(verbatim("Set the value"), risk=Risk.CHANGE)
def set_value(context: Context, args: Setting) -> Plan:
    """Set the fake target's value."""
    return plan_to_set(args.place, args.value, verbatim("Set the value"), args.least_role)


@pytest.fixture
def fake_target(team):
    """It stands for the environment prod, at whose address nothing listens."""
    url = f"http://127.0.0.1:{free_port()}"
    environments.save("admin", "prod", url=url, username="u", password="p")
    runtime.shared(Executors)["fake"] = FakeExecutor
    catalogue()[set_value.name] = set_value
    return runtime.shared(FakeTarget)
