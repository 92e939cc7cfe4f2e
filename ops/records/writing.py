"""Making edits, reading them back, and finding the way back from them."""

from collections.abc import Sequence

from core.text import Text
from db.columns import Json
from ops.kinds import SPECS
from ops.live import Instance
from ops.records.edit import Edit
from ops.records.stores import store_of


def present(edit: Edit, target: Instance) -> Json | None:
    store = store_of(edit.kind, target)
    row = store.row_of(edit)
    return row and store.read(row)


def pending(edits: Sequence[Edit], target: Instance) -> list[Edit]:
    """Those that are not made."""
    return [edit for edit in edits if not edit.is_made_in(present(edit, target))]


def opposite(edits: Sequence[Edit]) -> list[Edit]:
    return [edit.reversed() for edit in reversed(edits)]


def can_precede_assets(edits: Sequence[Edit], target: Instance) -> list[Edit]:
    """Deletions wait, so that a rule outlasts the grant that it narrows, and a role its dashboard.

    So does an edit that names a dataset which is yet to be created.
    """
    return [
        edit
        for edit in edits
        if edit.after is not None
        and all(target.has("dataset", uuid) for uuid in edit.after.get("datasets", []))
    ]


def write(edits: Sequence[Edit], target: Instance) -> None:
    """In their order, but deletions last. Those that are made already are passed over."""
    for edit in sorted(edits, key=lambda edit: edit.after is None):
        store = store_of(edit.kind, target)
        row = store.row_of(edit)
        now = row and store.read(row)
        if edit.is_made_in(now):
            continue
        if row and now and edit.after is None:
            store.delete(row)
        elif row and now and edit.after:
            store.update(row, {k: v for k, v in edit.after.items() if now[k] != v}, now)
        elif edit.before is None and edit.after:
            store.create(edit.name, edit.after)


def departures(edits: Sequence[Edit], target: Instance) -> list[Text]:
    found = []
    for edit in edits:
        now, about = present(edit, target), {"kind": SPECS[edit.kind].title, "name": edit.name}
        if edit.is_made_in(now):
            continue
        if now is None:
            found.append(Text("The {kind} “{name}” is missing.", **about))
        elif edit.after is None:
            found.append(Text("The {kind} “{name}” is still there.", **about))
        else:
            fields = [key for key, value in edit.after.items() if now[key] != value]
            found.append(
                Text(
                    "The {kind} “{name}” is not as it should be in: {fields}.",
                    fields=fields,
                    **about,
                )
            )
    return found


def taken_back(edits: Sequence[Edit], target: Instance) -> tuple[list[Edit], list[str]]:
    """The way back from how they are now, and the names of those that would lose a later edit."""
    found = [(edit, present(edit, target)) for edit in reversed(edits)]
    ways = [edit.taken_back_from(now) for edit, now in found]
    return (
        [way for way in ways if not way.is_empty],
        [edit.name for edit, now in found if now and edit.is_overwritten_in(now)],
    )
