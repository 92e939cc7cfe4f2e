"""Our own edits of row-level security rules, which alter a dataset without writing it."""

from datetime import datetime, timedelta

from db.columns import Json
from db.models import AssetVersion, Change, ChangeState, Mirror
from ops.changes import ledger
from ops.changes.payload import EXECUTOR, Payload
from ops.kinds import row_rules
from ops.kinds.datasets import RULES
from ops.kinds.fields import stated, without
from ops.mirror import versions
from ops.mirror.versions import Origin
from ops.objects import Access, Asset, Edit

MARGIN = timedelta(seconds=1)
"""A dataset that a change has written counts as read at the very moment when the change ended."""


def origin(
    mirror: Mirror,
    environment: str,
    version: AssetVersion,
    after: datetime,
    asset: Asset,
    access: Access,
) -> Origin | None:
    """Return our last change, if those since `after` explain all that became of the version."""
    old, new = (version.content or {}).get(RULES, {}), asset.content.get(RULES, {})
    with_old_rules = asset.holding(asset.content | {RULES: old})
    if old == new or not versions.holds(version, with_old_rules, access):
        return None
    edits = _edits(mirror, environment, after)
    makers = [
        next((c for c, edit in edits if _explains(edit, name, old.get(name), new.get(name))), None)
        for name in old.keys() | new.keys()
        if old.get(name) != new.get(name)
    ]
    if None in makers:
        return None
    return versions.origin_of(max(filter(None, makers), key=lambda change: change.updated_at))


def _edits(mirror: Mirror, environment: str, after: datetime) -> list[tuple[Change, Edit]]:
    """Newest first. A person's own mirror tells of that person's changes alone."""
    changes = ledger.written_since(environment, after - MARGIN) + ledger.being_applied(environment)
    is_shared = mirror.id == mirror.server
    return [
        (change, edit)
        for change in reversed(changes)
        if change.executor == EXECUTOR and change.state is not ChangeState.ROLLED_BACK
        if is_shared or mirror.id.startswith(f"{mirror.server}/{change.requester}/")
        for edit in Payload.model_validate(ledger.plan_of(change).payload).edits
    ]


def _explains(edit: Edit, name: str, old: Json | None, new: Json | None) -> bool:
    if edit.kind == "role" and old and new:  # A rule lists its roles by name.
        moved = set(old.get("roles", ())) ^ set(new.get("roles", ()))
        return moved <= edit.names and without(old, "roles") == without(new, "roles")
    if edit.kind != "row_rule" or name not in edit.names:
        return False
    if new is None:
        return edit.after is None or bool(edit.changed & {"name", "datasets"})
    expected = stated((old or new) | (edit.after or {}), row_rules.FIELDS)
    return edit.after is not None and expected == new
