"""Writes that were given up for lost: guarding against them, and telling one that has landed."""

from collections.abc import Sequence

from core.text import Text
from db.columns import Json
from ops.assets import Asset, Kind, Scope, State
from ops.changes import held
from ops.kinds import charts, datasets, texts
from ops.kinds.fields import without
from ops.live import Instance
from ops.plan import Plan
from ops.planning import readback
from ops.planning.payload import EXECUTOR, Payload
from ops.records import Edit, writing


def objections(payload: Payload, environment: str) -> list[Text]:
    """What a rollback that is held has left in place must stay while its lost write may land."""
    return [
        held.objection(change_id)
        for change_id, plan in held.plans(environment).items()
        for guards in _payloads([plan])
        if payload.remove.keys() & guards.touched.keys()
        or any(_takes_back(edit, guards) for edit in payload.edits)
    ]


def expected(before: State, later: Sequence[Plan]) -> State:
    """The snapshot, brought up to date with our later changes."""
    state = before
    for payload in _payloads(later):
        kept = state.only(state.assets.keys() - payload.remove.keys())
        state = State.of([*kept.all(), *payload.write.all()], kept.access | payload.write.access)
    return state


def not_redone(planned: Sequence[Edit], later: Sequence[Plan]) -> list[Edit]:
    """Return the edits of records that no later change of ours has edited too."""
    redone = {(edit.kind, edit.name) for payload in _payloads(later) for edit in payload.edits}
    return [edit for edit in planned if (edit.kind, edit.name) not in redone]


def landed(planned: Sequence[Edit], later: Sequence[Plan], target: Instance) -> list[Edit]:
    """Return the edits that are made after all, and not by a later change of ours."""
    edits = not_redone(planned, later)
    unmade = writing.pending(edits, target)
    return [edit for edit in edits if edit not in unmade]


def traces(
    payload: Payload, expected: State, present: State, target: Instance
) -> tuple[Scope, Scope]:
    """The assets that the plan's write has altered, and those that a person may as well have.

    Superset does not say who deleted an asset or gave it new owners.
    """
    ours: dict[str, Kind] = {}
    doubtful: dict[str, Kind] = {}
    for uuid, kind in readback.differing(present, expected, payload.touched).items():
        actual, planned = present.assets.get(uuid), payload.write.assets.get(uuid)
        if actual is None and planned is None:
            doubtful[uuid] = kind
        elif actual is None or planned is None or not _resembles(actual, planned):
            continue
        elif target.was_last_edited_by_us(kind, uuid):
            ours[uuid] = kind
        elif not readback.departures(present, payload.write.only([uuid]), {}) and (
            uuid in expected.assets and actual.satisfies(expected.assets[uuid])
        ):
            doubtful[uuid] = kind
    return ours, doubtful


def _resembles(actual: Asset, planned: Asset) -> bool:
    """Whether it is the planned asset, or one of the steps by which that is written."""
    found, wanted = _as_imported(actual), _as_imported(planned)
    if actual.kind == "chart":
        return without(found, "query_context") in (
            without(wanted, "query_context"),
            charts.as_imported(wanted),
        )
    if actual.kind == "dataset":
        return found in (wanted, datasets.placeholder(wanted))
    return found == wanted


def _as_imported(asset: Asset) -> Json:
    """Less what an import leaves to later requests."""
    content = texts.visited(
        asset.bare().content, lambda found: None if found.is_link else found.key
    )
    return without(content, "slug", "published", *datasets.JSON_FIELDS)


def _payloads(plans: Sequence[Plan]) -> list[Payload]:
    return [Payload.model_validate(plan.payload) for plan in plans if plan.executor == EXECUTOR]


def _takes_back(edit: Edit, guards: Payload) -> bool:
    """Whether it alters a rule or deletes a role of theirs, or has a user leave a role again."""
    if edit.kind == "row_rule" and edit.name in guards.seen_rules:
        return True
    old, new = edit.step("roles")
    return any(
        edit.kind == "row_rule" or edit.after is None or ({*old} - {*new}) & {*own.step("roles")[1]}
        for own in guards.edits
        if own.kind == edit.kind != "report" and own.names & edit.names
    )
