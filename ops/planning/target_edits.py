"""What a plan says of the target's own edits: which are kept, which are lost, and which clash."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from itertools import pairwise

from core.errors import DashwardenError
from core.names import some
from core.text import Text, as_data
from db.columns import Json
from db.models import AssetVersion
from ops import mirror
from ops.kinds import ASSETS
from ops.merging import ABSENT, UNKNOWN, Address, Fields
from ops.mirror.versions import asset_of
from ops.plan import Blocker, FieldChange, ObjectChange, WayOut
from ops.planning.decisions import Decision
from ops.planning.desired import Desired
from ops.planning.findings import Findings
from ops.planning.merging import Merged

LastEdit = tuple[str | None, datetime | None]
"""Who, and when."""

LONGEST_VALUE = 120


def findings(
    merged: Merged, desired: Desired, target: str, origin_uuid: Callable[[str], str]
) -> Findings:
    told = [each for each in merged.decisions if _is_the_targets_business(each)]
    at_stake = [each for each in told if each.use in (None, "source")]
    theirs = _last_edits(target, {each: each.uuid for each in at_stake})
    clashing = {
        d: origin_uuid(d.uuid) for d in at_stake if d.difference.changed_on != "target" or not d.use
    }
    ours = _sources_last_edits(desired, clashing)
    found = Findings(edits=[_row(d, ours.get(d), theirs.get(d)) for d in told])
    found.blockers += [_conflict(d, ours[d], theirs[d], target) for d in told if d.use is None]
    partly_kept = {d.uuid for d in told if d.use in ("target", "both")}
    lost = [
        f"{d.name} ({d.path})" if d.uuid in partly_kept else d.name
        for d in told
        if d.use == "source" and d.versions.was_promoted and d.versions.target
    ]
    if lost:
        found.warnings.append(
            Text(
                "{names:This was|These were} edited on {target} since the last migration, and "
                "those edits will be lost: {names}.",
                target=target,
                names=some(lost),
            )
        )
    if deleted := [d.name for d in told if d.use == "target" and not d.versions.target]:
        found.warnings.append(
            Text(
                "{names:This was|These were} deleted on {target}, and {names:stays|stay} so: "
                "{names}. To bring one back, take the source's side for it under “Choose by "
                "field”.",
                target=target,
                names=some(deleted),
            )
        )
    if merged.unbased:
        found.notes.append(
            Text(
                "No earlier migration of {names:this|these} is on record, so it is not known "
                "which side has changed {names:it|them}: {names}.",
                names=some(each.name for each in merged.unbased),
            )
        )
    if left := [f"{d.name}: {d.path}" for d in merged.decisions if _is_left_out(d)]:
        found.notes.append(Text("These changes are left for later: {fields}.", fields=some(left)))
    return found


def settled(decisions: list[Decision]) -> list[ObjectChange]:
    """Return the conflicts that are decided for the target. That takes no write, but it lasts."""
    return [
        ObjectChange(
            action="change",
            kind=each.versions.source.kind,
            uuid=each.uuid,
            name=each.name,
            fields=[FieldChange(path=each.path, old=each.shown("target"), new=Text("stays"))],
        )
        for each in decisions
        if each.use == "target" and each.difference.changed_on == "both" and each.versions.target
    ]


def _is_the_targets_business(decision: Decision) -> bool:
    """A plain overwrite of what was never promoted is told as any change is."""
    if decision.use == "source" and not (decision.is_chosen or decision.versions.was_promoted):
        return False
    return decision.use is None or decision.difference.changed_on != "source"


def _is_left_out(decision: Decision) -> bool:
    return decision.use == "target" and decision.difference.changed_on == "source"


def _row(decision: Decision, ours: LastEdit | None, theirs: LastEdit | None) -> Json:
    row = {
        "kind": decision.versions.source.kind,
        "name": decision.name,
        "uuid": decision.uuid,
        "path": decision.path,
        **{side: as_data(decision.shown(side)) for side in ("base", "source", "target")},
        "use": decision.use or "conflict",
    }
    for side, edit in (("source", ours), ("target", theirs)):
        row[f"{side}_by"], row[f"{side}_at"] = edit or (None, None)
    return row


def _conflict(decision: Decision, ours: LastEdit, theirs: LastEdit, target: str) -> Blocker:
    base, source, own = (_short(decision, side) for side in ("base", "source", "target"))
    reason = Text(
        "Conflict in {path} of the {kind} “{name}”. It was: {base}. The source has: {source} "
        "({ours}). {target} has: {own} ({theirs}).",
        path=decision.path,
        kind=ASSETS[decision.versions.source.kind].title,
        name=decision.name,
        base=base,
        source=source,
        ours=_signature(ours),
        target=target,
        own=own,
        theirs=_signature(theirs),
    )
    if decision.breaks:
        rest = Text(
            "One side has removed it, and these need it: {names}.", names=some(decision.breaks)
        )
        reason = Text("{first} {rest}", first=reason, rest=rest)
    elif decision.difference.base is UNKNOWN:
        rest = Text("No common earlier version is known, so each difference is a conflict.")
        reason = Text("{first} {rest}", first=reason, rest=rest)
    is_unique = list(decision.versions.names.values()).count(decision.name) <= 1
    about = {
        "kind": decision.versions.source.kind,
        "name": decision.name if is_unique else decision.uuid,
        "path": decision.path,
    }
    return Blocker(
        reason, *(WayOut("fields", about | {"use": use}) for use in ("source", "target"))
    )


def _short(decision: Decision, side: str) -> Text | str:
    value = decision.shown(side)
    if value is None or isinstance(value, Text):
        return value or Text("nothing")
    text = " ".join(str(value).split())
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"


def _signature(edit: LastEdit) -> Text:
    who, at = edit
    if at is None:
        return Text("it is not known who changed it, or when")
    if who is None:
        return Text("changed on {time:time}, it is not known by whom", time=at)
    return Text("changed by {who} on {time:time}", who=who, time=at)


def _sources_last_edits(
    desired: Desired, uuids: Mapping[Decision, str]
) -> dict[Decision, LastEdit]:
    if desired.promotion and (last_edit := desired.promotion.last_edit):
        return {decision: last_edit(uuid) for decision, uuid in uuids.items()}
    return _last_edits(desired.origin.environment if desired.origin else None, uuids)


def _last_edits(environment: str | None, uuids: Mapping[Decision, str]) -> dict[Decision, LastEdit]:
    """Ask the mirror, as Superset's own "modified by" can be somebody who only looked."""
    history: Mapping[str, list[AssetVersion]] = {}
    if environment and uuids:
        with suppress(DashwardenError), mirror.looking(environment) as view:
            view.refresh(set(uuids.values()))
            history = view.versions(set(uuids.values()))
    return {
        decision: _last_to_change(history.get(uuid, []), decision.difference.address)
        for decision, uuid in uuids.items()
    }


def _last_to_change(versions: list[AssetVersion], address: Address) -> LastEdit:
    """Where no version shows that the field changed, it is the asset's last edit."""
    values = [Fields(asset).get(address) if (asset := asset_of(v)) else ABSENT for v in versions]
    changing = [
        v for v, (old, new) in zip(versions[1:], pairwise(values), strict=True) if old != new
    ]
    return next(((v.author, v.at) for v in reversed(changing or versions)), (None, None))
