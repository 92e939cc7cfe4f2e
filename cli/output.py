"""Results and plans in a terminal."""

import json
import re
import shlex
from datetime import datetime, tzinfo
from typing import NoReturn

import typer

from access import time_zones
from cli.terminal import emit, print_table, say
from core.text import localised, tr
from db.columns import Json
from ops.changes import ledger
from ops.results import (
    Code,
    DataRows,
    Definition,
    Download,
    Facts,
    ForPrograms,
    Links,
    Notes,
    Numbers,
    Offers,
    Part,
    PlanOutline,
)
from tools.calls import MissingArguments, Outcome
from tools.presentation import (
    ACTION_NAMES,
    cell,
    edits,
    field_change,
    folded,
    label,
    merged,
    of_arguments,
    of_type,
    steps,
    tables,
    without_empty_columns,
)

EXIT_CODES = {"done": 0, "needs_confirmation": 3, "refused": 1, "failed": 1}
MOMENT = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|\+00:00)")


def ask_for(tool: str, missing: list[str]) -> None:
    """A page shows a form here. Its labels are not the names that --args takes."""
    say(tr("Add to --args of `dashwarden tool {tool}`: {names}.", tool=tool, names=missing))


def show_arguments(confirmation_id: str) -> None:
    """A held read has no plan to speak of. What one confirms is its arguments, such as its SQL."""
    change = ledger.get(confirmation_id)
    if change.executor is None:
        show(of_arguments(change.tool, change.arguments))


def conclude(tool: str, outcome: Outcome, *, as_json: bool) -> NoReturn:
    if as_json:
        emit(outcome.public())
    else:
        show(outcome.parts_for_reader())
        say(outcome.summary)
        if outcome.code == MissingArguments.code:
            ask_for(tool, outcome.data["missing"])
        if outcome.change_id:
            say(tr("Change: {id}", id=outcome.change_id))
        if outcome.confirmation_id:
            say(tr("To go ahead: dashwarden confirm {id}", id=outcome.confirmation_id))
    raise typer.Exit(EXIT_CODES[outcome.status])


def show(parts: list[Part]) -> None:
    for plan in of_type(parts, PlanOutline):
        show_plan(plan.outline)
    words = [part.in_words for part in of_type(parts, Definition)]
    for name, value in (item for facts in (*words, merged(parts, Facts)) for item in facts.items()):
        say(f"{label(name)}: {cell(name, value)}")
    for numbers in of_type(parts, Numbers):
        show_table(without_empty_columns(numbers.rows), title=label("numbers"))
    for name, rows in tables(parts).items():
        show_table(rows, title=label(name))
    for answer in of_type(parts, DataRows):
        print_table(answer.columns, answer.texts())
    for name, text in merged(parts, Code).items():
        say(f"{label(name)}:\n{text}")
    for note in (note for part in of_type(parts, Notes) for note in part.notes):
        say(note)
    for download in of_type(parts, Download):
        say(download.path)
    for link in (link for part in of_type(parts, Links) for link in part.links):
        say(f"{link['title']}: {link['url']}")
    for way in merged(parts, ForPrograms).get("ways_out", []):
        choice = {way["argument"]: [way["value"]] if way["argument"] == "fields" else way["value"]}
        say(tr("Or add to --args: {choice}", choice=json.dumps(choice, ensure_ascii=False)))
    for offer in (offer for part in of_type(parts, Offers) for offer in part.offers):
        arguments = shlex.quote(json.dumps(offer["arguments"], ensure_ascii=False))
        say(f"{offer['title']}:\n  dashwarden tool {offer['tool']} --args {arguments}")


def show_table(rows: list[Json], *, title: str | None = None) -> None:
    names = list(dict.fromkeys(name for row in rows for name in row))
    zone = time_zones.current()
    texts = [[_in_zone(cell(name, row.get(name)), zone) for name in names] for row in rows]
    print_table([label(name) for name in names], texts, title)


def _in_zone(text: str, zone: tzinfo) -> str:
    """Give a moment as the console does, and with its offset. Any other text stays."""
    if not MOMENT.fullmatch(text):
        return text
    return datetime.fromisoformat(text).astimezone(zone).isoformat(" ", "seconds")


def show_plan(outline: Json) -> None:
    plan = localised(outline)
    say(plan["title"])
    for row in steps(plan):
        say(f"  {row['step']}")
    for action, name in ACTION_NAMES.items():
        say(f"  {name}: {sum(change['action'] == action for change in plan['objects'])}", end="")
    say()
    signs = {"create": "+", "change": "~", "remove": "-"}
    for change in folded(plan["objects"]):
        say(f"  {signs[change['action']]} {cell('kind', change['kind'])} {change['name']}", end="")
        say(f" ({change['environment']})" if change.get("environment") else "")
        for field in change["fields"]:
            say("      " + field_change(field).replace("\n", "\n        "))
    if rows := edits(plan):
        show_table(rows, title=label("target_edits"))
    if people := plan.get("people"):
        show_table(without_empty_columns(people))
    for row in plan.get("by_hand", []):
        say(f"  ? {cell('kind', row['kind'])} {row['name']}: {row['reason']} {row['url']}")
    if plan["affected"]:
        say("  ! " + tr("Other dashboards affected: {titles}.", titles=plan["affected"]))
    for sign, lines in [("i", plan["notes"]), ("!", plan["warnings"]), ("✗", plan["blockers"])]:
        for line in lines:
            say(f"  {sign} {line}")
