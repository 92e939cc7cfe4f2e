"""Telling a write of ours that landed after its rollback from what people have done since."""

from collections.abc import Sequence

from db.columns import Json
from ops.assets import Asset, Kind, Scope, State
from ops.kinds import charts, datasets, texts
from ops.kinds.fields import without
from ops.live import Instance
from ops.plan import Plan
from ops.planning import readback
from ops.planning.payload import EXECUTOR, Payload
from ops.records import Edit, writing


def expected(before: State, later: Sequence[Plan]) -> State:
    """The snapshot, brought up to date with our later changes."""
    state = before
    for payload in (Payload.model_validate(p.payload) for p in later if p.executor == EXECUTOR):
        kept = state.only(state.assets.keys() - payload.remove.keys())
        state = State.of([*kept.all(), *payload.write.all()], kept.access | payload.write.access)
    return state


def edits(planned: Sequence[Edit], later: Sequence[Plan], target: Instance) -> list[Edit]:
    """Those that are made after all, and not because a later change of ours made them."""
    payloads = [Payload.model_validate(p.payload) for p in later if p.executor == EXECUTOR]
    redone = {(edit.kind, edit.name) for payload in payloads for edit in payload.edits}
    unmade = writing.pending(planned, target)
    return [e for e in planned if (e.kind, e.name) not in redone and e not in unmade]


def traces(
    payload: Payload, expected: State, present: State, target: Instance
) -> tuple[Scope, Scope]:
    """The assets that the plan's write has altered, and those that a person may as well have.

    Superset does not say who deleted an asset or gave it new owners.
    """
    ours: dict[str, Kind] = {}
    doubtful: dict[str, Kind] = {}
    for uuid, kind in payload.touched.items():
        gone = {} if uuid in expected.assets else {uuid: kind}
        if not readback.departures(present, expected.only([uuid]), gone):
            continue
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
    return without(content, "slug", *datasets.JSON_FIELDS)
