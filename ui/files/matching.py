"""Which dashboards a table's column names, and what of the table is left out."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from core.errors import Ambiguous, InvalidInput
from core.text import Text
from db.columns import Json
from documents.outline import Table
from ops.kinds.resolver import ALL, Resolver

MOST_NAMES = 1000
MOST_LINES_AROUND = 20


@dataclass(frozen=True)
class LeftOut:
    name: str
    reason: Text
    candidates: dict[str, str]
    """The dashboards that it may mean: how each reads, by its handle."""


@dataclass
class Matches:
    handles: dict[str, str] = field(default_factory=dict)
    """For each cell's text, what to call its dashboard by. Several can share one."""
    left_out: list[LeftOut] = field(default_factory=list)

    @property
    def dashboards(self) -> list[str]:
        return list(dict.fromkeys(self.handles.values()))

    def accepting(self, chosen: Mapping[str, str]) -> "Matches":
        rest = [each for each in self.left_out if each.name not in chosen]
        return Matches(self.handles | dict(chosen), rest)


class Matcher:
    def __init__(self, resolver: Resolver[Json], dashboards: list[Json]) -> None:
        self._resolver = resolver
        self._by_title: dict[str, list[Json]] = defaultdict(list)
        for row in dashboards:
            self._by_title[row["name"]].append(row)

    def match(self, table: Table, column: int, names: list[str]) -> Matches:
        """`names` are the column's different values."""
        if len(names) > MOST_NAMES:
            raise InvalidInput(
                Text(
                    "This column has more than {most:# different value|# different values}. Use a "
                    "shorter list.",
                    most=MOST_NAMES,
                )
            )
        matches = Matches()
        for name in names:
            if found := self._find(name):
                matches.handles[name] = self._resolver.handle(found)
            else:
                matches.left_out.append(self._unmatched(name))
        around = _around(table)
        if self._find(heading := table.columns[column].name):
            around[heading] = Text("It was read as the header.")
        matches.left_out += [
            LeftOut(line, reason, self._options([row] if (row := self._find(line)) else []))
            for line, reason in around.items()
            if line not in names
        ]
        return matches

    def _find(self, name: str) -> Json | None:
        try:
            return None if name == ALL else self._resolver.find(name)
        except Ambiguous:
            return None

    def _unmatched(self, name: str) -> LeftOut:
        similar = [row for title in self._resolver.similar(name) for row in self._by_title[title]]
        return LeftOut(name, self._resolver.unmatched([name])[name], self._options(similar))

    def _options(self, rows: list[Json]) -> dict[str, str]:
        by_handle = {self._resolver.handle(row): row for row in rows}
        return {
            handle: handle if handle == row["name"] else f"{row['name']} ({row['id']})"
            for handle, row in by_handle.items()
        }


def _around(table: Table) -> dict[str, Text]:
    above = Text("It was read as a title above the table.")
    below = Text("It was read as a total or a remark below the table.")
    return dict.fromkeys(table.above[-MOST_LINES_AROUND:], above) | dict.fromkeys(
        table.below[:MOST_LINES_AROUND], below
    )
