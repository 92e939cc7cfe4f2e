"""An environment as the mirror has it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import timedelta
from functools import cached_property
from typing import Any, NamedTuple, Self, cast

from sqlalchemy import ColumnElement, Select, select
from sqlalchemy.orm import defer

from core.steps import Progress, batches, unwatched
from core.text import Text
from db.columns import Json
from db.models import AssetReference, AssetVersion, Mirror, MirroredAsset
from db.session import transaction
from ops.live import Instance
from ops.live.graph import Graph, Key, Use
from ops.mirror import definitions
from ops.mirror.versions import KEYS_IN_A_QUERY
from ops.objects import KINDS, Asset, Kind, Scope, State
from ops.superset.reader import Lists, Reader

MOST_NAMED = 5
USES = ("need", "rule")
"""The roles of a reference by which one asset uses another: itself, or through a row-level rule."""


class Held(NamedTuple):
    """An asset that the mirror knows, without its definition."""

    uuid: str
    kind: Kind
    name: str
    fingerprint: str | None
    saved_query: str | None
    problem: Json | None
    is_listed: bool

    @property
    def is_unread(self) -> bool:
        return self.is_listed and (self.problem is not None or self.fingerprint is None)


class View(Instance):
    """An Instance that answers from the mirror, and so can also search and tell history.

    Its lists are as of `at`. `read` and `refresh` bring definitions up to date, and the other
    methods give them as they were last stored.
    """

    is_a_copy = True

    def __init__(
        self, superset: Reader, mirror: Mirror, lists: Lists, *, is_live: bool = True
    ) -> None:
        super().__init__(superset)
        assert mirror.listed_at is not None
        self.mirror = mirror
        self.at = mirror.listed_at
        self.is_live = is_live
        """False for what was last known, which asks Superset nothing."""
        self._progress: Progress = unwatched
        self._older_than = definitions.DAY
        self.refresher = definitions.Refresher(mirror, self)
        for kind, rows in lists.items():
            self.inventory.seed(kind, rows.values())
        for other, listed in mirror.lists.items():
            self.inventory.seed(other, listed)

    def watched(self, progress: Progress, *, fresh: bool = False) -> Self:
        self._progress, self._older_than = progress, timedelta(0) if fresh else definitions.DAY
        return self

    @cached_property
    def graph(self) -> Graph:
        return _StoredGraph(self)

    def read(self, scope: Scope | None = None) -> State:
        """Return these assets and all that they need, or all assets if none are given."""
        if scope is None:
            self.refresh()
            return State(assets=self.assets(self.held()))
        return State(assets=self.assets(self.refresh_with_needs(scope))).closure(scope)

    def refresh(self, only: Collection[str] | None = None, *, checks_datasets: bool = True) -> None:
        """Bring definitions up to date. Checking takes a request for each hundred datasets."""
        if not self.is_live:
            return
        self.refresher.read_stale(only, self._progress, older_than=self._older_than)
        if checks_datasets:
            self.refresher.check_datasets(only)
            self.refresher.read_stale(only, self._progress)

    def refresh_with_needs(self, uuids: Collection[str]) -> set[str]:
        """Bring these and all that they need up to date, and return the UUIDs of them all."""
        done: set[str] = set()
        while unread := set(uuids) - done:
            self.refresh(unread)
            done |= unread
            uuids = {key for keys in self.needs(unread, roles=USES).values() for key in keys}
        return done

    def held(self, *conditions: ColumnElement[bool]) -> dict[str, Held]:
        """The deleted ones too."""
        entry = MirroredAsset
        columns = [getattr(entry, field) for field in Held._fields[:-1]]
        query = select(*columns, entry.row.is_not(None)).filter_by(mirror=self.mirror.id)
        with transaction() as session:
            return {row[0]: Held._make(row) for row in session.execute(query.where(*conditions))}

    def saying(self, kind: Kind, words: Sequence[str]) -> set[str]:
        """Those whose definition has all these folded words."""
        said = [MirroredAsset.words.contains(word, autoescape=True) for word in words]
        query = select(MirroredAsset.uuid).filter_by(mirror=self.mirror.id, kind=kind)
        with transaction() as session:
            return set(session.scalars(query.where(*said)))

    def assets(self, uuids: Collection[str]) -> dict[str, Asset]:
        """The present versions of those that exist."""
        query = select(AssetVersion.uuid, AssetVersion.kind, AssetVersion.content).where(
            AssetVersion.mirror == self.mirror.id,
            MirroredAsset.mirror == AssetVersion.mirror,
            MirroredAsset.uuid == AssetVersion.uuid,
            MirroredAsset.version == AssetVersion.version,
        )
        return {
            uuid: Asset(kind=cast(Kind, kind), uuid=uuid, content=content)
            for uuid, kind, content in _among(query, AssetVersion.uuid, uuids)
            if content is not None
        }

    def versions(
        self, uuids: Collection[str], *, with_content: bool = True
    ) -> defaultdict[str, list[AssetVersion]]:
        """Oldest first."""
        query = select(AssetVersion).filter_by(mirror=self.mirror.id).order_by(AssetVersion.version)
        query = query if with_content else query.options(defer(AssetVersion.content))
        found = defaultdict(list)
        for (version,) in _among(query, AssetVersion.uuid, uuids):
            found[version.uuid].append(version)
        return found

    def needs(
        self, uuids: Collection[str] | None = None, *, roles: Sequence[str] = ("need",)
    ) -> defaultdict[str, set[str]]:
        """For each of these, or of all, the assets that it names."""
        found = defaultdict(set)
        for uuid, key in _among(self._references(roles), AssetReference.uuid, uuids):
            found[uuid].add(key)
        return found

    def users_of(self, uuids: Collection[str]) -> set[str]:
        return {user for user, _ in self.references_to(uuids, ["need"])}

    def references_to(
        self, uuids: Collection[str] | None, roles: Sequence[str]
    ) -> Iterator[tuple[str, str]]:
        """Yield the UUIDs of each asset that names one of these, or any, and of the named one."""
        return _among(self._references(roles), AssetReference.key, uuids)

    def notes_on_access(self) -> list[Text]:
        swept_at = self.mirror.swept_at
        if swept_at is None or swept_at >= self.at:
            return []
        return [Text("Owners, roles and tags are as of {time:exact_time}.", time=swept_at)]

    def notes_on_unread(self, only: Collection[str] | None = None) -> list[Text]:
        unread = self.held(MirroredAsset.problem.is_not(None), MirroredAsset.row.is_not(None))
        found = [each for each in unread.values() if only is None or each.uuid in only]
        if not found:
            return []
        return [
            Text(
                "{count:# asset|# assets} on {name} could not be read, and {count:is|are} not "
                "covered: {names}. {cause}",
                name=self.name,
                count=len(found),
                names=sorted(each.name for each in found)[:MOST_NAMED],
                cause=Text.load(found[0].problem or {}),
            )
        ]

    def _references(self, roles: Sequence[str]) -> Select[str, str]:
        return (
            select(AssetReference.uuid, AssetReference.key)
            .filter_by(mirror=self.mirror.id)
            .where(AssetReference.kind.in_(KINDS), AssetReference.role.in_(roles))
        )


class _StoredGraph(Graph):
    """What assets use is as it was last stored, so refresh the view first."""

    def __init__(self, view: View) -> None:
        super().__init__(view.superset)
        self._view = view

    def _among_assets(self, used: set[Key]) -> Iterator[Use]:
        view = self._view
        keys: dict[str, Key] = {
            row["uuid"]: (kind, number) for kind in KINDS for number, row in view.rows(kind).items()
        }
        uuids = [uuid for uuid, key in keys.items() if key in used]
        for user, uuid in view.references_to(None if len(uuids) == len(keys) else uuids, USES):
            if user in keys and uuid in keys:
                yield Use(keys[uuid], keys[user])
        # A chart that could not be read still has its dataset in its row.
        for number, chart in view.rows("chart").items():
            if (dataset := ("dataset", chart["datasource_id"])) in used:
                yield Use(dataset, ("chart", number))


def _among(query: Any, column: Any, keys: Collection[str] | None) -> Iterator[Any]:
    """Yield the rows that have one of these keys in the column, or all if none are given."""
    parts = batches(list(keys or ()), KEYS_IN_A_QUERY)
    with transaction() as session:
        for each in [query] if keys is None else [query.where(column.in_(part)) for part in parts]:
            yield from session.execute(each).all()
