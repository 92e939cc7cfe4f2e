"""The only maker of plans. A tool gives it steps, and has no say in the approver or the effects."""

from typing import Any

from core.text import Text
from db.models import Role
from ops.changes import ledger
from ops.changes.payload import EXECUTOR
from ops.live import Instance, rehearsal
from ops.live.warehouse import IS_AHEAD
from ops.plan import Choices, Plan
from ops.planning import approver, breakage, checks, numbers, read_only, resolving, usage
from ops.planning.desired import Desired
from ops.planning.findings import Findings
from ops.planning.outlook import Outlook
from ops.planning.steps import OtherStep, Put, of_kind


def plan(
    title: Text,
    desired: Desired,
    target: Instance | None,
    choices: Choices | None = None,
    *,
    undoes: str | None = None,
) -> Plan:
    """Finish a tool's steps into a plan. It only reads. A plan with no objects has nothing to do.

    `undoes` is the id of the change whose opposite the steps are.
    """
    assert not (target and target.is_a_copy), "A plan reads Superset itself, and not the mirror."
    if target:
        read_only.refuse(target.superset)
    undone = ledger.plan_of(ledger.get(undoes)) if undoes else None
    findings, fields = Findings(), dict[str, Any]()
    if any(isinstance(step, OtherStep) for step in desired.steps):
        findings, fields = _of_other_step(desired, target)
    elif target and desired.steps:
        outlook = resolving.resolve(desired, target, choices or Choices(), findings, undone)
        if outlook:
            findings, fields = _of_outlook(outlook, desired, findings)
    elif not desired.findings.blockers:
        fields["executor"] = EXECUTOR
    if undone and undone.least_role is Role.ADMIN:
        fields["least_role"] = Role.ADMIN
    said = vars(desired.findings + findings)
    environment = target.name if target else None
    built = sealed(title=title, environment=environment, undoes=undoes, **said, **fields)
    built._made_of = desired.steps
    return built


def blocked(title: Text, target: Instance, *blockers: Text) -> Plan:
    """Return the plan of a tool that cannot even say what should be."""
    return plan(title, Desired(findings=Findings(blockers=[*blockers])), target)


def confirmation(title: Text, warnings: list[Text]) -> Plan:
    """Return the plan of a call that changes nothing, and only needs confirming."""
    return sealed(title=title, warnings=warnings)


def as_replacement(new: Plan) -> Plan:
    """Return the plan with a word that it takes the place of one that went stale."""
    warning = Text("The target changed after the first plan was made, so this is a new plan.")
    return sealed(**dict(new) | {"warnings": (warning, *new.warnings)})


def _of_outlook(
    outlook: Outlook, desired: Desired, findings: Findings
) -> tuple[Findings, dict[str, Any]]:
    target, payload = outlook.target, outlook.payload
    is_a_step = rehearsal.is_running()
    for found in (check(outlook) for check in checks.CHECKS):
        # What a release does is told of all its steps together. A blocker names its own step.
        findings += Findings(blockers=found.blockers) if is_a_step else found
    findings += desired.check(outlook) if desired.check else Findings()
    forecast = numbers.Forecast()
    if not (findings.blockers or desired.findings.blockers or is_a_step or IS_AHEAD.get()):
        may_run_sql = not any(step.is_untried for step in of_kind(Put, desired.steps))
        forecast = numbers.forecast(payload.write, outlook.present, target, may_run_sql=may_run_sql)
    learnt = {
        "measured": forecast.subjects if breakage.is_watched(payload, target) else [],
        "effects": outlook.access.fingerprints,
    }
    least_role = approver.least_role(outlook)
    people = outlook.access.people(tells_of_nobody=approver.changes_grants(outlook))
    # Guests and recipients are no `people`. A plan that gives them more needs an admin.
    keeps_access = not (people or outlook.access.closed) and least_role is not Role.ADMIN
    return findings + forecast.findings, {
        "executor": EXECUTOR,
        "objects": outlook.objects,
        "least_role": least_role,
        "people": people,
        "keeps_access": keeps_access,
        "keeps_totals": forecast.keeps_totals,
        "affected": usage.affected(target, payload.write.scope, payload.scope),
        "numbers": forecast.rows,
        "links": target.links(k for k, kind in payload.scope.items() if kind == "dashboard"),
        "payload": payload.model_copy(update=learnt).model_dump(mode="json"),
    }


def _of_other_step(desired: Desired, target: Instance | None) -> tuple[Findings, dict[str, Any]]:
    [step] = desired.steps
    assert isinstance(step, OtherStep) and step.executor != EXECUTOR
    objects = step.objects()
    findings, links = Findings(), []
    if target:
        findings = checks.version_support(target)
        links = target.links(each.uuid for each in objects if each.kind == "dashboard")
    return findings, {
        "executor": step.executor,
        "objects": objects,
        "least_role": step.least_role,
        "keeps_access": step.least_role is not Role.ADMIN,
        "links": links,
        "payload": step.payload(),
    }


def sealed(**fields: Any) -> Plan:
    """Return a plan that the gate accepts. It is for this package alone."""
    built = Plan(**fields)
    built._seal = built.digest()
    return built
