"""Creating the roles that new dashboards and row-level rules name, where the target lacks them."""

from core.text import Text
from ops.kinds.datasets import RULES
from ops.kinds.subjects import is_role
from ops.live import Instance
from ops.objects import Access, Edit, State
from ops.plan import WayOut
from ops.planning.findings import Findings


def options(target: Instance) -> list[WayOut]:
    """Return what a blocker may offer. Without the security API, no role can be created."""
    return [WayOut("create_roles", True)] if target.inventory.is_open("role") else []


def created(state: State, target: Instance, findings: Findings) -> list[Edit]:
    """Return an edit for each. Members and permissions belong to one environment, and stay."""
    missing = sorted(filter(is_role, _named(state, target) - target.people.roles.keys()))
    if missing:
        target.required_rows("role")
        findings.warnings.append(
            Text(
                "These roles are created with no members: {roles}. Until you add people to them "
                "on {target}, they open no dashboard, and a row-level security rule that filters "
                "their members filters nobody.",
                roles=missing,
                target=target.name,
            )
        )
    empty = {"datasets": list[str](), "permissions": list[str]()}
    return [Edit(kind="role", name=name, before=None, after=empty) for name in missing]


def _named(state: State, target: Instance) -> set[str]:
    """What exists on the target keeps its own roles and rules, so only what is new counts."""
    new = [asset for asset in state.all() if not target.has(asset.kind, asset.uuid)]
    by_dashboards = {role for asset in new for role in state.access.get(asset.uuid, Access()).roles}
    return by_dashboards | {
        role
        for asset in new
        for name, rule in asset.content.get(RULES, {}).items()
        if name not in target.inventory.by_key("row_rule")
        for role in rule.get("roles", [])
    }
