"""Who can open each variant, and which rules filter its rows."""

from collections import defaultdict
from collections.abc import Collection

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
    template: Template,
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
        needs[role] |= _named_in_jinja(state.closure([each.dashboard]))
        if row := target.inventory.by_key("dashboard").get(each.dashboard):
            present = {r["name"] for r in row["roles"]}
            former = on_record[each.dashboard].variant.role if each.dashboard in on_record else None
            others = present - {former, role} if former else set()
            if present != {role, *others}:
                steps.append(SetRoles(each.dashboard, {role, *others}))
            if others:
                findings.warnings.append(
                    Text(
                        "“{name}” has been opened to other roles than its own, and stays so: "
                        "{roles}. Take them off it, unless they should see its numbers.",
                        name=row["name"],
                        roles=sorted(others),
                    )
                )
    if needs and not target.superset.switches.dashboard_roles:
        findings.blockers.append(
            Text(
                "DASHBOARD_RBAC is not known to be on at {target}, so a role would keep nobody "
                "out of a variant. Switch it on, or list the variants without roles.",
                target=target.name,
            )
        )
    outgrown = _outgrown(template, wanted, on_record, target)
    for role in sorted({*needs, *outgrown}):
        if role not in target.people.roles:
            new = {"datasets": sorted(needs[role]), "permissions": []}
            target.required_rows("role")
            steps.append(Edit(kind="role", name=role, before=None, after=new))
        elif needs[role] or outgrown[role]:
            steps += _adding("role", role, needs[role], {}, target, less=outgrown[role])
    return steps


def _named_in_jinja(state: State) -> set[str]:
    """A role on a dashboard opens its charts' data, but not a dataset that Jinja names."""
    named = {each.key for asset in state.all() for each in asset.mentions if each.is_in_jinja}
    return named & state.assets.keys()


def _outgrown(
    template: Template, wanted: list[Known], on_record: dict[str, Known], target: Instance
) -> defaultdict[str, set[str]]:
    """Return by role the datasets that it was granted for a place where it has no variant left."""
    present = {k: its for k, its in on_record.items() if target.has("dashboard", k)}
    staying = {its.variant.seat for its in (present | {k.dashboard: k for k in wanted}).values()}
    found = defaultdict[str, set[str]](set)
    for uuid, its in present.items():
        role = its.variant.role
        if role and its.variant.seat not in staying and role in target.people.roles:
            named = _named_in_jinja(target.read({uuid: "dashboard"}))
            found[role] |= named - template.state.assets.keys()
    return found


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


def _adding(
    kind: str,
    name: str,
    datasets: set[str],
    fields: Json,
    target: Instance,
    less: Collection[str] = (),
) -> list[Step]:
    [row] = [row for row in target.required_rows(kind).values() if row["name"] == name]
    present = target.record(kind, row) or {"datasets": []}
    held = {*present["datasets"]}.difference(less) | datasets
    edit = Edit.of(kind, row, present, fields | {"datasets": sorted(held)})
    return [] if edit.is_empty else [edit]
