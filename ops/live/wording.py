"""Records and their edits as people read them: with names in place of ids."""

from collections.abc import Mapping
from typing import Any

from core.text import Text
from db.columns import Json
from ops.kinds.fields import stated
from ops.live import Instance
from ops.objects import Edit, diff
from ops.plan import Action, FieldChange, ObjectChange

LONG_SETS = ("datasets", "permissions")
"""A plan shows what these lose and gain, and not all that they hold."""
ASSET_FIELDS = {"datasets": "dataset", "chart": "chart", "dashboard": "dashboard"}


def readable(record: Json, target: Instance, names: Mapping[str, str] | None = None) -> Json:
    """Return the record with names for ids. `names` is for assets that the target lacks."""

    def name_of(field: str, value: Any) -> Any:
        if field == "owners":
            return target.people.name_of(value) or f"#{value}"
        if field == "recipients":
            return ", ".join(text for key, text in value.items() if key != "type" and text)
        if field in ASSET_FIELDS and value:
            row = target.inventory.by_key(ASSET_FIELDS[field]).get(value)
            return row["name"] if row else (names or {}).get(value, value)
        return value

    return {
        field: sorted(name_of(field, each) for each in value)
        if isinstance(value, list)
        else name_of(field, value)
        for field, value in record.items()
    }


def as_change(edit: Edit, target: Instance, names: Mapping[str, str]) -> ObjectChange:
    action: Action = "create" if edit.before is None else "change"
    old, new = (readable(side or {}, target, names) for side in edit.sides)
    if edit.before is None:
        new = stated(new, {key: None for key in new if key != "name"})
    fields = [
        change
        for key in new
        if key in edit.changed
        for change in (
            [_of_set(key, old.get(key, []), new[key])]
            if isinstance(new[key], list)
            else diff.of_fields({key: old.get(key)}, {key: new[key]})
        )
    ]
    return ObjectChange(
        action="remove" if edit.after is None else action,
        kind=edit.kind,
        uuid=edit.name,
        name=edit.name,
        fields=fields,
    )


def _of_set(field: str, old: list[str], new: list[str]) -> FieldChange:
    if field in LONG_SETS and (kept := len(set(old) & set(new))) > 3:
        same = Text("{count:#} unchanged", count=kept)
        lost, gained = (
            [n for n in one if n not in other] for one, other in [(old, new), (new, old)]
        )
        return FieldChange(path=field, old=_listed([*lost, same]), new=_listed([*gained, same]))
    return FieldChange(path=field, old=", ".join(old) or None, new=", ".join(new) or None)


def _listed(names: list[Text | str]) -> Text:
    return Text("{text}", text=names)
