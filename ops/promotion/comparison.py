"""How two environments differ, from their mirrors."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial

from core import parallel
from core.errors import InvalidInput
from core.steps import Progress, unwatched
from core.text import Text
from db.columns import Json
from ops import environments, mirror
from ops.environments import mappings, shared_names, sql_names
from ops.environments.sql_names import Renaming
from ops.kinds import DASHBOARD, retired_charts
from ops.kinds.fields import without
from ops.kinds.resolver import ALL, Resolver
from ops.memos import pins
from ops.memos.pins import Pin
from ops.mirror import View
from ops.mirror.view import Held
from ops.numbers import saved_query
from ops.objects import KINDS, Asset, diff
from ops.plan import FieldChange
from ops.planning import databases
from ops.promotion.sides import Side, reached, reversed_graph


class Comparison:
    """Of some dashboards, or of all, with what they need on either side."""

    def __init__(
        self,
        source: Side,
        target: Side,
        dashboards: Collection[str] | None = None,
        *,
        with_loose_parts: bool = False,
    ) -> None:
        """Loose parts are the charts and datasets that no dashboard needs."""
        self.source, self.target = self.sides = source, target
        self.held = target.held | source.held
        every = {uuid for uuid, each in self.held.items() if each.kind == "dashboard"}
        self.dashboards = every if dashboards is None else every.intersection(dashboards)
        roots = self.held if with_loose_parts else self.dashboards
        self.scope = reached(roots, source.needs, target.needs) & self.held.keys()
        self.unread = {
            uuid
            for side in self.sides
            for uuid in self.scope & side.held.keys()
            if side.held[uuid].is_unread
        }
        self._users = reversed_graph(source.needs, target.needs)

    @cached_property
    def differing(self) -> dict[str, list[FieldChange] | None]:
        """In the order of a listing. An asset that one side lacks has no fields."""
        common = self.scope & self.source.held.keys() & self.target.held.keys()
        suspects = [uuid for uuid in common - self.unread if self._may_differ(uuid)]
        ours, theirs = (
            {each.uuid: each for each in self.comparable(side, side.assets(suspects).values())}
            for side in self.sides
        )
        names = {uuid: each.name for uuid, each in self.held.items()}
        found: dict[str, list[FieldChange] | None] = dict.fromkeys(self.scope - common)
        for uuid in ours.keys() & theirs.keys():
            if not (ours[uuid].satisfies(theirs[uuid]) or theirs[uuid].satisfies(ours[uuid])):
                found[uuid] = diff.between(theirs[uuid], ours[uuid], names)
        return {uuid: found[uuid] for uuid in sorted(found, key=lambda key: _rank(self.held[key]))}

    def comparable(self, side: Side, assets: Iterable[Asset]) -> list[Asset]:
        """Return a side's assets, which are in shared names, as a migration would write them.

        So their SQL has the target's schemas. In shared names, SQL that reads `staging` on a
        target where that is mapped to `live` would look the same as SQL that reads `live`.
        What either side has pinned is blank.
        """
        renamings = {
            uuid: renaming.for_comparing(is_done=side is self.target)
            for uuid, renaming in self._renamings.items()
        }
        mapped = sql_names.rewritten(assets, renamings)[0]
        current = [
            each.holding(saved_query.up_to_date(each.content)) if each.kind == "chart" else each
            for each in (self._converted(mapped) if side is self.source else mapped)
        ]
        return [pins.blanked(each, self._pins[each.uuid]) for each in current]

    @cached_property
    def _pins(self) -> defaultdict[str, list[Pin]]:
        found: defaultdict[str, list[Pin]] = defaultdict(list)
        for uuid, its in (item for side in self.sides for item in side.pins.items()):
            found[uuid] += its
        return found

    def _converted(self, assets: list[Asset]) -> list[Asset]:
        """Return the source's assets, with old types converted unless the target has them too."""
        old = {a.uuid for a in assets if a.content.get("viz_type") in retired_charts.CONVERSIONS}
        theirs = self.target.assets(old & self.target.held.keys()) if old else {}
        if not theirs:
            return assets

        def as_migrated(asset: Asset) -> Asset:
            if asset.content.get("viz_type") not in retired_charts.CONVERSIONS:
                return asset
            is_as_old = theirs[asset.uuid].content["viz_type"] == asset.content["viz_type"]
            return asset if is_as_old else asset.holding(saved_query.converted(asset.content))

        return [as_migrated(each) if each.uuid in theirs else each for each in assets]

    @cached_property
    def _renamings(self) -> dict[str, Renaming]:
        """Return what the names in SQL become on the target, for datasets where any differs."""
        if not any(row.schemas or row.catalogs for row in mappings.everything()):
            return {}
        source, backends = self.source, databases.backends_of(self.target.view)
        ours = mappings.of_databases(source.name, source.view.inventory.by_key("database"))
        theirs = shared_names.connections(self.target.name, backends)
        return {
            source.shared(uuid): renaming
            for uuid, dataset in source.view.inventory.by_key("dataset").items()
            if (old := ours.get(dataset["database"]["database_name"]))
            and (new := theirs.get(old.logical_name))
            and (renaming := Renaming.between(old, new, backends[new.database]))
            and (renaming.schemas or renaming.catalogs)
        }

    def rows(self) -> list[Json]:
        """One for each asset that only one side has, and for each field in which an asset differs.

        `added` is only in the source, and `removed` only in the target.
        """
        rows = []
        for uuid, fields in self.differing.items():
            about = {"kind": self.held[uuid].kind, "name": self.held[uuid].name}
            if fields is None:
                status = "added" if uuid in self.source.held else "removed"
                rows.append(
                    {"status": status, **about, "field": None, "source": None, "target": None}
                )
            rows += [
                {"status": "changed", **about, "field": f.path, "source": f.new, "target": f.old}
                for f in fields or []
            ]
        return rows

    def dashboards_with(self, uuids: Collection[str]) -> set[str]:
        """Those among the compared that are, or need, one of these."""
        return self.users_of(uuids) & self.dashboards

    def users_of(self, uuids: Collection[str]) -> set[str]:
        """These, and all that needs one of them."""
        return reached(uuids, self._users)

    def notes(self) -> list[Text]:
        unread = [(side, set(map(side.own, self.unread))) for side in self.sides if self.unread]
        return [note for side, own in unread for note in side.view.notes_on_unread(own)]

    def _may_differ(self, uuid: str) -> bool:
        """Fingerprints are in each side's own names, so they do not settle everything."""
        ours, theirs = self.source.held[uuid], self.target.held[uuid]
        queries = {ours.saved_query, theirs.saved_query} - {None}
        is_local = ours.kind == "dataset" or any(
            side.own(needed) != needed
            for side in self.sides
            if side.aliases
            for needed in side.needs.get(uuid, ())
        )
        is_local |= not self._renamings.keys().isdisjoint(self.source.needs.get(uuid, ()))
        return is_local or ours.fingerprint != theirs.fingerprint or len(queries) > 1


@contextmanager
def comparing(
    source: str,
    target: str,
    dashboards: Sequence[str] | None = None,
    progress: Progress = unwatched,
    *,
    fresh: bool | None = False,
) -> Iterator[Comparison]:
    """As both are now."""
    if (name := environments.get(source).name) == environments.get(target).name:
        raise InvalidInput(
            Text("The source and the target are both {name}. Name two environments.", name=name)
        )
    with mirror.looking_at_all([source, target], progress, fresh=fresh) as views:
        if not dashboards or ALL in dashboards:
            parallel.each(View.refresh, views)
            yield Comparison(Side(views[0]), Side(views[1]))
        else:
            yield _of_some(views, _named_in_either(views, dashboards))


def _of_some(views: Sequence[View], dashboards: Collection[str]) -> Comparison:
    """A chart that is off the dashboard on one side may still exist there."""
    done: set[str] = set()
    while True:
        found = Comparison(Side(views[0]), Side(views[1]), dashboards)
        if not (unread := found.scope - done):
            return found
        parallel.each(partial(_read, unread), found.sides)
        done |= unread


def _read(uuids: Collection[str], side: Side) -> None:
    side.view.refresh_with_needs(set(map(side.own, uuids)))


def _named_in_either(views: Sequence[View], references: Sequence[str]) -> set[str]:
    """Ids are the source's, since each environment numbers its dashboards for itself."""
    ours, theirs = (view.inventory.by_key("dashboard") for view in views)
    rows = [*ours.values(), *(without(row, "id") for key, row in theirs.items() if key not in ours)]
    place = Text("{source} or {target}", source=views[0].name, target=views[1].name)
    return {row["uuid"] for row in Resolver(DASHBOARD, rows, place).several(references)}


def _rank(held: Held) -> tuple[int, str, str]:
    return KINDS.index(held.kind), held.name, held.uuid
