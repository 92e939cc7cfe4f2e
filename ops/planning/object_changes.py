"""A payload as a plan lists it: each object that changes, with its fields."""

from collections.abc import Sequence
from typing import Any

from core.text import Text
from ops.changes.payload import Payload
from ops.live import Instance, wording
from ops.memos import Memo
from ops.objects import Access, Asset, State, diff
from ops.plan import Action, FieldChange, ObjectChange
from ops.planning import row_rules
from ops.planning.steps import Put, Rename, Step, of_kind


def of(
    payload: Payload, present: State, steps: Sequence[Step], target: Instance
) -> list[ObjectChange]:
    write, removed = payload.write, present.only(payload.remove)
    names = present.names | write.names
    names |= {
        uuid: target.inventory.by_key(kind)[uuid]["name"]
        for asset in write.all()
        for uuid, kind in asset.dependencies.items()
        if uuid not in names and target.has(kind, uuid)
    }
    templates = {step.asset.uuid: step.like for step in of_kind(Put, steps)}
    changes = []
    for asset in write.all():
        old = present.assets.get(asset.uuid)
        fields = diff.unmet(old, asset, names) if old else diff.of_new(asset, names)
        fields += diff.of_access(present.access.get(asset.uuid, Access()), write.access[asset.uuid])
        for rename in of_kind(Rename, steps):
            fields = _as_one(fields, rename)
        change = _object("change" if old else "create", asset, fields)
        changes.append(change.model_copy(update={"like": templates.get(asset.uuid)}))
    created = write.only(write.assets.keys() - present.assets.keys())
    edited = {edit.name for edit in payload.edits if edit.kind == "row_rule" and not edit.before}
    rules = row_rules.objects(created, removed, payload.remove_rules, target)
    return [
        *joined(changes, [_of_pin(memo) for memo in payload.memos if memo.kind == "pin"]),
        *(_object("remove", asset, []) for asset in removed.all()),
        *(rule for rule in rules if rule.name not in edited),
        *(_of_watch(memo, target) for memo in payload.memos if memo.kind == "watch"),
        *(wording.as_change(edit, target, names) for edit in payload.edits),
    ]


def joined(changes: list[ObjectChange], more: list[ObjectChange]) -> list[ObjectChange]:
    """Return them with further changes of assets, so that each asset is listed once."""
    found = list(changes)
    for change in more:
        at = next((at for at, each in enumerate(found) if each.uuid == change.uuid), None)
        if at is None:
            found.append(change)
        else:
            found[at] = found[at].model_copy(update={"fields": found[at].fields + change.fields})
    return found


def _of_pin(memo: Memo) -> ObjectChange:
    pin = memo.after or memo.before or {}
    pinned, shared = Text("pinned"), Text("shared")
    old, new = (shared, pinned) if memo.after else (pinned, shared)
    field = FieldChange(path=f"pins.{pin['path']}", old=old, new=new)
    return ObjectChange(
        action="change", kind=pin["kind"], uuid=pin["uuid"], name=pin["name"], fields=[field]
    )


def _of_watch(memo: Memo, target: Instance) -> ObjectChange:
    old, new = ((side or {}).get("in_words", {}) for side in (memo.before, memo.after))

    def shown(value: Any) -> Any:
        return str(Text.load(value)) if isinstance(value, dict) else value

    # Two addresses of one service read alike.
    has_moved = {
        "notify": (memo.before or {}).get("notify", []) != (memo.after or {}).get("notify", [])
    }
    fields = [
        FieldChange(path=key, old=shown(old.get(key)), new=shown(new.get(key)))
        for key in old | new
        if has_moved.get(key, old.get(key) != new.get(key))
    ]
    action: Action = "change" if old and new else "create" if new else "remove"
    return ObjectChange(action=action, kind="watch", uuid=memo.key, name=target.name, fields=fields)


def _as_one(fields: list[FieldChange], rename: Rename) -> list[FieldChange]:
    """A comparison sees one member go and another come."""
    pair = {f"{rename.part}.{rename.old}", f"{rename.part}.{rename.new}"}
    if not pair <= {field.path for field in fields}:
        return fields
    renamed = FieldChange(path=rename.part, old=rename.old, new=rename.new)
    return [renamed, *(field for field in fields if field.path not in pair)]


def _object(action: Action, asset: Asset, fields: list[FieldChange]) -> ObjectChange:
    return ObjectChange(
        action=action, kind=asset.kind, uuid=asset.uuid, name=asset.name, fields=fields
    )
