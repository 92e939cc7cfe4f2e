"""What to tell of a comparison: who changed which side, and the ways to bring both together."""

from collections import Counter
from collections.abc import Sequence

from core.text import Text
from db.columns import Json
from ops import environments
from ops.kinds.resolver import ALL
from ops.mirror.history import NOT_KNOWN
from ops.promotion import pinning
from ops.promotion.comparison import Comparison
from ops.promotion.edits import Edit, since_equal
from ops.promotion.sides import Side, reached
from ops.results import Headings, Links, Notes, Numbers, Offers, Part, Result, Table, offer

MOST_DASHBOARDS_NAMED = 10


def report(
    comparison: Comparison, named: Sequence[str] | None = None, numbers: list[Json] | None = None
) -> Result:
    rows, edits = comparison.rows(), since_equal(comparison)
    source, target = comparison.sides
    rows.sort(key=lambda row: row["status"] != "changed")  # A few edits among much that is new.
    parts: list[Part] = [
        Table(differences=rows),
        Headings({"source": source.name, "target": target.name}),
    ]
    if edits:
        parts.insert(0, Table(edits=[_row(comparison, edit) for edit in edits]))
    if pinned := [
        row for side in comparison.sides for row, _ in pinning.listed(side, comparison.scope)
    ]:
        parts.append(Table(pins=pinned))
    if links := _made_on_protected(comparison, edits):
        parts.append(Links(links))
    if offers := _offers(comparison, edits):
        parts.append(Offers(offers))
    summary, verdicts = (
        _summary(comparison, rows, edits, named),
        Counter(row["same"] for row in numbers or []),
    )
    if numbers is not None:
        parts.append(Numbers(numbers))
        summary = Text(
            "{summary} {other:# chart has|# charts have} different numbers, {same:# has|# have} "
            "the same, and {unknown:#} could not be compared.",
            summary=summary if rows or comparison.unread else Text("The definitions are the same."),
            other=verdicts[False],
            same=verdicts[True],
            unknown=verdicts[None],
        )
    return Result.of(
        summary,
        *parts,
        *Notes.if_any(comparison.notes()),
        is_trouble=bool(rows or comparison.unread or verdicts[False]),
    )


def _summary(
    comparison: Comparison, rows: list[Json], edits: list[Edit], named: Sequence[str] | None
) -> Text:
    source, target = (side.name for side in comparison.sides)
    counts = Counter(row["status"] for row in rows)
    summary = Text("{source} and {target} do not differ.", source=source, target=target)
    if rows or comparison.unread:
        summary = Text(
            "{added:# object is|# objects are} only on {source}, {removed:# is|# are} only on "
            "{target}, and {changed:# field differs|# fields differ}.",
            source=source,
            target=target,
            added=counts["added"],
            removed=counts["removed"],
            changed=counts["changed"],
        )
    elif named and ALL not in named:
        summary = Text("{summary} Only these were compared: {names}.", summary=summary, names=named)
    for side in comparison.sides:
        if count := sum(edit.side is side and _had_both(edit) for edit in edits):
            summary = Text(
                "{summary} {count:# object has|# objects have} changed on {name} since they were "
                "equal.",
                summary=summary,
                name=side.name,
                count=count,
            )
    if comparison.unread:
        summary = Text(
            "{summary} {count:# object|# objects} could not be read, and {count:was|were} not "
            "compared.",
            summary=summary,
            count=len(comparison.unread),
        )
    return summary


def _had_both(edit: Edit) -> bool:
    return edit.versions[0].action != "create"


def _row(comparison: Comparison, edit: Edit) -> Json:
    held, last = comparison.held[edit.uuid], edit.versions[-1] if edit.versions else None
    there = edit.side.held if edit.side and edit.uuid in edit.side.held else comparison.held
    titles = sorted(
        there[key].name for key in comparison.dashboards_with([edit.uuid]) & there.keys()
    )
    more = len(titles) - MOST_DASHBOARDS_NAMED
    return {
        "name": held.name,
        "url": (edit.side or comparison.source).link(edit.uuid),
        "kind": held.kind,
        "environment": edit.side.name if edit.side else NOT_KNOWN,
        "action": last and ("change" if last.action == "first_seen" else last.action),
        "by": _authors(edit),
        "at": last and last.at,
        "after": last and last.after,
        "dashboards": titles[:MOST_DASHBOARDS_NAMED]
        + [Text("{count:#} more", count=more)] * (more > 0),
    }


def _authors(edit: Edit) -> list[Text | str]:
    return list(dict.fromkeys(v.author or NOT_KNOWN for v in edit.versions)) or [NOT_KNOWN]


def _made_on_protected(comparison: Comparison, edits: list[Edit]) -> list[Json]:
    protected = [side for side in comparison.sides if environments.get(side.name).protected]
    return [
        {
            "title": Text(
                "“{name}”, edited on {environment} by: {authors}",
                name=comparison.held[edit.uuid].name,
                environment=side.name,
                authors=_authors(edit),
            ),
            "url": url,
        }
        for side in protected
        for edit in edits
        if edit.side is side and edit.is_direct and (url := side.link(edit.uuid))
    ]


def _offers(comparison: Comparison, edits: list[Edit]) -> list[Json]:
    """A migration each way. The one that would only overwrite edits comes last."""
    source, target = comparison.sides
    ways = [_way(comparison, edits, source, target), _way(comparison, edits, target, source)]
    return [offered for _, offered in sorted(filter(None, ways), key=lambda way: way[0])]


def _way(
    comparison: Comparison, edits: list[Edit], origin: Side, other: Side
) -> tuple[bool, Json] | None:
    """Whether it only overwrites, and the offer."""
    theirs = {e.uuid for e in edits if e.side is other} - {
        e.uuid for e in edits if e.side is origin
    }
    news = (comparison.differing.keys() & origin.held.keys()) - theirs
    bringing = comparison.dashboards_with(news) & origin.held.keys()
    chosen = bringing or comparison.dashboards_with(comparison.differing) & origin.held.keys()
    if not chosen:
        return None
    about = {"source": origin.name, "target": other.name, "count": len(chosen)}
    title = (
        Text("Migrate {count:# dashboard|# dashboards} from {source} to {target}", **about)
        if bringing
        else Text(
            "Overwrite the edits to {count:# dashboard|# dashboards} on {target} from {source}",
            **about,
        )
    )
    carried = reached(chosen, origin.needs)
    if bringing and (lost := sum(e.side is other and e.uuid in carried for e in edits)):
        title = Text(
            "{title}, overwriting {count:# edit|# edits} on {target}",
            title=title,
            target=other.name,
            count=lost,
        )
    rows = origin.view.inventory.by_key("dashboard")
    resolver = origin.view.inventory.resolver("dashboard")
    is_all = len(chosen) == len(rows) > MOST_DASHBOARDS_NAMED
    names = [ALL] if is_all else sorted(resolver.handle(rows[uuid]) for uuid in chosen)
    return not bringing, offer(
        title, "execute_migration", source=origin.name, target=other.name, dashboards=names
    )
