"""Telling a write of ours that landed after its rollback from what people have done since."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from pydantic import BaseModel

from db.columns import Json
from ops.changes.payload import Payload
from ops.changes.watches import LostWrite
from ops.execution import readback
from ops.kinds import charts, datasets, texts
from ops.kinds.fields import without
from ops.live import Instance
from ops.objects import Asset, Edit, Kind, State, Transition
from ops.objects.edit import SETS
from ops.superset.resources import is_witness_of


class Sight(BaseModel):
    """All that a change touches, at one look."""

    assets: State
    records: list[Json | None]
    """One for each of its edits."""
    edited: list[str] = []
    """The assets that people have edited during the watch."""

    @classmethod
    def now(cls, payload: Payload, target: Instance) -> "Sight":
        assets = readback.look(payload.touched, target)
        return cls(assets=assets, records=[target.record_of(e) for e in payload.edits])

    def after(self, later: Iterable[Payload], edits: Sequence[Edit]) -> "Sight":
        """Return it as our later changes have left it. `edits` are those of the watched one."""
        state, records = self.assets, list(self.records)
        for payload in later:
            kept = state.only(state.assets.keys() - payload.remove.keys())
            state = State.of(
                [*kept.all(), *payload.write.all()], kept.access | payload.write.access
            )
            for index, own in enumerate(edits):
                for edit in filter(own.is_of_same_record, payload.edits):
                    known = defaultdict(list, records[index] or {})
                    records[index] = edit.after and dict(known) | edit.onto(known)
        return self.model_copy(update={"assets": state, "records": records})


class Traces:
    """What has moved between two looks, sorted by who moved it.

    Superset tells who last saved an asset, but not who deleted one or changed a set. So those
    count as ours only for the very object to which a lost write was sent.
    """

    def __init__(self, change: Transition, lost: Sequence[LostWrite], target: Instance) -> None:
        self._lost = lost
        self._target = target
        is_of_rollback = any(write.is_of_rollback for write in lost)
        self._sent = [change, change.opposite()] if is_of_rollback else [change]

    def of_assets(self, seen: State, present: State) -> tuple[dict[str, Kind], dict[str, Kind]]:
        """Return the assets that a lost write has altered, and those that it may have."""
        touched = self._sent[0].new.scope | dict(self._sent[0].removed)
        ours: dict[str, Kind] = {}
        doubtful: dict[str, Kind] = {}
        deleted = self._deleted(seen, present)
        saved_by_us = cache(self._target.superset.activity.last_edited_by_us)
        for uuid, kind in readback.differing(present, seen, touched).items():
            was, now = seen.assets.get(uuid), present.assets.get(uuid)
            if uuid in deleted or (was and now and deleted & was.dependencies.keys()):
                ours[uuid] = kind
            elif now is None:
                continue
            elif was and now.unpublished().satisfies(was.unpublished()):
                is_ours = self._was_sent_to(now) and self._has_our_access(now, seen, present)
                ours |= {uuid: kind} if is_ours or self._made_us_owner(now, seen, present) else {}
            # An import also creates what its stubs stand for, so anything new may be its work.
            elif was is None or self._looks_sent(was, now) or self._has_part_of_it(was, now):
                if self._target.inventory.id_of(kind, uuid) in saved_by_us(kind):
                    ours[uuid] = kind
                elif any(write.kind == kind for write in self._lost):
                    doubtful[uuid] = kind
        return ours, doubtful

    def without_ours(self, seen: State, present: State) -> State:
        """Return the assets as they were seen, with the edits since that no lost write made."""
        pairs = [(was, present.assets[was.uuid]) for was in seen.only(present.assets).all()]
        deleted = self._deleted(seen, present)
        edited = [(was, now) for was, now in pairs if not self._looks_sent(was, now)]
        return seen.updated(
            self._reclaimed(was, now.regaining(deleted, was) if deleted else now)
            for was, now in edited
        )

    def of_records(self, seen: Sight, present: Sight) -> list[Edit]:
        """Return the edits that take back what a lost write has done to records."""
        found, gone = [], self.deleted_roles(seen, present)
        for edit, was, now in zip(self._sent[0].edits, seen.records, present.records, strict=True):
            sent = [edit, edit.reversed()][: len(self._sent)] if self._was_editing(edit) else []
            ways = [*(_way_back(each, was, now) for each in sent), _rejoining(edit, was, now, gone)]
            found += [*filter(None, ways)][:1]
        return found

    def deleted_roles(self, seen: Sight, present: Sight) -> set[str]:
        """Return the roles that a lost write has deleted, and so taken from all that had them.

        It can hit one that a retry has made, since SQLite gives a deleted row's id out again.
        """
        records = zip(self._sent[0].edits, seen.records, present.records, strict=True)
        return {
            edit.name
            for edit, was, now in records
            if edit.kind == "role" and was and not now and self._was_editing(edit)
        }

    def _deleted(self, seen: State, present: State) -> set[str]:
        """Return the assets that a lost write has deleted. Others have lost them with that."""
        gone = seen.only(seen.assets.keys() - present.assets.keys())
        return {uuid for uuid, kind in gone.scope.items() if self._was_deleting(uuid, kind)}

    def _made_us_owner(self, asset: Asset, seen: State, present: State) -> bool:
        """An import makes our account an owner of all in it, even where it alters nothing else."""
        was, now = (side.access[asset.uuid].essence()["owners"] for side in (seen, present))
        is_of_its_kind = any(write.kind == asset.kind for write in self._lost)
        return is_of_its_kind and self._target.superset.user_id() in {*now} - {*was}

    def _was_deleting(self, uuid: str, kind: str) -> bool:
        """A request deletes several, and is known by the first."""
        return any(
            uuid in sent.removed and write.kind == kind and write.key in sent.removed
            for sent in self._sent
            for write in self._lost
        )

    def _was_sent_to(self, asset: Asset) -> bool:
        number = self._target.inventory.id_of(asset.kind, asset.uuid)
        return self._was_witnessed_by(asset.kind, {asset.uuid}, number)

    def _was_editing(self, edit: Edit) -> bool:
        """A dataset that is deleted leaves its roles too. Older watches name no write."""
        row = self._target.superset.row_of(edit) or {}
        return (
            not self._lost
            or self._was_witnessed_by(edit.kind, edit.names, row.get("id"))
            or any(self._was_deleting(write.key, "dataset") for write in self._lost)
        )

    def _was_witnessed_by(self, kind: str, keys: set[str], number: int | None) -> bool:
        return any(is_witness_of((w.kind, w.key), kind, keys, number) for w in self._lost)

    def _has_our_access(self, asset: Asset, seen: State, present: State) -> bool:
        uuid, was = asset.uuid, seen.assets[asset.uuid]
        for sent in (each.new for each in self._sent if uuid in each.new.assets):
            now = present.access[uuid]
            if now.stepped(sent.access[uuid], seen.access[uuid]).essence() != now.essence():
                return True
        return asset.is_published != was.is_published

    def _versions_sent(self, asset: Asset) -> list[Asset]:
        return [each.new.assets[asset.uuid] for each in self._sent if asset.uuid in each.new.assets]

    def _looks_sent(self, was: Asset, now: Asset) -> bool:
        """Whether it is what was sent, or a state through which a dataset passes on its way.

        One is named by its UUID to make way for another, and loses members to get their order.
        """
        is_stripped = now.kind == "dataset" and any(
            now.content[part].keys() < was.content[part].keys() for part in datasets.PARTS
        )
        return (
            now.name == now.uuid
            or (is_stripped and self._was_sent_to(now))
            or any(_resembles(now, each) for each in self._versions_sent(now))
        )

    def _has_part_of_it(self, was: Asset, now: Asset) -> bool:
        is_of_its_kind = any(write.kind == now.kind for write in self._lost)
        return is_of_its_kind and self._reclaimed(was, now).fingerprint() != now.fingerprint()

    def _reclaimed(self, was: Asset, now: Asset) -> Asset:
        content = now.content
        for sent in self._versions_sent(now):
            content = _reclaimed(was.content, content, sent.content)
        return now.holding(content)


def _way_back(sent: Edit, seen: Json | None, present: Json | None) -> Edit | None:
    """A request holds whole sets, so it also takes back what was added or removed after it."""
    if seen is None or present is None:
        has_landed = (sent.before if seen is None else sent.after) is None
        back = sent.model_copy(update={"before": present, "after": seen})
        return back if has_landed and seen != present else None
    body = {
        key: value
        for key, value in (sent.after or {}).items()
        if key in seen and (key in SETS or present[key] == value)
    }
    back = sent.model_copy(update={"before": body, "after": {key: seen[key] for key in body}})
    return back if back.left_to_do(present) else None


def _rejoining(sent: Edit, seen: Json | None, present: Json | None, roles: set[str]) -> Edit | None:
    """Return the edit that gives a user or a rule those of these roles that it has lost."""
    if not (seen and present and (lost := roles.intersection(seen.get("roles", ())))):
        return None
    before, after = ({"roles": sorted({*present["roles"], *more})} for more in ((), lost))
    return sent.model_copy(update={"before": before, "after": after})


def _reclaimed(seen: Json, present: Json, sent: Json) -> Json:
    """Return `present` with each field that has the value that was sent as it was seen."""
    fields = {}
    for key in present | seen:
        was, now, ours = (side.get(key) for side in (seen, present, sent))
        if isinstance(was, dict) and isinstance(now, dict) and isinstance(ours, dict):
            fields[key] = _reclaimed(was, now, ours)
        elif key in (side := seen if now == ours else present):
            fields[key] = side[key]
    return fields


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
