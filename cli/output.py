"""Results and plans in a terminal."""

import json
import re
import shlex
from datetime import datetime, tzinfo
from typing import NoReturn

import typer

from access import time_zones
from cli.terminal import EXIT_CODES, emit, print_table, say
from core.text import as_data, localised, speaking, tr, verbatim
from db.columns import Json
from ops.changes import ledger
from ops.results import (
    Code,
    DataRows,
    Definition,
    Download,
    Facts,
    Image,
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
    options_to_unblock,
    steps,
    tables,
    without_empty_columns,
)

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
        _show_outcome(tool, outcome)
        _show_way_on(outcome)
    raise typer.Exit(EXIT_CODES[outcome.status])


def show_answer(tool: str, answer: Json, *, is_remote: bool) -> None:
    """Draw an `Answer`. From elsewhere, a request has a link in the place of a command."""
    told = answer["outcome"]
    words = {"summary": verbatim(told["summary"]), "data": as_data(told["data"])}
    outcome = Outcome.model_validate(told | words | {"layout": answer["layout"]})
    with speaking(answer["language"]):
        if outcome.confirmation_id and not is_remote:
            show_arguments(outcome.confirmation_id)
        _show_outcome(tool, outcome)
        if not is_remote:
            _show_way_on(outcome)


def _show_outcome(tool: str, outcome: Outcome) -> None:
    show(outcome.parts_for_reader())
    say(outcome.summary)
    if outcome.code == MissingArguments.code:
        ask_for(tool, outcome.data["missing"])
    if outcome.change_id:
        say(tr("Change: {id}", id=outcome.change_id))


def _show_way_on(outcome: Outcome) -> None:
    if outcome.confirmation_id:
        say(tr("To go ahead: dashwarden confirm {id}", id=outcome.confirmation_id))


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
    for path in (merged(parts, Download) | merged(parts, Image)).values():
        say(path)
    for link in (link for part in of_type(parts, Links) for link in part.links):
        say(f"{link['title']}: {link['url']}")
    for option in options_to_unblock(parts):
        say(option)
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
