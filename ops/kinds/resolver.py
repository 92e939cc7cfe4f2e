"""Finding the objects that a person means, among rows of one kind."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import Generic, TypeVar

from core.errors import Ambiguous, NotFound
from core.names import fold, near, quoted
from core.text import Text
from ops.kinds.spec import Naming, Row

ALL = "*"
MOST_NAMED = 8
SEPARATOR = re.compile(r"(,(?: ?and )?| and )", re.IGNORECASE)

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
            raise self.unknown([name])
        return row

    def several(self, phrases: Sequence[str]) -> list[R]:
        """Each row once, or all for `*`. All unknown names are reported together."""
        found = {phrase: self._listed_in(phrase) for phrase in phrases}
        if unknown := [phrase for phrase, rows in found.items() if rows is None]:
            raise self.unknown(unknown)
        return list({id(row): row for rows in found.values() for row in rows or []}.values())

    def find(self, name: str) -> R | None:
        """None if nothing answers to it. Raises Ambiguous."""
        matches = self._matches(name)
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

    def unmatched(self, names: Sequence[str]) -> dict[str, Text]:
        """Those of a list's names that are not exactly one object, each with the reason."""
        reasons = {}
        for name in names:
            try:
                if name.strip() == ALL or self.find(name) is None:
                    similar = self.similar(name)
                    advice = Text("Did you mean: {similar}?", similar=similar)
                    reasons[name] = advice if similar else Text("Nothing has this name.")
            except Ambiguous as error:
                reasons[name] = error.text
        return reasons

    def handle(self, row: R) -> str:
        """What to call it by in an argument: its name, unless that would find something else."""
        name = self._naming.name_of(row)
        is_plain = name != ALL and self._matches(name) == [row]
        return name if is_plain else str(row[self._naming.unique_field])

    def similar(self, name: str) -> list[str]:
        return near(name, map(self._naming.name_of, self._rows))

    def _matches(self, name: str) -> list[R]:
        """By the unique field, else by any name, else by the name less "the" and "dashboard"."""
        naming, name = self._naming, name.strip()
        matches = self._by_handle.get(fold(name), [])
        if unique := [r for r in matches if fold(name) == fold(str(r.get(naming.unique_field)))]:
            return unique
        exact = [r for r in matches if naming.is_case_sensitive and name in self._handles(r)]
        return exact or matches or (self._by_bare_name.get(self._bare(name), []) if name else [])

    @cached_property
    def _by_handle(self) -> dict[str, list[R]]:
        return self._index(lambda row: map(fold, self._handles(row)))

    @cached_property
    def _by_bare_name(self) -> dict[str, list[R]]:
        return self._index(lambda row: [self._bare(self._naming.name_of(row))])

    def _index(self, keys_of: Callable[[R], Iterable[str]]) -> dict[str, list[R]]:
        index: dict[str, list[R]] = {}
        for row in self._rows:
            for key in set(keys_of(row)):
                index.setdefault(key, []).append(row)
        return index

    def _listed_in(self, phrase: str) -> list[R] | None:
        """One name, or several joined by commas and "and", which names may contain as well."""
        if phrase.strip() == ALL:
            return list(self._rows)
        pieces = SEPARATOR.split(" ".join(phrase.split()))
        longest = max((len(SEPARATOR.split(name)) for name in self._by_handle), default=1)
        # From the end backwards, so that each rest of the phrase is read only once.
        listed_from: dict[int, list[str]] = {len(pieces) + 1: []}
        for start in reversed(range(0, len(pieces), 2)):
            for end in range(min(start + longest, len(pieces)), start, -2):
                if end + 1 in listed_from and self._matches("".join(pieces[start:end])):
                    listed_from[start] = ["".join(pieces[start:end]), *listed_from[end + 1]]
                    break
        return [self.one(name) for name in listed_from[0]] if 0 in listed_from else None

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

    def unknown(self, names: list[str]) -> NotFound:
        near_each = {name: found for name in names if (found := self.similar(name))}
        if similar := list(dict.fromkeys(chain(*near_each.values()))):
            advice = Text("Did you mean: {similar}?", similar=similar)
        elif known := sorted(map(self._naming.name_of, self._rows)):
            some = [*known[:MOST_NAMED], *["…"] * (len(known) > MOST_NAMED)]
            advice = Text("It has: {titles}.", titles=some)
        else:
            advice = Text("It has none that the Superset account in use may see.")
        return NotFound(
            Text(
                "There is no such {kind} in {place}: {names}. {advice}",
                kind=self._naming.title,
                place=self._place,
                names=list(map(quoted, names)),
                advice=advice,
            ),
            near_each,
        )
