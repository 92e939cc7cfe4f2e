"""A plan, to be read in ten seconds: counts, then what to beware of, then each object."""

from collections import Counter
from html import escape

import streamlit as st

from core.names import some
from core.text import localised, tr
from db.columns import Json
from tools.presentation import cell, edits, folded, label, steps, without_empty_columns
from ui.widgets.markup import plain, quiet
from ui.widgets.tables import as_html, table

SIGNS = {"create": "+", "change": "~", "remove": "−"}
MOST_BLOCKERS = 6
MOST_OPEN = 5
"""With more changed objects than this, their fields start folded."""


def show(outline: Json) -> None:
    plan = localised(outline)
    st.markdown(f"##### {plain(plan['title'])}")
    if rows := steps(plan):
        table(rows)
    if plan["objects"]:
        _counts(Counter(change["action"] for change in plan["objects"]))
    for blocker in some(plan["blockers"], MOST_BLOCKERS):
        st.error(plain(blocker), icon=":material/block:")
    cautions = plan["warnings"]
    if plan["affected"] and not plan["links"] and not _has_dashboard(plan):
        plan["notes"].insert(0, tr("Dashboards affected: {titles}.", titles=plan["affected"]))
    elif plan["affected"]:
        cautions.append(tr("Other dashboards affected: {titles}.", titles=plan["affected"]))
    if cautions:
        st.warning("\n\n".join(map(plain, cautions)), icon=":material/warning:")
    if people := plan.get("people"):
        table(without_empty_columns(people) if people[0]["gain"] or people[0]["lose"] else people)
    if rows := edits(plan):
        st.markdown(f"**{plain(label('target_edits'))}**")
        table(rows)
    if entries := folded(plan["objects"]):
        opened = sum(bool(change["fields"]) for change in entries) <= MOST_OPEN
        objects = "".join(_object(change, opened) for change in entries)
        st.html(f'<div class="dw-objects">{objects}</div>')
    if by_hand := plan.get("by_hand"):
        st.markdown(f"**{plain(label('by_hand'))}**")
        table(by_hand)
    for note in plan["notes"]:
        quiet(note)


def _has_dashboard(plan: Json) -> bool:
    return any(change["kind"] == "dashboard" for change in plan["objects"])


def _counts(counts: Counter[str]) -> None:
    badges = [
        ("green", "create", tr("To create: {count}", count=counts["create"])),
        ("orange", "change", tr("To change: {count}", count=counts["change"])),
        ("red", "remove", tr("To remove: {count}", count=counts["remove"])),
    ]
    st.markdown(
        " ".join(
            f":{tint if counts[action] else 'gray'}-badge[{plain(text)}]"
            for tint, action, text in badges
        )
    )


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
    body = fields(change["fields"])
    return f"<details{' open' if opened else ''}><summary>{head}</summary>{body}</details>"


def fields(changes: list[Json]) -> str:
    """HTML for what changes in one object."""
    values = [
        {"field": field["path"], "old": field["old"], "new": field["new"]}
        for field in changes
        if not field["diff"]
    ]
    diffs = "".join(_diff(field) for field in changes if field["diff"])
    return (as_html(values) if values else "") + diffs


def _diff(field: Json) -> str:
    lines = [f"<b>{escape(field['path'])}</b>"]
    for line in field["diff"].splitlines():
        tag = {"+": "ins", "-": "del"}.get(line[:1], "span")
        lines.append(f"<{tag}>{escape(line)}</{tag}>")
    return f'<pre class="dw-diff">{"".join(lines)}</pre>'
