"""Who can open each variant, and which rules filter its rows."""

from collections import defaultdict

from core.text import Text
from db.columns import Json
from ops.kinds import row_rules
from ops.kinds.datasets import RULES
from ops.kinds.fields import filled
from ops.live import Instance
from ops.objects import Edit, State
from ops.planning import Findings
from ops.planning.records import NEW_ROLE
from ops.planning.steps import SetRoles, Step
from ops.variants.deriving import Template
from ops.variants.known import Known, Variant


def first_roles(variant: Variant, template: Template) -> dict[str, int]:
    """Return the roles with which its dashboard is created."""
    return (
        {variant.role: NEW_ROLE}
        if variant.role
        else template.state.access[template.dashboard.uuid].roles
    )


def roles(
    state: State,
    wanted: list[Known],
    on_record: dict[str, Known],
    target: Instance,
    findings: Findings,
) -> list[Step]:
    """Return the steps that give each variant to its role, which is created if there is none."""
    steps: list[Step] = []
    needs: dict[str, set[str]] = defaultdict(set)
    for each, role in ((each, role) for each in wanted if (role := each.variant.role)):
        # A role on a dashboard opens its charts' data, but not a dataset that Jinja names.
        its = state.closure([each.dashboard])
        named = {m.key for asset in its.all() for m in asset.mentions if m.is_in_jinja}
        needs[role] |= named & its.assets.keys()
        if target.has("dashboard", each.dashboard):
            present = {
                r["name"] for r in target.inventory.by_key("dashboard")[each.dashboard]["roles"]
            }
            if role not in present:
                former = (
                    on_record[each.dashboard].variant.role if each.dashboard in on_record else None
                )
                steps.append(
                    SetRoles(each.dashboard, (present - {former} if former else set()) | {role})
                )
    if needs and not target.superset.switches.dashboard_roles:
        findings.blockers.append(
            Text(
                "DASHBOARD_RBAC is not known to be on at {target}, so a role would keep nobody "
                "out of a variant. Switch it on, or list the variants without roles.",
                target=target.name,
            )
        )
    for role, datasets in needs.items():
        if role not in target.people.roles:
            new = {"datasets": sorted(datasets), "permissions": []}
            target.required_rows("role")
            steps.append(Edit(kind="role", name=role, before=None, after=new))
        elif datasets:
            steps += _adding("role", role, datasets, {}, target)
    return steps


def rules(state: State, target: Instance) -> list[Step]:
    """Return the edits that bring the template's rules to the datasets which exist already.

    A new dataset arrives with its own. A rule that the template has lost stays, as that is safe.
    """
    wanted: dict[str, Json] = {}
    filtered: dict[str, set[str]] = defaultdict(set)
    for dataset in (each for each in state.all("dataset") if target.has("dataset", each.uuid)):
        for name, written in target.superset.as_written(dataset).content.get(RULES, {}).items():
            wanted[name] = filled(written, row_rules.FIELDS)
            filtered[name].add(dataset.uuid)
    steps: list[Step] = []
    for name, rule in wanted.items():
        if name in target.inventory.by_key("row_rule"):
            steps += _adding("row_rule", name, filtered[name], rule, target)
        else:
            new = rule | {"datasets": sorted(filtered[name])}
            steps.append(Edit(kind="row_rule", name=name, before=None, after=new))
    return steps


def _adding(kind: str, name: str, datasets: set[str], fields: Json, target: Instance) -> list[Step]:
    [row] = [row for row in target.required_rows(kind).values() if row["name"] == name]
    present = target.record(kind, row) or {"datasets": []}
    edit = Edit.of(
        kind, row, present, fields | {"datasets": sorted({*present["datasets"], *datasets})}
    )
    return [] if edit.is_empty else [edit]
