"""Whether a gain widens access, and so needs an admin.

It does if the person gets data that was closed or filtered to them, or gets past a dashboard's
roles. A new dataset that they see through a grant that they already hold does not.
"""

from collections.abc import Callable

from ops.live.warehouse import Place
from ops.permissions.filters import is_within
from ops.permissions.gains import Effect
from ops.permissions.objects import Person, may_be_same
from ops.permissions.rights import Rights, Rows


class Widening:
    def __init__(self, before: Rights, after: Rights, is_absent: Callable[[Place], bool]) -> None:
        """`is_absent` says whether the warehouse is known to lack a table."""
        self._before = before
        self._after = after
        self._is_absent = is_absent

    def is_in(self, effect: Effect) -> bool:
        person, gain = effect.old, effect.gain
        return (
            bool(gain.admissions or gain.loosened or gain.permissions)
            or not all(self._is_within_grants(person, k) for k in gain.shown | gain.datasets)
            or any(self._is_new_data(person, uuid, rows) for uuid, rows in gain.rows)
            or any(self._is_new_in_sql_lab(person, rows) for rows in gain.sql_lab)
        )

    def _is_within_grants(self, person: Person, uuid: str) -> bool:
        """Whether the dataset is new, and in a schema or on a dashboard that they already had."""
        before, after = self._before, self._after
        if uuid in before.datasets:
            return False
        boards = before.reach(person).dashboards & after.dashboards.keys()
        return before.has_wide_grant(person, after.datasets[uuid].place) or any(
            before.gate_of(before.dashboards[each]) and uuid in after.behind_gate.get(each, ())
            for each in boards
        )

    def _is_new_data(self, person: Person, uuid: str, rows: Rows) -> bool:
        if uuid not in self._before.datasets:
            is_governed = self._datasets_of(rows.table) or self._filtering(person, rows.table)
            return bool(is_governed) and not self._had(person, rows)
        earlier = self._before.rows(person, uuid)
        if any((e.table, e.is_subquery) == (rows.table, rows.is_subquery) for e in earlier):
            return True
        if any(self._is_renamed(old, rows) for old in earlier):
            return False
        return self._leaves_a_table_unruled(person, uuid) or not (
            not rows.table.name or self._had(person, rows)
        )

    def _leaves_a_table_unruled(self, person: Person, uuid: str) -> bool:
        """Whatever reads that table next would show them all of it."""
        was, now = self._before.datasets[uuid], self._after.datasets[uuid]
        has_left = was.place != now.place and self._before.is_read(was.place)
        return has_left and bool(self._before.filter(person, uuid))

    def _is_new_in_sql_lab(self, person: Person, rows: Rows) -> bool:
        """A grant on a dataset opens the table of its name there, so it follows a new name."""
        before, after = self._before, self._after
        if before.in_sql_lab(person, rows.table) is not None:
            return True
        if not after.is_read(rows.table):  # It is only the name of a virtual dataset.
            return not self._is_absent(rows.table)
        earlier = [
            Rows(place, had)
            for uuid in after.namesakes(rows.table)
            if uuid in before.datasets and before.is_read(place := before.datasets[uuid].place)
            if (had := before.in_sql_lab(person, place)) is not None
        ]
        return not any(self._is_renamed(old, rows) for old in earlier)

    def _had(self, person: Person, rows: Rows) -> bool:
        """Whether they had these rows through a dataset that governs the table, or a wide grant."""
        before = self._before
        governing = self._datasets_of(rows.table) or self._filtering(person, rows.table)
        if not governing:
            return before.has_wide_grant(person, rows.table)
        seen = before.reach(person).shown.intersection(governing)
        return any(is_within(rows.filter, before.filter(person, uuid)) for uuid in seen)

    def _filtering(self, person: Person, table: Place) -> list[str]:
        """Return the datasets that read the table, or may, under a rule of the person's."""
        before = self._before
        return [
            uuid
            for uuid in before.filtered
            if before.filter(person, uuid)
            for its in before.tables_of(uuid)
            if may_be_same(table, its) or (table.is_unknown and table.database == its.database)
        ]

    def _is_renamed(self, old: Rows, new: Rows) -> bool:
        """A table that no dataset has yet, in the place of one that is gone, is that one."""
        return (
            old.is_subquery == new.is_subquery
            and is_within(new.filter, old.filter)
            and not self._datasets_of(new.table)
            and self._is_absent(old.table)
        )

    def _datasets_of(self, table: Place) -> list[str]:
        """Return the table's own datasets, which have its name and read it."""
        before = self._before
        return [
            uuid
            for uuid in before.namesakes(table)
            if any(may_be_same(table, its) for its in before.datasets[uuid].tables)
        ]
