"""What uses what across a whole environment, by the references of each kind."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from core import parallel
from db.columns import Json
from ops.kinds import SPECS, Spec
from ops.kinds.references import Reference
from ops.live import estate, row_rules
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
    """Each list that is not among the `known` is read when it is first needed."""

    def __init__(
        self, superset: Superset, known: Mapping[str, Mapping[int, Json]] | None = None
    ) -> None:
        self._superset = superset
        self._rows = dict(known or {})
        self.closed: list[Spec] = []
        """The kinds that were needed, and that the account may not list."""

    def rows(self, kind: str) -> Mapping[int, Json]:
        """By id. An optional kind has none where its list is closed."""
        if kind not in self._rows:
            rows = estate.read_if_open(self._superset, kind, *SPECS[kind].definition_columns)
            if rows is None:
                self.closed.append(SPECS[kind])
            self._rows[kind] = rows or {}
        return self._rows[kind]

    def uses_of(self, kinds: Collection[str], *, by: Collection[str] = SPECS) -> list[Use]:
        """Every use of an object of these kinds. A link to it is none."""
        uses = list(self._charts_on_dashboards()) if "chart" in kinds else []
        if "dataset" in kinds and "dataset" in by:
            uses += self._inherited_rules()
        for spec in map(SPECS.__getitem__, by):
            if wanted := set(spec.keeps_in_use).intersection(kinds):
                uses += [use for use in self._made_by(spec) if use.reference.kind in wanted]
        return uses

    def _made_by(self, spec: Spec) -> Iterator[Use]:
        for row in self.definitions(spec):
            for reference in spec.references(spec.definition(row)):
                if str(reference.key).isdecimal() and not reference.is_link:
                    used = reference.kind, int(reference.key)
                    yield Use(used, (spec.kind, row["id"]), spec.name_of(row), reference)

    def _charts_on_dashboards(self) -> Iterator[Use]:
        """From the charts' side, which also knows the dashboards that our account cannot see."""
        for chart_id, chart in self.rows("chart").items():
            for link in chart["dashboards"]:
                row = self.rows("dashboard").get(link["id"], {"name": f"#{link['id']}"})
                name, reference = SPECS["dashboard"].name_of(row), Reference("chart", chart_id)
                yield Use(("chart", chart_id), ("dashboard", link["id"]), name, reference)

    def _inherited_rules(self) -> Iterator[Use]:
        """Without the dataset that has the rules, the virtual one would show every row."""
        rules, rows = list(self.rows("row_rule").values()), self.rows("dataset")
        for row in rows.values() if rules else ():
            backend = self.rows("database").get(row["database"]["id"], {}).get("backend", "")
            for ruled in row_rules.inherited_from(row, backend, rules, rows):
                used, user = ("dataset", ruled["id"]), ("dataset", row["id"])
                yield Use(used, user, row["table_name"], Reference(*used))

    def definitions(self, spec: Spec) -> list[Json]:
        """Return the rows of a kind, with the details that its list leaves out."""

        def read(row: Json) -> Json | None:
            if not spec.has_details(row):
                return row
            path, query = f"{spec.resource}/{row['id']}", {"columns": list(spec.detail_columns)}
            try:
                return row | dict(self._superset.get(path, q=query)["result"])
            except Rejected as error:
                if error.status == 404:  # Deleted since it was listed.
                    return None
                raise

        rows = list(self.rows(spec.kind).values())
        if not spec.detail_columns:
            return rows
        return list(filter(None, parallel.each(read, rows)))
