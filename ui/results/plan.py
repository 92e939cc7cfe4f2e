"""A plan as the answers to four questions, each in a few lines. What does not fit is folded."""

import math
from collections import Counter
from collections.abc import Sequence
from html import escape

import streamlit as st

from core.text import Text, localised, tr
from db.columns import Json
from ops.kinds.counting import amount
from ops.results import Numbers
from tools.presentation import cell, edits, folded, steps, without_empty_columns
from ui.results import fields
from ui.widgets.markup import literal, plain
from ui.widgets.tables import as_html

MOST_OBJECTS, MOST_RISKS, MOST_ROWS = 4, 3, 3
MOST_OPEN_LINES = 4
"""With more lines of changed fields in the whole plan, each object starts folded."""

SIGNS = {"remove": "−", "change": "~", "create": "+"}
KEPT = ("target", "both")
COUNTED = ("dashboard", "chart", "dataset", "row_rule", "role", "user", "report")
TELLING_KINDS = ("row_rule", "dashboard", "user", "role", "report", "dataset")
"""An approver wants to see these before the others."""


def show(outline: Json, numbers: Sequence[Json] = ()) -> None:
    plan = localised(outline)
    answers = {
        tr("What changes"): _changes(plan),
        tr("What could go wrong"): _risks(plan),
        tr("Who gains or loses access"): _people(plan),
        tr("Numbers"): _lower_limits(plan) + _numbers(plan, localised(numbers)),
    }
    rows = "".join(f"<dt>{escape(q)}</dt><dd>{its}</dd>" for q, its in answers.items() if its)
    st.markdown(f"##### {plain(plan['title'])}")
    st.html(f'<dl class="dw-plan">{rows}</dl>{_notes(plan["notes"])}')


def risk(warning: object) -> str:
    return f'<div class="dw-risk">{literal(str(warning))}</div>'


def _changes(plan: Json) -> str:
    entries = sorted(folded(plan["objects"]), key=_weight)
    shown = (field["diff"] or "" for each in entries for field in each["fields"])
    opened = sum(1 + diff.count("\n") for diff in shown) <= MOST_OPEN_LINES
    objects = [_object(each, opened) for each in entries]
    if rows := steps(plan):
        listed = _table(rows, MOST_OBJECTS) + _fold(tr("Each object"), objects)
    else:
        rest = objects[MOST_OBJECTS:]
        listed = _listed(objects[:MOST_OBJECTS]) + _fold(_more(rest), rest)
    if kept := [row for row in edits(plan) if row["use"] in KEPT]:
        title = tr("Keeps {count:# field|# fields} edited on the target", count=kept)
        listed += _fold(title, [as_html(kept)])
    return _counts(plan) + listed + _affected(plan)


def _weight(change: Json) -> tuple[int, int]:
    kinds = [*TELLING_KINDS, change["kind"]]
    return list(SIGNS).index(change["action"]), kinds.index(change["kind"])


def _counts(plan: Json) -> str:
    # A release may create a dashboard in one part, and put a banner on it in another.
    created = {_identity(each) for each in plan["objects"] if each["action"] == "create"}
    found = {action: Counter[str]() for action in SIGNS}
    for each in plan["objects"]:
        if each["action"] != "change" or _identity(each) not in created:
            found[each["action"]][each["kind"]] += 1
    sentences = {
        "remove": tr("Deletes {things}.", things=_things(found["remove"])),
        "change": tr("Changes {things}.", things=_things(found["change"])),
        "create": tr("Creates {things}.", things=_things(found["create"])),
    }
    return " ".join(
        f'<b class="dw-{action}">{escape(sentences[action])}</b>'
        for action in SIGNS
        if found[action]
    )


def _identity(change: Json) -> tuple[str, str, str | None]:
    return change["kind"], change["name"], change.get("environment")


def _things(counts: Counter[str]) -> list[Text]:
    others = sum(count for kind, count in counts.items() if kind not in COUNTED)
    rest = [Text("{count:# item|# items}", count=others)] if others else []
    return [amount(kind, counts[kind]) for kind in COUNTED if counts[kind]] + rest


def _object(change: Json, opened: bool) -> str:
    action = change["action"]
    head = (
        f'<span class="dw-sign dw-{action}" title="{escape(cell("action", action))}">'
        f"{SIGNS[action]}</span>"
        f'<span class="dw-kind">{escape(cell("kind", change["kind"]))}</span> '
        f"{escape(change['name'])}"
        + (
            f' <span class="dw-kind">{escape(place)}</span>'
            if (place := change.get("environment"))
            else ""
        )
    )
    if not change["fields"]:
        return f"<div>{head}</div>"
    body = fields.html(change["fields"])
    return f"<details{' open' if opened else ''}><summary>{head}</summary>{body}</details>"


def _affected(plan: Json) -> str:
    """An edit of a chart is meant for the dashboards that show it, so they are no risk."""
    if not plan["affected"] or _is_about_dashboards(plan):
        return ""
    return _quiet(tr("Dashboards affected: {titles}.", titles=plan["affected"]))


def _is_about_dashboards(plan: Json) -> bool:
    return bool(plan["links"]) or any(each["kind"] == "dashboard" for each in plan["objects"])


def _risks(plan: Json) -> str:
    warnings = [*plan["warnings"]]
    if plan["affected"] and _is_about_dashboards(plan):
        warnings.append(tr("Other dashboards affected: {titles}.", titles=plan["affected"]))
    risks = [f'<div class="dw-risk dw-blocker">{literal(each)}</div>' for each in plan["blockers"]]
    risks += map(risk, warnings)
    shown, rest = risks[:MOST_RISKS], risks[MOST_RISKS:]
    told = "".join(shown) + _fold(tr("{count:# more warning|# more warnings}", count=rest), rest)
    if rows := [row for row in edits(plan) if row["use"] not in KEPT]:
        title = tr("{count:# field was|# fields were} edited on the target", count=rows)
        told += _fold(title, [as_html(rows)])
    if rows := plan.get("by_hand", []):
        title = tr("{count:# object has|# objects have} to be fixed in Superset", count=rows)
        told += _fold(title, [as_html(rows)])
    # A reader from whom the warnings are kept gets no verdict on access either.
    is_whole = plan.get("keeps_access") is not None and plan["objects"]
    return told or (_quiet(tr("The checks found nothing.")) if is_whole else "")


def _people(plan: Json) -> str:
    if rows := [row for row in plan.get("people", []) if row["gain"] or row["lose"]]:
        return _table(sorted(rows, key=lambda row: not row["gain"]), MOST_ROWS)
    is_known = plan.get("people") or plan.get("keeps_access")
    return _quiet(tr("Nobody.")) if is_known and not plan["blockers"] else ""


def _lower_limits(plan: Json) -> str:
    """A chart's total takes no notice of its row limit, and its viewers do."""
    lowered = [
        tr(
            "“{name}” will show at most {count:# row|# rows}, and may lose some.",
            name=each["name"],
            count=int(field["new"]),
        )
        for each in folded(plan["objects"])
        if each["action"] == "change"
        for field in each["fields"]
        if field["path"] == "params.row_limit" and _limit(field["new"]) < _limit(field["old"])
    ]
    rest = lowered[MOST_ROWS:]
    return "".join(map(risk, lowered[:MOST_ROWS])) + _fold(_more(rest), list(map(risk, rest)))


def _limit(value: object) -> float:
    """Superset keeps it as a number or as its digits, and takes 0 or none for no limit."""
    return (str(value).isdecimal() and int(str(value))) or math.inf


def _numbers(plan: Json, rows: list[Json]) -> str:
    if plan.get("keeps_totals"):
        return _quiet(tr("Each overall total is computed as before."))
    actions = {each["action"] for each in plan["objects"] if each["kind"] in ("chart", "dataset")}
    if actions == {"create"} and not rows:
        return _quiet(tr("No existing chart or dataset changes."))
    moved_first = sorted(rows, key=lambda row: (row["old"] == row["new"], row["new"] is not None))
    return _table(Numbers(moved_first).rows, MOST_ROWS)


def _notes(notes: list[str]) -> str:
    title = tr("{count:# note|# notes}", count=notes)
    return _fold(title, list(map(_quiet, notes))) if notes[1:] else "".join(map(_quiet, notes))


def _table(rows: list[Json], most: int) -> str:
    rows = without_empty_columns(rows)
    shown, rest = rows[:most], rows[most:]
    return (as_html(shown) if shown else "") + _fold(_more(rest), [as_html(rest)] if rest else [])


def _more(rest: Sequence[object]) -> str:
    return tr("{count:#} more", count=len(rest))


def _fold(title: str, items: list[str]) -> str:
    if not items:
        return ""
    return f'<details class="dw-fold"><summary>{escape(title)}</summary>{_listed(items)}</details>'


def _listed(items: list[str]) -> str:
    return f'<div class="dw-objects">{"".join(items)}</div>' if items else ""


def _quiet(text: str) -> str:
    return f'<div class="dw-quiet">{escape(text)}</div>'
