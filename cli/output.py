"""JSON for scripts on stdout, and everything for people on stderr."""

import json
import re
import sys

from core.text import localised, tr
from db.columns import Json
from tools.presentation import ACTION_NAMES, cell, label, split

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
"""A title from Superset must not be able to drive the terminal."""


def emit(value: object) -> None:
    print(json.dumps(localised(value), ensure_ascii=False), flush=True)


def say(text: object = "", *, end: str = "\n") -> None:
    print(CONTROL.sub("\ufffd", str(text)), end=end, file=sys.stderr, flush=True)


def ask_for(tool: str, missing: list[str]) -> None:
    """A page shows a form here. Its labels are not the names that --args takes."""
    say(tr("Add to --args of `dashwarden tool {tool}`: {names}.", tool=tool, names=missing))


def show_data(data: Json) -> None:
    parts = split(localised(data))
    if parts.plan:
        show_plan(parts.plan)
    for name, value in parts.facts.items():
        say(f"{label(name)}: {cell(name, value)}")
    for name, rows in parts.tables.items():
        show_table(rows, title=label(name))
    if parts.grid:
        _print_table(parts.grid.columns, parts.grid.texts(len(parts.grid.rows)))
    for name, text in parts.passages.items():
        say(f"{label(name)}:\n{text}")
    for note in parts.notes:
        say(note)
    for link in parts.links:
        say(f"{link['title']}: {link['url']}")


def show_table(rows: list[Json], *, title: str | None = None) -> None:
    names = list(dict.fromkeys(name for row in rows for name in row))
    texts = [[cell(name, row.get(name)) for name in names] for row in rows]
    _print_table([label(name) for name in names], texts, title)


def _print_table(headings: list[str], rows: list[list[str]], title: str | None = None) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text as Plain

    def harmless(text: str) -> Plain:
        return Plain(CONTROL.sub("\ufffd", text))

    columns = [Column(harmless(heading), overflow="fold") for heading in headings]
    table = Table(*columns, title=title and Plain(title), title_justify="left", box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(harmless, row))
    Console(stderr=True).print(table)


def show_plan(outline: Json) -> None:
    plan = localised(outline)
    say(plan["title"])
    for action, name in ACTION_NAMES.items():
        say(f"  {name}: {sum(change['action'] == action for change in plan['objects'])}", end="")
    say()
    signs = {"create": "+", "change": "~", "remove": "-"}
    for change in plan["objects"]:
        say(f"  {signs[change['action']]} {cell('kind', change['kind'])} {change['name']}")
        for field in change["fields"]:
            if field["diff"]:
                say("\n        ".join([f"      {field['path']}:", *field["diff"].splitlines()]))
            else:
                old, new = (cell(side, field[side]) or "∅" for side in ("old", "new"))
                say(f"      {field['path']}: {old} → {new}")
    if plan["affected"]:
        say("  ! " + tr("Other dashboards affected: {titles}.", titles=plan["affected"]))
    for sign, lines in [("i", plan["notes"]), ("!", plan["warnings"]), ("✗", plan["blockers"])]:
        for line in lines:
            say(f"  {sign} {line}")
