"""What the edits of records mean for the assets in the same plan."""

from collections.abc import Sequence

from ops.kinds.datasets import RULES
from ops.kinds.fields import without
from ops.live import Instance
from ops.objects import Edit, State

NEW_ROLE = 0
"""Stands for the id of a role that the plan creates."""


def without_edited_rules(state: State, edits: Sequence[Edit], target: Instance) -> State:
    """A dataset's definition holds its rules. Where edits change those, it leaves them unsaid."""
    rules = [edit for edit in edits if edit.kind == "row_rule"]
    return state.updated(
        dataset.holding(without(dataset.content, RULES))
        for dataset in state.all("dataset")
        if target.has("dataset", dataset.uuid)
        and any(
            edit.name in dataset.content.get(RULES, {}) or dataset.uuid in edit.step("datasets")[1]
            for edit in rules
        )
    )


def expect_roles(edits: Sequence[Edit], target: Instance) -> None:
    """Let dashboards be planned with the roles that the edits create or rename."""
    for edit in edits:
        if edit.kind == "role" and edit.before is None:
            target.people.roles[edit.name] = NEW_ROLE
        elif edit.kind == "role" and "name" in edit.changed and edit.name in target.people.roles:
            target.people.roles[(edit.after or {})["name"]] = target.people.roles[edit.name]


def with_role_ids(state: State, target: Instance) -> State:
    """Return it with the ids that its roles have by now. A change may have created some."""
    access = dict(state.access)
    for uuid, each in access.items():
        roles = {name: target.people.roles.get(name, old) for name, old in each.roles.items()}
        access[uuid] = each.model_copy(update={"roles": roles})
    return State(assets=state.assets, access=access)
