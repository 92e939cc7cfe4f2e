"""Choosing on a plan's card whose value single fields get."""

from collections import Counter

import streamlit as st

from core.text import localised, tr
from db.columns import Json
from ops.kinds import is_asset
from tools.presentation import NO_VALUE, cell
from ui.widgets import superset_terms
from ui.widgets.markup import plain, quiet

MOST_FIELDS = 40
LONGEST_VALUE = 40
SIDES = ("source", "target")
NOT_MERGED = ("roles", "owners", "query_context", "column_order", "metric_order")


def ask(outline: Json, given: list[Json], *, key: str) -> list[Json]:
    """Draw a choice for each field. Returns the argument `fields` with what has been chosen."""
    plan = localised(outline)
    edited, changes = plan.get("edits", []), _source_changes(plan)
    objects = {each["uuid"]: each["name"] for each in plan["objects"] + edited}
    namesakes = Counter(objects.values())
    chosen = list(given)

    def choose(row: Json, use: str) -> None:
        name = row["name"] if namesakes[row["name"]] == 1 else row["uuid"]
        field = {"kind": row["kind"], "name": name, "path": row["path"]}
        chosen[:] = [each for each in chosen if each | {"use": ""} != field | {"use": ""}]
        chosen.append(field | {"use": use})

    is_open = any(row["use"] == "conflict" for row in edited)
    if not (edited or changes or given):
        return chosen
    with st.expander(tr("Choose by field"), is_open, type="compact"):
        for number, row in enumerate(
            sorted(edited, key=lambda r: r["use"] != "conflict")[:MOST_FIELDS]
        ):
            if (use := _side(row, f"{key}-edit-{number}")) not in (None, row["use"]):
                choose(row, use or "")
        for number, row in enumerate(changes[:MOST_FIELDS]):
            if not st.checkbox(plain(_title(row)), True, key=f"{key}-ships-{number}"):
                choose(row, "target")
        told = {(row["name"], row["path"]) for row in edited}
        for number, field in enumerate(given):
            is_left_out = field["use"] == "target" and (field["name"], field["path"]) not in told
            if is_left_out and st.checkbox(plain(_title(field)), key=f"{key}-left-{number}"):
                chosen.remove(field)
        if max(len(edited), len(changes)) > MOST_FIELDS:
            quiet(
                tr(
                    "Only the first {count:#} can be chosen here. Plan fewer objects for the rest.",
                    count=MOST_FIELDS,
                )
            )
    return chosen


def _source_changes(plan: Json) -> list[Json]:
    """Return the fields that the plan changes, and that the target has not edited."""
    edited = [(row["uuid"], row["path"]) for row in plan.get("edits", [])]
    return [
        {"path": field["path"], **{key: change[key] for key in ("kind", "name", "uuid")}}
        for change in plan["objects"]
        if change["action"] == "change" and is_asset(change["kind"])
        for field in change["fields"]
        if field["path"] not in NOT_MERGED
        if not any(
            uuid == change["uuid"] and f"{field['path']}.".startswith(f"{path}.")
            for uuid, path in edited
        )
    ]


def _side(row: Json, key: str) -> str | None:
    options = [*SIDES, *(["both"] if row["use"] == "both" else [])]

    def worded(side: str) -> str:
        value = " ".join((cell(side, superset_terms.row(row).get(side)) or NO_VALUE).split())
        short = value if len(value) <= LONGEST_VALUE else value[:LONGEST_VALUE] + "…"
        return plain(f"{cell('use', side)}: {short}" if side in SIDES else cell("use", side))

    index = options.index(row["use"]) if row["use"] in options else None
    return st.radio(plain(_title(row)), options, index, worded, key=key, horizontal=True)


def _title(row: Json) -> str:
    return f"{row['name']} · {superset_terms.field(row['path'])}"
