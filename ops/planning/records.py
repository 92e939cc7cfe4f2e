"""What the edits of records mean for the assets in the same plan."""

from collections.abc import Sequence

from ops.assets import State
from ops.kinds.datasets import RULES
from ops.kinds.fields import stated
from ops.kinds.row_rules import FIELDS
from ops.live import Instance
from ops.records import Edit

NEW_ROLE = 0
"""Stands for the id of a role that the plan creates."""


def with_rules_edited(state: State, edits: Sequence[Edit], target: Instance) -> State:
    """A dataset's definition holds its rules, so it reads otherwise once they are edited."""
    edited = {e.name: e.after for e in edits if e.kind == "row_rule" and e.before and e.after}
    return state.updated(
        target.as_read(dataset.holding(dataset.content | {RULES: rules}))
        for dataset in state.all("dataset")
        for own in [dataset.content.get(RULES, {})]
        if edited.keys() & own.keys()
        for rules in [
            {name: stated(rule | edited.get(name, {}), FIELDS) for name, rule in own.items()}
        ]
    )


def expect_roles(edits: Sequence[Edit], target: Instance) -> None:
    """Let dashboards be planned with the roles that the edits create."""
    for edit in edits:
        if edit.kind == "role" and edit.before is None:
            target.people.roles[edit.name] = NEW_ROLE


def with_role_ids(state: State, target: Instance) -> State:
    """Return it with the ids that its roles have by now. A change may have created some."""
    access = dict(state.access)
    for uuid, each in access.items():
        roles = {name: target.people.roles.get(name, old) for name, old in each.roles.items()}
        access[uuid] = each.model_copy(update={"roles": roles})
    return State(assets=state.assets, access=access)
