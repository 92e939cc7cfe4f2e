"""What a comment says: the verdict, what to beware of, and then the rest, folded."""

from collections import Counter
from collections.abc import Iterator

from core.names import nonzero
from core.text import Text, tr
from db.columns import Json
from ops.results import (
    Code,
    DataRows,
    Definition,
    Facts,
    Links,
    Notes,
    Numbers,
    Part,
    PlanOutline,
    Tally,
)
from tools import presentation
from tools.calls import Outcome, Status
from tools.markdown.writing import Section, code, document, link, text
from tools.outcomes import BLOCKED
from tools.presentation import cell, label, merged, of_type, without_empty_columns


def comment(outcome: Outcome) -> str:
    parts = outcome.parts_for_reader()
    plan = merged(parts, PlanOutline).get("plan", {})
    opening = [f"### {_verdict(outcome, plan)}", text(outcome.summary), *_counts(plan)]
    if outcome.change_id:
        opening.append(text(tr("Change: {id}", id=outcome.change_id)))
    numbers = [_table("numbers", part.rows) for part in of_type(parts, Numbers)]
    notes = [*plan.get("notes", []), *merged(parts, Notes).get("notes", [])]
    links = [*merged(parts, Links).get("links", []), *plan.get("links", [])]
    return document(
        "\n\n".join(opening),
        [
            *_of_plan(plan),
            Section.bullets("", [*map(text, presentation.options_to_unblock(parts))]),
            *_of_result(parts),
            *numbers,
            _table("people", plan.get("people") or [], tr("Who gains or loses access")),
            Section.bullets(tr("Notes"), [*map(text, notes)]),
            Section.bullets(tr("Links"), [link(each["title"], each["url"]) for each in links]),
        ],
    )


def _verdict(outcome: Outcome, plan: Json) -> str:
    if outcome.code == BLOCKED:
        return "⛔ " + tr("Blocked")
    if outcome.status is Status.REFUSED:
        return "⛔ " + tr("Refused")
    if outcome.status is Status.FAILED:
        return "❌ " + tr("Failed")
    if outcome.status is Status.NEEDS_CONFIRMATION:
        return "⏳ " + tr("Waiting for a decision")
    if outcome.layout.is_trouble:
        return "⚠️ " + tr("Trouble found")
    if plan.get("warnings"):
        return "⚠️ " + tr("Can be applied, with warnings")
    return "✅ " + (tr("Can be applied") if plan else tr("Done"))


def _counts(plan: Json) -> list[str]:
    counts = Counter(each["action"] for each in plan.get("objects", []))
    phrases = nonzero(
        Text("{count:#} to create", count=counts["create"]),
        Text("{count:#} to change", count=counts["change"]),
        Text("{count:#} to remove", count=counts["remove"]),
    )
    return [" · ".join(map(str, phrases))] if phrases else []


def _of_plan(plan: Json) -> Iterator[Section]:
    objects = presentation.folded(plan.get("objects", []))
    fields = [(each, field) for each in objects for field in each["fields"]]
    diffs = [(each, field) for each, field in fields if field["diff"]]
    yield Section.bullets(tr("Blockers"), [*map(text, plan.get("blockers", []))])
    yield Section.bullets(label("warnings"), [*map(text, plan.get("warnings", []))])
    yield _table("steps", [_step(each) for each in plan.get("steps") or []])
    yield _table(
        "objects", [_only(each, "action", "kind", "name", "environment") for each in objects]
    )
    yield _table(
        "fields",
        [
            _only(each, "kind", "name", "environment")
            | {"field": field["path"]}
            | _only(field, "old", "new")
            for each, field in fields
            if not field["diff"]
        ],
    )
    yield Section(label("diff"), (_diff(each, field) for each, field in diffs), len(diffs))
    yield _table("edits", presentation.edits(plan), tr("Fields that were edited on the target"))
    yield _table("by_hand", plan.get("by_hand") or [])
    affected = [{"dashboard": title} for title in plan.get("affected", [])]
    yield _table("affected", affected, tr("Other dashboards affected"))


def _of_result(parts: list[Part]) -> Iterator[Section]:
    facts = merged(parts, Definition).get("in_words", {}) | merged(parts, Facts)
    lines = [f"{text(label(name))}: {text(cell(name, value))}" for name, value in facts.items()]
    for tally in of_type(parts, Tally):
        lines += [text(f"{cell('status', key)}: {n}") for key, n in tally.counts.items() if n]
    yield Section.bullets("", lines)
    for name, rows in presentation.tables(parts).items():
        yield _table(name, rows)
    for answer in of_type(parts, DataRows):
        cells = (map(text, row) for row in answer.texts())
        yield Section.table(label("row_count"), answer.columns, cells, len(answer.rows))
    for name, value in merged(parts, Code).items():
        yield Section(label(name), [code(value, name if name in ("diff", "sql") else "")], 1)


def _table(name: str, rows: list[Json], title: str | None = None) -> Section:
    """A row's `url` is the link of its first cell."""
    rows = without_empty_columns(rows)
    columns = list(dict.fromkeys(key for row in rows for key in row))
    first, *rest = [key for key in columns if key != "url"] or ["url"]

    def cells(row: Json) -> list[str]:
        linked = link(cell(first, row.get(first)), row.get("url"))
        return [linked, *(text(cell(key, row.get(key))) for key in rest)]

    headings = [label(key) for key in (first, *rest)]
    return Section.table(title or label(name), headings, map(cells, rows), len(rows))


def _step(step: Json) -> Json:
    return {"step": step["number"]} | _only(step, "title", "environment")


def _diff(changed: Json, field: Json) -> str:
    heading = f"{cell('kind', changed['kind'])} {changed['name']}: {field['path']}"
    return f"{text(heading)}\n\n{code(field['diff'], 'diff')}"


def _only(row: Json, *keys: str) -> Json:
    return {key: row.get(key) for key in keys}
