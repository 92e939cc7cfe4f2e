"""What a read sees of an environment."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import timedelta
from typing import Any, NamedTuple, Self, cast

from sqlalchemy import ColumnElement, Select, select
from sqlalchemy.orm import defer

from core.errors import Ambiguous
from core.steps import Progress, batches, unwatched
from core.text import Text
from db.columns import Json
from db.models import AssetReference, AssetVersion, Mirror, MirroredAsset
from db.session import transaction
from ops.assets import KINDS, Asset, Kind
from ops.live import Instance, estate
from ops.mirror import definitions
from ops.mirror.lists import Lists
from ops.mirror.versions import KEYS_IN_A_QUERY

MOST_NAMED = 5


class Listing:
    """An environment's lists."""

    def __init__(self, instance: Instance) -> None:
        self.name = instance.name
        self.instance = instance
        self.superset = instance.superset
        self.inventory = instance.inventory

    def rows(self, kind: str) -> Mapping[int, Json]:
        return self.inventory.by_id(kind)

    def dashboards(self, references: Sequence[str]) -> list[Json]:
        """For titles, slugs, ids, UUIDs or `*`."""
        return self.inventory.resolver("dashboard").several(references)

    def dashboard(self, reference: str) -> Json:
        rows = self.dashboards([reference])
        if len(rows) != 1:
            raise Ambiguous(Text("“{name}” is not one dashboard. Name just one.", name=reference))
        return rows[0]

    def link(self, kind: str, uuid: str) -> str | None:
        number = self.inventory.id_of(kind, uuid)
        return None if number is None else estate.link(self.superset, kind, number)

    def notes_on_access(self) -> list[Text]:
        """For an answer that shows owners, roles or tags."""
        return []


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


class View(Listing):
    """Its lists are as of `at`. Definitions are as last stored, until `read` is called."""

    def __init__(
        self, instance: Instance, mirror: Mirror, lists: Lists, *, is_live: bool = True
    ) -> None:
        super().__init__(instance)
        assert mirror.listed_at is not None
        self.mirror = mirror
        self.at = mirror.listed_at
        self.is_live = is_live
        """False for what was last known, which asks Superset nothing."""
        self._progress: Progress = unwatched
        self._older_than = definitions.DAY
        self.reader = definitions.Reader(mirror, instance)
        for kind, rows in lists.items():
            self.inventory.seed(kind, rows.values())
        for other, listed in mirror.lists.items():
            self.inventory.seed(other, listed)

    def watched(self, progress: Progress, *, fresh: bool = False) -> Self:
        self._progress, self._older_than = progress, timedelta(0) if fresh else definitions.DAY
        return self

    def read(self, only: Collection[str] | None = None, *, checks_datasets: bool = True) -> None:
        """Bring definitions up to date. Checking takes a request for each hundred datasets."""
        if not self.is_live:
            return
        self.reader.read_stale(only, self._progress, older_than=self._older_than)
        if checks_datasets:
            self.reader.check_datasets(only)
            self.reader.read_stale(only, self._progress)

    def read_with_needs(self, uuids: Collection[str]) -> None:
        done: set[str] = set()
        while unread := set(uuids) - done:
            self.read(unread)
            done |= unread
            uuids = {key for keys in self.needs(unread).values() for key in keys}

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
        return set(self.held(MirroredAsset.kind == kind, *said))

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
        return {user for user, _ in _among(self._references(["need"]), AssetReference.key, uuids)}

    def notes_on_access(self) -> list[Text]:
        swept_at = self.mirror.swept_at
        if swept_at is None or swept_at >= self.at:
            return []
        time = f"{swept_at:%Y-%m-%d %H:%M:%S}"
        return [Text("Owners, roles and tags are as of {time} UTC.", time=time)]

    def notes_on_unread(self, only: Collection[str] | None = None) -> list[Text]:
        unread = self.held(MirroredAsset.problem.is_not(None), MirroredAsset.row.is_not(None))
        found = [each for each in unread.values() if only is None or each.uuid in only]
        if not found:
            return []
        return [
            Text(
                "Not covered, as they could not be read on {name} ({count}): {names}. {cause}",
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


def _among(query: Any, column: Any, keys: Collection[str] | None) -> Iterator[Any]:
    """None is all."""
    parts = batches(list(keys or ()), KEYS_IN_A_QUERY)
    with transaction() as session:
        for each in [query] if keys is None else [query.where(column.in_(part)) for part in parts]:
            yield from session.execute(each).all()
