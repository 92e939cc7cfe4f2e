"""A write tool and its executor over a dict, so that the gate's rules need no Superset."""

from dataclasses import dataclass, field

import pytest

from core import runtime
from core.errors import StalePlan, Unavailable
from core.text import verbatim
from db.models import Role
from ops import environments, planning
from ops.execution.executor import Executor
from ops.execution.executors import Executors
from ops.live import Instance
from ops.plan import FieldChange, ObjectChange, Plan, Result
from ops.planning.steps import OtherStep
from ops.superset.memory import Blank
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


@dataclass
class SetValue(OtherStep):
    old: str
    new: str

    executor = "fake"
    least_role = Role.OPERATOR

    def objects(self):
        fields = [FieldChange(path="value", old=self.old, new=self.new)]
        change = ObjectChange(action="change", kind="chart", uuid="1", name="One", fields=fields)
        return [change] if self.new != self.old else []

    def payload(self):
        return {"old": self.old, "new": self.new}


class SetGuardedValue(SetValue):
    least_role = Role.ADMIN


def place(name):
    """Return a Superset in memory, so that nothing has to listen at its address."""
    return Instance(Blank(name))


def steps_to_set(value, step=SetValue):
    return planning.Desired([step(runtime.shared(FakeTarget).read(), value)])


class FakeExecutor(Executor):
    @property
    def target(self):
        return place(self.plan.environment)

    @property
    def store(self):
        return runtime.shared(FakeTarget)

    def snapshot(self):
        if self.store.read() != self.plan.payload["old"]:
            raise StalePlan(verbatim("It has moved."))
        return {"value": self.store.read()}

    def apply(self, snapshot):
        self.store.write(self.change_id, self.plan.payload["new"])

    def verify(self, snapshot):
        return self._departure_from(self.plan.payload["new"])

    def restore(self, snapshot):
        if self._departure_from(snapshot["value"]):
            self.store.write(self.change_id, snapshot["value"])
        return self._departure_from(snapshot["value"])

    def record(self):
        pass

    def result(self, snapshot):
        return Result(summary=verbatim("Set."))

    def opposite(self, snapshot):
        return steps_to_set(snapshot["value"])

    def _departure_from(self, value):
        return [] if self.store.read() == value else [verbatim(f"It is not {value}.")]


class Setting(Arguments):
    place: Target
    value: str
    least_role: Role = Role.OPERATOR


@tool(verbatim("Set the value"), risk=Risk.CHANGE)
def set_value(context: Context, args: Setting) -> Plan:
    """Set the fake target's value."""
    step = SetGuardedValue if args.least_role is Role.ADMIN else SetValue
    return planning.plan(
        verbatim("Set the value"), steps_to_set(args.value, step), place(args.place)
    )


@pytest.fixture
def fake_target(team):
    """It stands for the environment prod, at whose address nothing listens."""
    url = f"http://127.0.0.1:{free_port()}"
    environments.save("admin", "prod", url=url, username="u", password="p")
    runtime.shared(Executors)["fake"] = FakeExecutor
    catalogue()[set_value.name] = set_value
    return runtime.shared(FakeTarget)
