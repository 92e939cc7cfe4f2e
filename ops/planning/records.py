"""Edits to what is no asset, and changes together with some: a row-level rule, or an alert."""

from collections.abc import Sequence
from functools import partial

from pydantic import BaseModel

from core.text import Text
from db.columns import Json
from ops.assets import State, diff
from ops.kinds import SPECS, row_rules
from ops.kinds.datasets import RULES
from ops.live import Instance, journal
from ops.plan import ObjectChange


class Edit(BaseModel):
    kind: str
    id: int
    name: str
    before: Json
    after: Json
    """Both have the same fields, as Superset's API calls them."""

    @property
    def path(self) -> str:
        return f"{SPECS[self.kind].resource}/{self.id}"

    def reversed(self) -> "Edit":
        return self.model_copy(update={"before": self.after, "after": self.before})


def present(edit: Edit, target: Instance) -> Json | None:
    """The edit's fields as they are now. None if the object is gone."""
    shown = target.optional(edit.path)
    return shown and {key: shown["result"].get(key) for key in edit.after}


def pending(edits: Sequence[Edit], target: Instance) -> list[Edit]:
    """Those that are not made."""
    return [edit for edit in edits if present(edit, target) != edit.after]


def write(edits: Sequence[Edit], target: Instance) -> None:
    for edit in edits:
        shown = (target.optional(edit.path) or {}).get("result")
        if not (differing := [k for k, value in edit.after.items() if shown and shown[k] != value]):
            continue  # It is made, or the read-back reports that the object is gone.
        assert shown
        body = edit.after | (row_rules.extended(shown, set()) if edit.kind == "row_rule" else {})
        request = partial(target.superset.put, edit.path, json=body)
        journal.send(target, request, edit.path, differing[0])
        target.inventory.forget(edit.kind)


def departures(edits: Sequence[Edit], target: Instance) -> list[Text]:
    return [
        Text(
            "The {kind} “{name}” is not as it should be in: {fields}.",
            kind=SPECS[edit.kind].title,
            name=edit.name,
            fields=list(edit.after),
        )
        for edit in pending(edits, target)
    ]


def taken_back(edits: Sequence[Edit], target: Instance) -> tuple[list[Edit], list[str]]:
    """The way back from how they are now, and the names of those that were edited since."""
    found = [(edit, now) for edit in edits if (now := present(edit, target))]
    return (
        [e.reversed().model_copy(update={"before": now}) for e, now in found if now != e.before],
        [edit.name for edit, now in found if now not in (edit.before, edit.after)],
    )


def objects(edits: Sequence[Edit]) -> list[ObjectChange]:
    return [
        ObjectChange(
            action="change",
            kind=edit.kind,
            uuid=edit.name,
            name=edit.name,
            fields=diff.of_fields(edit.before, edit.after),
        )
        for edit in edits
    ]


def with_rules_edited(state: State, edits: Sequence[Edit], target: Instance) -> State:
    """A dataset's definition holds its rules, so it reads otherwise once they are edited."""
    edited = {edit.name: edit.after for edit in edits if edit.kind == "row_rule"}
    return state.updated(
        target.as_read(dataset.holding(dataset.content | {RULES: rules}))
        for dataset in state.all("dataset")
        for own in [dataset.content.get(RULES, {})]
        if edited.keys() & own.keys()
        for rules in [{name: rule | edited.get(name, {}) for name, rule in own.items()}]
    )
