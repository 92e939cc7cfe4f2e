"""What a change that is not yet deployed would break, as a result."""

from collections import Counter
from collections.abc import Iterator, Sequence

from access.readers import Restricted, Topic
from core.errors import DashwardenError
from core.names import fold, some
from core.text import Text
from db.columns import Json
from ops.kinds.counting import amounts
from ops.live import entries
from ops.mirror import View
from ops.results import ForPrograms, Notes, Offers, Result, Table, offer
from ops.usage import counting, figures
from ops.usage.recent_viewers import DAYS
from ops.warehouse import from_dbt, from_ddl
from ops.warehouse.differences import Comparison, Difference, Doubt
from ops.warehouse.impact import Break, Impact
from ops.warehouse.project import Project
from ops.warehouse.tables import Tables

KINDS = ("row_rule", "dataset", "chart", "filter", "report")
"""Among breaks with as many views, those that take more with them come first."""
REPAIR = "replace_references"
MOST_SENTENCES = 10


def of_project(view: View, after: Project, before: Project | None, database: str | None) -> Result:
    tables = Tables(view, database)
    places = tables.of_project(before or after)
    comparison = from_dbt.compare(before, after, places, tables.columns)
    elsewhere = [] if before else list(_built_elsewhere(after, places, tables))
    comparison.doubts += elsewhere
    wanted = ["before"] if elsewhere else []
    if not (places or comparison.doubts):
        cause = Text(
            "Nothing on {name} reads a table of this project. If something should, fill in "
            "“Production's artifacts” and “Database”.",
            name=view.name,
        )
        comparison.doubts.append(Doubt("project", after.name or "dbt", cause))
        wanted = ["before", "database"]
    # The doubts name these by their labels, which are of no use to a program.
    hints = [ForPrograms(helpful_arguments=wanted)] if wanted else []
    return _result(view, tables, comparison, *hints)


def of_migration(view: View, sql: str, database: str | None) -> Result:
    tables = Tables(view, database)
    names = [name for name in tables.connections if tables.is_named_in(sql, name)]
    found = {
        name: from_ddl.compare(sql, name, tables) for name in names or list(tables.connections)[:1]
    }
    if len(altered := [name for name, each in found.items() if each.differences]) > 1:
        raise tables.ambiguous(altered)
    comparisons = [found[name] for name in altered] or list(found.values()) or [Comparison()]
    return _result(view, tables, max(comparisons, key=lambda each: len(each.doubts)))


def _built_elsewhere(project: Project, places: Json, tables: Tables) -> Iterator[Doubt]:
    """Only production's artifacts tell a pull request's copy of a table from a namesake."""
    taken = {(fold(p.schema or ""), fold(p.name)) for each in places.values() for p in each}
    for model in project.models.values():
        for place in tables.named(model.table) if model.is_ours and model.key not in places else []:
            if (fold(place.schema or ""), fold(place.name)) not in taken:
                cause = Text(
                    "The model {model} is built in {schema}. If it becomes this table, fill in "
                    "“Production's artifacts”.",
                    model=model.name,
                    schema=".".join(filter(None, [model.catalog, model.schema])),
                )
                yield Doubt("table", Difference(place).name, cause)


def _result(view: View, tables: Tables, comparison: Comparison, *hints: ForPrograms) -> Result:
    doubts, notes = list(comparison.doubts), list[Text]()
    if comparison.differences:
        readers = [key for each in comparison.differences for key in tables.readers(each.table)]
        view.refresh(checks_datasets=False)  # Checking exports each, so only the readers get that.
        view.refresh({view.rows(kind)[n]["uuid"] for kind, n in readers if kind == "dataset"})
    if comparison.differences or comparison.alters_unread:
        doubts += _unseen(view)
    impact = Impact(view, tables, comparison)
    breaks = list(impact.breaks.values())
    doubts += impact.doubts + [Doubt("database", *each) for each in tables.failures.items()]
    views = _views(view, notes) if breaks else None
    rows = [_row(view, each, views) for each in breaks]
    rows.sort(key=lambda row: (-(row["views"] or 0), KINDS.index(row["kind"]), row["name"]))
    if old := [name for (kind, _), name in impact.already_broken.items() if kind != "row_rule"]:
        notes.append(
            Text(
                "{names:This is|These are} broken already, and not counted: {names}.",
                names=some(old),
            )
        )
    if untyped := some(comparison.untyped):
        notes.append(
            Text(
                "Not all the types of these are known, so a new one may go unnoticed: {names}.",
                names=untyped,
            )
        )
    renames = [each for each in comparison.differences if each.new]
    felt = {cause for each in breaks for cause in each.causes}
    mendable = [
        each
        for each in renames
        if each in felt and any(kind == "dataset" for kind, _ in tables.readers(each.table))
    ]
    steps = [{"tool": REPAIR, "args": _repair(view, each)} for each in mendable if each.is_sure]
    return Result.of(
        _summary(view, rows, doubts),
        Table(
            breaks=rows,
            renames=[
                {
                    "table": each.table.name,
                    "old": each.column or each.table.name,
                    "new": each.new,
                    "sure": each.is_sure,
                }
                for each in renames
            ],
            unjudged=[each._asdict() for each in dict.fromkeys(doubts)],
        ),
        ForPrograms(steps=steps),
        *hints,
        Offers(_offers(view, steps, [each for each in mendable if not each.is_sure])),
        *Notes.if_any(notes + (view.notes_on_access() if rows else [])),
        is_trouble=bool(rows),
    )


def _unseen(view: View) -> list[Doubt]:
    closed = [spec.title for spec in view.graph.unseen(["dataset"])]
    gap = Text("Not covered, because the account may not list them: {kinds}.", kinds=closed)
    causes = view.notes_on_unread() + ([gap] if closed else [])
    return [Doubt("environment", view.name, cause) for cause in causes]


def _views(view: View, notes: list[Text]) -> dict[int, int] | None:
    """Return each dashboard's recent views, and add a note on what they cover."""
    try:
        period = figures.Period.last(DAYS, counting.current(view.name, is_hurried=True))
    except DashwardenError as error:
        notes.append(
            Text("Usage on {name} is not known. {cause}", name=view.name, cause=error.text)
        )
        return None
    notes.append(
        Text(
            "Views are those of the dashboards that would show it, from {since:date} to "
            "{until:time}.",
            since=period.counted_since,
            until=period.until,
        )
    )
    counted = figures.views(period)
    boards = view.rows("dashboard").items()
    return {number: counted[row["uuid"]].views for number, row in boards if row["uuid"] in counted}


def _row(view: View, broken: Break, views: dict[int, int] | None) -> Json:
    entry, known = broken.entry, view.rows("dashboard")
    boards = [known[number] for number in sorted(broken.dashboards & known.keys())]
    if broken.kind == "filter" and boards:
        entry = entries.entry(view.superset, "dashboard", boards[0]) | {"name": entry["name"]}
    [(first, reason), *others] = broken.causes.items()
    more = [each.cause for each, _reason in others]
    if not (others or first.types or broken.kind == "dataset"):
        more = [reason]
    cause = first.cause
    for sentence in more[:MOST_SENTENCES]:
        cause = Text("{first} {rest}", first=cause, rest=sentence)
    return {
        "name": entry["name"],
        "url": entry.get("url"),
        "kind": broken.kind,
        "cause": cause,
        "dashboards": sorted(row["name"] for row in boards),
        "owners": entry.get("owners", []),
        "views": None if views is None else sum(views.get(row["id"], 0) for row in boards),
    }


def _repair(view: View, rename: Difference) -> Json:
    table = Difference(rename.table).name
    what = {"kind": "table", "old": table}
    if rename.column:
        what = {"kind": "column", "table": table, "old": rename.column}
    return {"environment": view.name, **what, "new": rename.new, "database": rename.table.database}


def _offers(view: View, steps: list[Json], guesses: list[Difference]) -> list[Json]:
    offers = [
        offer(
            Text("If it is a rename: replace {old} with {new}", old=each.name, new=each.new),
            REPAIR,
            **_repair(view, each),
        )
        for each in guesses
    ]
    if steps:
        title = Text("Repair once the warehouse has changed")
        offers.insert(0, offer(title, "apply_release", steps=steps, wait_for_warehouse=True))
    return offers


def _summary(view: View, rows: list[Json], doubts: list[Doubt]) -> Text:
    counts = Counter(row["kind"] for row in rows)

    def breaking(kinds: Sequence[str]) -> Text:
        things = amounts(counts, kinds)
        return Text(
            "This change would break {things:list} on {name}.", things=things, name=view.name
        )

    if rows:
        summary = breaking(KINDS[1:])
    elif doubts:
        summary = Text(
            "Nothing was found to break on {name}, but not everything could be checked.",
            name=view.name,
        )
    else:
        summary = Text("This change breaks nothing on {name}.", name=view.name)
    if counts["row_rule"]:
        summary = Restricted(Topic.RULES, breaking(KINDS), instead=summary)
    if count := len({each for each in doubts if each.kind != "row_rule"}):
        summary = Text(
            "{summary} {count:# object|# objects} could not be checked.",
            summary=summary,
            count=count,
        )
    return summary
