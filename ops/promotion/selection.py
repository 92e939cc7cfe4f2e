"""Which of a source's assets a migration or a deploy is about."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.errors import InvalidInput
from core.text import Text
from db.columns import Json
from ops import planning
from ops.assets import Asset, Kind, Scope, State
from ops.kinds import ANY_ASSET
from ops.kinds.resolver import Resolver
from ops.live import Instance
from ops.plan import Plan


@dataclass(frozen=True)
class Wanted:
    """Names, as a person gave them."""

    dashboards: Sequence[str] = ()
    charts: Sequence[str] = ()
    datasets: Sequence[str] = ()
    exclude: Sequence[str] = ()

    def by_kind(self) -> list[tuple[Kind, Sequence[str]]]:
        given: list[tuple[Kind, Sequence[str]]] = [
            ("dashboard", self.dashboards),
            ("chart", self.charts),
            ("dataset", self.datasets),
        ]
        return [(kind, names) for kind, names in given if names]


class Selection:
    """`source` has the `named` assets and all that they need."""

    def __init__(
        self, source: State, named: Scope, wanted: Wanted, place: str, target: Instance
    ) -> None:
        parts = {uuid for uuid, kind in named.items() if kind != "dashboard"}
        # A dashboard that holds a named part only says where that is.
        whole = [
            uuid
            for uuid in named.keys() - parts
            if not parts & source.closure([uuid]).assets.keys()
        ]
        self._named = source.only([*whole, *parts])
        self._reach = source.closure(self._named.assets)
        self._resolver = Resolver(ANY_ASSET, list(map(_row, self._reach.all())), place)
        rows = self._resolver.several(wanted.exclude)
        self._excluded = self._reach.only(str(row["uuid"]) for row in rows)

        # A dashboard does without a chart that is left out, and that the target has never had.
        absent = [a.uuid for a in self._excluded.all("chart") if not target.has("chart", a.uuid)]
        rest = self._reach.updated(
            a.lacking(absent) for a in self._reach.all("dashboard") if absent
        )
        self._chosen = (rest.closure(whole).assets.keys() | parts) - self._excluded.assets.keys()
        self.state = rest.closure(self._chosen)
        self.spares = self.state.assets.keys() - self._chosen
        if not self.state.assets:
            raise InvalidInput(Text("Everything is left out. Keep at least one object."))

    @property
    def names(self) -> Text:
        named = self._named.all()
        return (
            Text("part of {names}", names=planning.listed(named))
            if self._excluded.assets
            else planning.listed(named)
        )

    def describe(self, plan: Plan) -> None:
        """Say what is left out, and what else could be."""
        planned = {change.uuid for change in plan.objects}
        optional = self._reach.only((planned & self._chosen) | self._excluded.assets.keys())
        plan.optional = [
            {
                "kind": asset.kind,
                "name": asset.name,
                "handle": self._resolver.handle(_row(asset)),
                "chosen": asset.uuid in self._chosen,
            }
            for asset in optional.all()
            if len(optional.assets) > 1
        ]
        created = {change.uuid for change in plan.objects if change.action == "create"}
        if left := [a.name for a in self._excluded.all() if a.uuid not in created]:
            plan.notes.append(Text("Left out: {names}.", names=left))
        if needed := [a.name for a in self._excluded.all() if a.uuid in created]:
            plan.warnings.append(
                Text(
                    "These come although they were left out, as the rest needs them: {names}.",
                    names=needed,
                )
            )
        shown = {uuid for asset in self.state.all() for uuid in asset.dependencies}
        if loose := [a.name for a in self.state.all("chart") if a.uuid in created - shown]:
            plan.notes.append(
                Text("These new charts will be on no dashboard: {names}.", names=loose)
            )


def _row(asset: Asset) -> Json:
    handle, slug = f"{asset.kind} {asset.name}", asset.content.get("slug")
    return {"uuid": asset.uuid, "name": asset.name, "handle": handle, "slug": slug}
