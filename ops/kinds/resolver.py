"""Finding the objects that a person means, among rows of one kind."""

import re
from collections.abc import Sequence
from typing import Generic, TypeVar

from core.errors import Ambiguous, NotFound
from core.names import fold, near, quoted
from core.text import Text
from ops.kinds.spec import Naming, Row

ALL = "*"
MOST_NAMED = 8
SEPARATOR = re.compile(r"(\s*,\s*(?:and\s+)?|\s+and\s+)", re.IGNORECASE)

R = TypeVar("R", bound=Row)


class Resolver(Generic[R]):
    """`place` says where the rows are from: an environment, a backup, a branch."""

    def __init__(self, naming: Naming, rows: Sequence[R], place: Text | str) -> None:
        self._naming = naming
        self._rows = rows
        self._place = place
        self._noun = re.compile(rf"^(the )?({naming.kind}s? )?| {naming.kind}s?$")

    def one(self, name: str) -> R:
        """Raises NotFound with near matches, or Ambiguous with candidates."""
        if (row := self.find(name)) is None:
            raise self._unknown([name])
        return row

    def several(self, phrases: Sequence[str]) -> list[R]:
        """Each row once, or all for `*`. All unknown names are reported together."""
        found = {phrase: self._listed_in(phrase) for phrase in phrases}
        if unknown := [phrase for phrase, rows in found.items() if rows is None]:
            raise self._unknown(unknown)
        return list({id(row): row for rows in found.values() for row in rows or []}.values())

    def find(self, name: str) -> R | None:
        """None if nothing answers to it. Raises Ambiguous."""
        matches = self._matches(name.strip()) if name.strip() else []
        if len(matches) > 1:
            raise Ambiguous(
                Text(
                    "“{name}” could be more than one {kind} in {place}: {candidates}. "
                    "Name one by what is in its brackets.",
                    name=name,
                    kind=self._naming.title,
                    place=self._place,
                    candidates=[self._candidate(row, matches) for row in matches],
                )
            )
        return matches[0] if matches else None

    def similar(self, name: str) -> list[str]:
        return near(name, map(self._naming.name_of, self._rows))

    def _matches(self, name: str) -> list[R]:
        """By the unique field, else by any name, else by the name less "the" and "dashboard"."""
        naming, wanted = self._naming, fold(name)
        if matches := [r for r in self._rows if wanted == fold(r.get(naming.unique_field) or "")]:
            return matches
        if matches := [row for row in self._rows if wanted in map(fold, self._handles(row))]:
            exact = [r for r in matches if naming.is_case_sensitive and name in self._handles(r)]
            return exact or matches
        return [row for row in self._rows if self._bare(naming.name_of(row)) == self._bare(name)]

    def _listed_in(self, phrase: str) -> list[R] | None:
        """One name, or several joined by commas and "and", which names may contain as well."""
        if phrase.strip() == ALL:
            return list(self._rows)
        pieces = SEPARATOR.split(phrase)
        for end in range(len(pieces), 0, -2):
            if (row := self.find("".join(pieces[:end]))) is None:
                continue
            if end == len(pieces):
                return [row]
            if rest := self._listed_in("".join(pieces[end + 1 :])):
                return [row, *rest]
        return None

    def _handles(self, row: Row) -> list[str]:
        naming = self._naming
        handles = [*naming.aliases(row), row.get(naming.unique_field), naming.name_of(row)]
        return [str(handle) for handle in handles if handle]

    def _bare(self, name: str) -> str:
        return self._noun.sub("", fold(name))

    def _candidate(self, row: R, rivals: list[R]) -> str:
        taken = {fold(h) for rival in rivals if rival is not row for h in self._handles(rival)}
        handles = self._handles(row)
        own = next((handle for handle in handles if fold(handle) not in taken), handles[0])
        return f"{self._naming.name_of(row)} ({own})"

    def _unknown(self, names: list[str]) -> NotFound:
        if similar := list(dict.fromkeys(match for name in names for match in self.similar(name))):
            advice = Text("Did you mean: {similar}?", similar=similar)
        elif known := sorted(map(self._naming.name_of, self._rows)):
            some = [*known[:MOST_NAMED], *["…"] * (len(known) > MOST_NAMED)]
            advice = Text("It has: {titles}.", titles=some)
        else:
            advice = Text("It has none that Dashwarden may see.")
        return NotFound(
            Text(
                "There is no such {kind} in {place}: {names}. {advice}",
                kind=self._naming.title,
                place=self._place,
                names=list(map(quoted, names)),
                advice=advice,
            )
        )
