"""What uses what across a whole environment, by the references of each kind."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from core import steps
from db.columns import Json
from ops.kinds import SPECS, Spec
from ops.kinds.references import Reference
from ops.live import estate
from ops.superset import Rejected, Superset

Key = tuple[str, int]
"""A kind, and an id among that kind."""


@dataclass(frozen=True)
class Use:
    used: Key
    user: Key
    user_name: str
    reference: Reference


class Survey:
    """Each list is read when it is first needed."""

    def __init__(self, superset: Superset, progress: steps.Progress = steps.unwatched) -> None:
        self._superset = superset
        self._progress = progress
        self._rows: dict[str, dict[int, Json]] = {}

    def rows(self, kind: str) -> dict[int, Json]:
        """By id. An optional kind has none where its list is closed."""
        if kind not in self._rows:
            spec = SPECS[kind]
            try:
                self._rows[kind] = estate.read(self._superset, kind, *spec.definition_columns or ())
            except Rejected as error:
                if not (spec.is_optional and error.status in (403, 404)):
                    raise
                self._rows[kind] = {}
        return self._rows[kind]

    def uses_of(self, kinds: Collection[str]) -> list[Use]:
        """Every use of an object of these kinds."""
        uses = list(self._charts_on_dashboards()) if "chart" in kinds else []
        for spec in SPECS.values():
            if wanted := set(spec.keeps_in_use).intersection(kinds):
                uses += [use for use in self._made_by(spec) if use.reference.kind in wanted]
        return uses

    def _made_by(self, spec: Spec) -> Iterator[Use]:
        for row in self._with_definitions(spec):
            for reference in spec.references(spec.definition(row)):
                if str(reference.key).isdecimal():
                    used = reference.kind, int(reference.key)
                    yield Use(used, (spec.kind, row["id"]), spec.name_of(row), reference)

    def _charts_on_dashboards(self) -> Iterator[Use]:
        """From the charts' side, which also knows the dashboards that our account cannot see."""
        for chart_id, chart in self.rows("chart").items():
            for link in chart["dashboards"]:
                row = self.rows("dashboard").get(link["id"], {"name": f"#{link['id']}"})
                name, reference = SPECS["dashboard"].name_of(row), Reference("chart", chart_id)
                yield Use(("chart", chart_id), ("dashboard", link["id"]), name, reference)

    def _with_definitions(self, spec: Spec) -> list[Json]:
        def read(row: Json) -> Json | None:
            try:
                return row | dict(self._superset.get(f"{spec.resource}/{row['id']}")["result"])
            except Rejected as error:
                if error.status == 404:  # Deleted since it was listed.
                    return None
                raise

        rows = list(self.rows(spec.kind).values())
        if spec.definition_columns is not None:
            return rows
        return list(filter(None, steps.take(read, rows, self._progress)))
