"""Who gains and who loses what by a change, in people's terms."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from core.names import some
from core.text import Text
from db.columns import Json
from ops.live.warehouse import Place
from ops.permissions.filters import ALL_ROWS, Filter, as_sql, is_within
from ops.permissions.gains import Effect, Gain
from ops.permissions.objects import Person
from ops.permissions.rights import Rights

MOST_NAMED = 40
MOST_PERMISSIONS = 3
NOBODY: list[Json] = [{"who": [Text("nobody")], "gain": [], "lose": []}]


def table(effects: Iterable[Effect], before: Rights, after: Rights) -> list[Json]:
    """People who are affected alike share a row. Those who lose something come first."""
    alike: defaultdict[tuple[tuple[Text, ...], ...], list[Text | str]] = defaultdict(list)
    for effect in effects:
        gain = _phrases(effect.gain, after, effect.new, before, effect.old)
        lose = _phrases(effect.loss, before, effect.old, after, effect.new)
        wider, narrower = _filters(effect, before, after)
        if names := after.names_of(effect.gain.loosened):
            wider.append(Text("in {names}, rows that a rule may no longer hide", names=some(names)))
        alike[(*gain, *wider), (*lose, *narrower)].append(effect.old.name)
    rows = [
        {"who": some(names, MOST_NAMED), "gain": list(gain), "lose": list(lose)}
        for (gain, lose), names in alike.items()
        if gain or lose
    ]
    return sorted(rows, key=lambda row: not row["lose"])


def bypassed_in_sql_lab(rights: Rights, person: Person, datasets: Iterable[str]) -> list[str]:
    """Return the datasets whose filter does not bind the person when they query in SQL Lab."""
    return [
        uuid
        for uuid in datasets
        for rows in rights.rows(person, uuid)
        if rows.filter and rows.table.name
        if (there := rights.in_sql_lab(person, rows.table)) is not None
        # Superset finds a table's rules by its exact name, and a database answers to other
        # spellings too. Only a grant on the dataset alone holds people to that name.
        if not is_within(there, rows.filter) or rights.has_wide_grant(person, rows.table)
    ]


def _phrases(gain: Gain, rights: Rights, now: Person, other: Rights, then: Person) -> list[Text]:
    """Tell what they have by `rights`, and not by the `other`.

    A waiting plan is compared with these words, so rewording one makes such plans stale.
    """
    if now.active and not then.active:
        return [Text("the sign-in, and all access with it")]
    found = []
    if titles := _titles(rights, gain.dashboards):
        found.append(Text("dashboards: {names}", names=some(titles, MOST_NAMED)))
    drafts = [uuid for uuid in gain.admissions if not rights.dashboards[uuid].published]
    if titles := _titles(rights, set(drafts) - gain.dashboards):
        found.append(Text("once they are published, the drafts: {names}", names=some(titles)))
    if names := rights.names_of(gain.datasets):
        found.append(Text("querying the datasets: {names}", names=some(names)))
    if names := rights.names_of(gain.shown - gain.datasets):
        found.append(Text("on those dashboards alone, the data of: {names}", names=some(names)))
    for uuid in sorted({uuid for uuid, _ in gain.rows} - gain.shown):
        earlier = {(rows.table, rows.is_subquery) for rows in other.rows(then, uuid)}
        read = {(rows.table, rows.is_subquery) for key, rows in gain.rows if key == uuid}
        if tables := _tables([table for table, _ in read - earlier]):
            name = rights.datasets[uuid].name
            found.append(Text("in {name}, the data of: {tables}", name=name, tables=tables))
    if tables := _tables([rows.table for rows in gain.sql_lab if not rows.filter]):
        found.append(Text("in SQL Lab, all rows of: {tables}", tables=tables))
    if tables := _tables([rows.table for rows in gain.sql_lab if rows.filter]):
        found.append(Text("in SQL Lab, some rows of: {tables}", tables=tables))
    if names := sorted(gain.permissions):
        found.append(Text("permissions: {names}", names=some(names, MOST_PERMISSIONS)))
    return found


def _filters(effect: Effect, before: Rights, after: Rights) -> tuple[list[Text], list[Text]]:
    """Tell how the filters change on what they will see: for the wider, and for the narrower."""
    changed = {uuid for uuid, _ in effect.gain.rows | effect.loss.rows} - effect.loss.shown
    alike: defaultdict[tuple[Filter | None, Filter, bool], list[str]] = defaultdict(list)
    for uuid in sorted(changed):
        earlier = None if uuid in effect.gain.shown else before.filter(effect.old, uuid)
        later = after.filter(effect.new, uuid)
        if later != (earlier or ALL_ROWS):
            alike[earlier, later, bool(bypassed_in_sql_lab(after, effect.new, [uuid]))].append(uuid)
    wider, narrower = list[Text](), list[Text]()
    for (earlier, later, is_bypassed), uuids in alike.items():
        gained, lost = _of_filter(earlier, later, some(after.names_of(uuids)))
        if is_bypassed:
            gained, lost = (
                [Text("{filter} (but not in SQL Lab)", filter=each) for each in texts]
                for texts in (gained, lost)
            )
        wider, narrower = wider + gained, narrower + lost
    return wider, narrower


def _of_filter(
    earlier: Filter | None, later: Filter, names: list[Text | str]
) -> tuple[list[Text], list[Text]]:
    if not later:
        return [Text("all rows of {names}", names=names)], []
    about = {"names": names, "sql": as_sql(later)}
    if earlier is None:
        return [Text("in {names}, only rows where {sql}", **about)], []
    if is_within(earlier, later):
        return [Text("in {names}, all rows where {sql}", **about)], []
    further = [Text("in {names}, any further rows where {sql}", **about)]
    lost = [Text("in {names}, all rows but those where {sql}", **about)]
    return [] if is_within(later, earlier) else further, lost


def _titles(rights: Rights, dashboards: Iterable[str]) -> list[str]:
    return sorted(rights.dashboards[uuid].name for uuid in dashboards)


def _tables(tables: Collection[Place]) -> list[Text | str]:
    named = some(sorted(table.name for table in tables if table.is_named))
    return [*named, *[Text("whatever its SQL reads")] * any(each.is_unknown for each in tables)]
