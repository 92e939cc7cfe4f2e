"""Writes the pages that follow from the code. `make docs` runs it, and a test finds stale ones."""

import json
from pathlib import Path

from api.application import application
from tools.catalogue import catalogue
from tools.library import releases
from tools.spec import Risk, Tool
from tools.vocabulary import vocabularies

FOLDER = Path(__file__).parent
INTRODUCTION = """# Tools

`make docs` writes this page from the catalogue. Each tool runs from the chat, from a form, and with
[`dashwarden tool`](command-line.md#tool). `?` marks an optional argument. `dashboards` is a list of
titles, slugs, ids or UUIDs, or `["*"]`. In the chat, a read's `environment` defaults to the one in
the sidebar. In the commands, put your own names for `Sales` and `orders`. A form asks for what a
command leaves out.
"""
SECTIONS = {
    Risk.READ: "Reads",
    Risk.LOCAL: "Writes that can lose nothing, and run unconfirmed",
    Risk.CHANGE: "Changes, which are planned and confirmed",
}


def pages() -> dict[str, str]:
    return {
        "openapi.json": json.dumps(application.openapi(), indent=2) + "\n",
        "release.schema.json": json.dumps(releases.schema(), separators=(",", ":")) + "\n",
        "tools.md": "\n".join([INTRODUCTION, *map(_section, SECTIONS)]),
    }


def _section(risk: Risk) -> str:
    rows = [_row(tool) for _name, tool in sorted(catalogue().items()) if tool.risk is risk]
    head = "| Tool | Does | Arguments | Least role | As a command |\n|---|---|---|---|---|"
    return "\n".join([f"## {SECTIONS[risk]}\n", head, *rows, ""])


def _row(tool: Tool) -> str:
    names = tool.parameters()["properties"]
    arguments = ", ".join(f"`{name}`" + "?" * (name not in tool.required) for name in names)
    example = vocabularies()[tool.name].example["en"]
    command = example.format(source="dev", target="prod", dashboard="Sales")
    does = tool.description.partition(" The user sees")[0]
    return f"| `{tool.name}` | {does} | {arguments} | {tool.role} | `{command}` |"


if __name__ == "__main__":
    for name, content in pages().items():
        (FOLDER / name).write_text(content)
