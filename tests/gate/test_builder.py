"""No tool that writes, present or future, gets a plan past the gate but from the builder."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest
from pydantic import ValidationError

from core.text import verbatim
from db.models import ChangeState, Role
from ops import planning
from ops.changes import ledger
from ops.plan import Plan
from ops.planning.steps import OtherStep
from tests.support import fake_target as fake
from tests.support.calls import run
from tools.catalogue import catalogue
from tools.spec import Arguments, Risk

ROOT = Path(__file__).parents[2]
WRITING = sorted(name for name, tool in catalogue().items() if tool.risk is Risk.CHANGE)


def built():
    steps = fake.steps_to_set("new", fake.SetGuardedValue)
    return planning.plan(verbatim("Set"), steps, fake.place("prod"))


def with_another_payload():
    plan = built()
    plan.payload["new"] = "other"
    return plan


FORGERIES = [
    lambda: Plan(**dict(built())),
    lambda: built().model_copy(update={"least_role": Role.OPERATOR}),
    lambda: built().model_copy(update={"objects": ()}),
    with_another_payload,
]


@pytest.mark.parametrize("name", WRITING)
def test_the_gate_takes_only_the_builders_own_plan_from_each_tool(name, fake_target, monkeypatch):
    tool = catalogue()[name]

    def outcome_with(make):
        monkeypatch.setitem(
            catalogue(), name, replace(tool, arguments=Arguments, function=lambda *_: make())
        )
        return run(name, confirmed=False)

    assert [outcome_with(forgery).code for forgery in FORGERIES] == ["INTERNAL_ERROR"] * 4
    assert ledger.in_state(ChangeState.PENDING) == []
    assert ledger.get(outcome_with(built).confirmation_id).least_role is Role.ADMIN


def test_a_plan_is_frozen(fake_target):
    with pytest.raises(ValidationError):
        built().least_role = Role.OPERATOR
    with pytest.raises(AttributeError):
        built().warnings.append(verbatim("More"))


def test_a_kind_of_step_that_the_builder_cannot_judge_needs_an_admin(fake_target):
    class Unknown(OtherStep):
        executor, objects, payload = "fake", list, dict

    desired = planning.Desired([Unknown()])
    assert planning.plan(verbatim("Do"), desired, None).least_role is Role.ADMIN


def test_no_other_module_makes_or_seals_a_plan():
    makers = {
        str(path.relative_to(ROOT))
        for package in ROOT.glob("*/__init__.py")
        for path in package.parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if getattr(getattr(node, "func", None), "id", None) == "Plan"
        or (
            isinstance(node, ast.Attribute) and node.attr == "_seal" and type(node.ctx) is ast.Store
        )
    }
    assert makers == {"ops/planning/builder.py"}
