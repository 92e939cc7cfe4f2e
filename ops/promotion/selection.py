"""Which of a source's assets a migration or a deploy is about."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.errors import InvalidInput
from core.text import Text
from db.columns import Json
from ops import planning
from ops.kinds import ANY_ASSET
from ops.kinds.resolver import Resolver
from ops.live import Instance
from ops.objects import Asset, Kind, Scope, State
from ops.planning import Findings
from ops.planning.outlook import Outlook

MOST_OPTIONAL = 200
"""Beyond this, a plan offers only its dashboards to be left out."""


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
        whole = {
            uuid
            for uuid in named.keys() - parts
            if not (parts and parts & source.closure([uuid]).assets.keys())
        }
        self._named = source.only(whole | parts)
        self._reach = source.closure(whole | parts)
        self._resolver = Resolver(ANY_ASSET, list(map(_row, self._reach.all())), place)
        excluded = {str(row["uuid"]) for row in self._resolver.several(wanted.exclude)}
        self._excluded = self._reach.only(excluded)

        # A dashboard does without a chart that is left out, and that the target has never had.
        absent = [a.uuid for a in self._excluded.all("chart") if not target.has("chart", a.uuid)]
        boards = self._reach.all("dashboard") if absent else []
        rest = self._reach.updated(board.lacking(absent) for board in boards)
        # One of several dashboards is left out whole. Of the only one, the charts still go.
        self._chosen = (rest.closure(whole - excluded or whole).assets.keys() | parts) - excluded
        self.state = rest.closure(self._chosen)
        self.supplied = self.state.assets.keys() - self._chosen
        if not self.state.assets:
            raise InvalidInput(Text("Everything is left out. Keep at least one object."))

    @property
    def names(self) -> Text:
        names = planning.listed(self._named.all())
        return Text("part of {names}", names=names) if self._excluded.assets else names

    def findings(self, outlook: Outlook) -> Findings:
        """Say what is left out, and what else could be."""
        found = Findings(optional=self._optional({change.uuid for change in outlook.objects}))
        created = {change.uuid for change in outlook.objects if change.action == "create"}
        if left := [a.name for a in self._excluded.all() if a.uuid not in created]:
            found.notes.append(Text("Left out: {names}.", names=left))
        if needed := [a.name for a in self._excluded.all() if a.uuid in created]:
            found.warnings.append(
                Text(
                    "These come although they were left out, as the rest needs them: {names}.",
                    names=needed,
                )
            )
        loose = created - {uuid for asset in self.state.all() for uuid in asset.dependencies}
        if names := [chart.name for chart in self.state.only(loose).all("chart")]:
            found.notes.append(
                Text("These new charts will be on no dashboard: {names}.", names=names)
            )
        return found

    def _optional(self, planned: set[str]) -> list[Json]:
        chosen = self._reach.only(planned & self._chosen)
        offered = chosen.all("dashboard" if len(chosen.assets) > MOST_OPTIONAL else None)
        assets = self._excluded.updated(offered).all()
        return [
            {
                "kind": asset.kind,
                "name": asset.name,
                "handle": self._resolver.handle(_row(asset)),
                "chosen": asset.uuid in self._chosen,
            }
            for asset in (assets if len(assets) > 1 else [])
        ]


def _row(asset: Asset) -> Json:
    handle, slug = f"{asset.kind} {asset.name}", asset.content.get("slug")
    return {"uuid": asset.uuid, "name": asset.name, "handle": handle, "slug": slug}
