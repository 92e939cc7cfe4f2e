"""Planning several tools' changes as one. Each step reads what the earlier ones would leave."""

from collections.abc import Sequence
from contextlib import ExitStack
from datetime import datetime
from typing import NamedTuple

from core.errors import DashwardenError, InvalidInput, Refused
from core.names import some
from core.text import Text, language
from db.columns import Json
from ops import planning
from ops.changes import ledger
from ops.changes.payload import EXECUTOR, Payload
from ops.changes.releases import Part
from ops.execution.rehearsing import Stage
from ops.live import Instance, rehearsal
from ops.live.warehouse import IS_AHEAD
from ops.plan import Choices, Plan, Timing
from ops.planning import Findings, releases
from ops.releases import needs
from tools.arguments import REF
from tools.catalogue import get_tool
from tools.planning import plan_of
from tools.policy import admitted
from tools.spec import Arguments, Context, Risk, Tool


class Step(NamedTuple):
    tool: Tool
    args: Arguments

    @classmethod
    def of(cls, context: Context, name: str, arguments: Json) -> "Step":
        """Return the step, if the caller may make this call by itself."""
        tool = get_tool(name)
        if tool.risk is not Risk.CHANGE or name == "apply_release":
            raise InvalidInput(
                Text(
                    "{tool} cannot be a step, as it plans no change of its own. Run it by itself.",
                    tool=name,
                )
            )
        return cls(tool, admitted(context, tool, arguments))


def plan(
    context: Context,
    title: Text,
    steps: Sequence[Step],
    at: datetime | None,
    notes: list[Text],
    *,
    waits: bool,
) -> Plan:
    findings = Findings(notes=notes)
    with ExitStack() as planning_ahead:
        planning_ahead.callback(IS_AHEAD.reset, IS_AHEAD.set(waits))
        with rehearsal.running(at) as running:
            stage = Stage(running)
            plans = _rehearsed(context, steps, stage, findings)
        parts = [] if findings.blockers else _parts(title, steps, plans, stage)
    timing = _timing(parts, at, findings, waits=waits)
    rows = [
        {"number": number, "title": title, "environment": place, "tool": step.tool.name}
        for number, step in enumerate(steps, 1)
        for title, place in [_heading(step, plans[number - 1] if number <= len(plans) else None)]
    ]
    return releases.joined(title, parts, steps=plans, rows=rows, findings=findings, timing=timing)


def _heading(step: Step, plan: Plan | None) -> tuple[Text, str | None]:
    return (plan.title, plan.environment) if plan else (step.tool.title, None)


def _rehearsed(
    context: Context, steps: Sequence[Step], stage: Stage, findings: Findings
) -> list[Plan]:
    """Return the steps' plans, up to the first that is blocked."""
    plans: list[Plan] = []
    for number, step in enumerate(steps, 1):
        try:
            _check_order(step, steps[: number - 1])
            plans.append(made := plan_of(context, step.tool, step.args))
            _check_undo(made, plans[:-1])
            blockers = list(made.blockers)
        except DashwardenError as error:
            blockers = [error.text]
        if blockers:
            findings.blockers += [named(number, step.tool.title, each) for each in blockers]
            break
        if not made.objects:
            findings.notes.append(Text("Step {number} has nothing to change.", number=number))
        if made.executor == EXECUTOR and made.payload:
            stage.play(made)
    return plans


def named(number: int, title: Text | str, cause: Text) -> Text:
    return Text("Step {number} ({title}): {cause}", number=number, title=title, cause=cause)


def _check_order(step: Step, earlier: Sequence[Step]) -> None:
    """Commits and banners are made last, so no later step can see them."""
    names = [each.tool.name for each in earlier]
    if "commit_changes" in names and any(each.names == REF for each in step.tool.fields.values()):
        raise Refused(
            Text("A release makes its commit at the end, so no step after that one can use git.")
        )
    if step.tool.name == "end_maintenance" and any(
        each.tool.name == "start_maintenance" and _place(each) == _place(step) for each in earlier
    ):
        raise Refused(
            Text(
                "A release cannot take down a banner that it puts up. Give the banner an end "
                "instead."
            )
        )


def _place(step: Step) -> str:
    return str(step.args.plain()["environment"]).casefold()


def _check_undo(plan: Plan, earlier: list[Plan]) -> None:
    """The ledger links a part to one change that it undoes."""
    has_another = any(
        p.undoes and (p.environment, p.executor) == (plan.environment, plan.executor)
        for p in earlier
    )
    is_of_release = plan.undoes and ledger.get(plan.undoes).executor == ledger.RELEASE
    if is_of_release or (plan.undoes and has_another):
        raise Refused(
            Text(
                "A release can undo one change on each environment, and no other release of "
                "several parts."
            )
        )


def _parts(title: Text, steps: Sequence[Step], plans: list[Plan], stage: Stage) -> list[Part]:
    """Return one part for each environment's assets and records, and then banners and commits."""
    numbered = list(enumerate(plans, 1))
    played = [
        (number, each) for number, each in numbered if each.executor == EXECUTOR and each.payload
    ]
    parts = []
    for name in dict.fromkeys(each.environment or "" for _, each in played):
        own = {number: each for number, each in played if each.environment == name}
        target, undoes = Instance.of(name), next((p.undoes for p in own.values() if p.undoes), None)
        whole = planning.plan(
            title, stage.outcome(target), target, Choices(skip_broken_charts=True), undoes=undoes
        )
        parts.append(releases.part(whole, [*own]))
    others = [(number, each) for number, each in numbered if each.executor != EXECUTOR]
    others.sort(key=lambda pair: pair[1].environment is None)
    return parts + [releases.part(each, [n], steps[n - 1].args.plain()) for n, each in others]


def _timing(
    parts: list[Part], at: datetime | None, findings: Findings, *, waits: bool
) -> Timing | None:
    if not (at or waits):
        return None
    needed = [
        need
        for plan in (each.plan for each in parts if waits and each.plan.payload)
        if plan.executor == EXECUTOR and plan.environment
        for need in needs.of(Payload.model_validate(plan.payload), Instance.of(plan.environment))
    ]
    if waits:
        findings.notes.append(
            Text(
                "It runs once the warehouse has: {needs}. After {patience:duration} it gives up.",
                needs=some(map(needs.named, needed)) or Text("nothing new"),
                patience=Timing.PATIENCE,
            )
        )
    elif at:
        findings.notes.append(
            Text(
                "It runs on {time:exact_time}. If no console is up within {grace:duration} of "
                "that, it does not run.",
                time=at,
                grace=Timing.GRACE,
            )
        )
    findings.notes.append(
        Text(
            "What is approved now is what ships. If the target changes first, or the approver "
            "loses the right, nothing is changed."
        )
    )
    return Timing(at=at, needs=tuple(needed) if waits else None, language=language.get())
