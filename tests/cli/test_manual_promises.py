"""What the manual tells those who write scripts. Tools and routes have generated pages instead."""

import re
from pathlib import Path
from typing import get_args

import pytest

from agent.conversation.events import Event
from cli import main
from core.settings import Settings
from tests.support.cli import dashwarden
from tests.support.model import calls, fails

DOCS = Path(__file__).parents[2] / "docs"


def rows(heading):
    """The cells of the first table under a heading of the page for scripts."""
    section = (DOCS / "scripting.md").read_text().partition(heading)[2]
    table = re.search(r"^\|---.*\n((?:\|.*\n)+)", section, re.M)[1]
    return [line.strip("| ").split(" | ") for line in table.splitlines()]


@pytest.mark.parametrize(
    "section",
    (DOCS / "command-line.md").read_text().split("\n## ")[1:],
    ids=lambda section: section.partition("\n")[0],
)
def test_each_command_takes_its_options(section, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["dashwarden", *section.partition("\n")[0].split(), "--help"])
    with pytest.raises(SystemExit, match="0"):
        main.run()

    options = re.compile(r"--[a-z][a-z-]*")
    assert {"--help", *options.findall(section)} == set(options.findall(capsys.readouterr().out))


def test_each_event_carries_its_keys():
    told = {
        kind.strip("`"): {"type", "conversation_id"}
        | set(re.findall(r"`(\w+)`", re.sub(r"\(.*?\)", "", keys)))
        for kind, keys in rows("## Events")
    }

    assert told == {
        event.model_fields["type"].default: event.model_fields.keys() - {"layout"}
        for event in get_args(Event)
    }


def test_each_setting_has_the_name_that_the_manual_gives():
    manual = "".join(page.read_text() for page in DOCS.glob("*.md"))
    names = {name.upper() for name in Settings.model_json_schema()["properties"]}

    assert {name for name in names if f"`{name}`" not in manual} == set()


def test_each_error_code_is_explained():
    layers = ["access", "agent", "api", "core", "documents", "ops", "tools"]
    source = "".join(f.read_text() for layer in layers for f in (DOCS.parent / layer).rglob("*.py"))
    codes = set(re.findall(r'\bcode ?= ?"([A-Z_]+)"', source))
    page = (DOCS / "troubleshooting.md").read_text()

    assert "NOT_FOUND" in codes
    assert {code for code in codes if f"`{code}`" not in page} == set()


def test_a_mistyped_command_or_option_exits_with_2():
    assert dashwarden("migrate").returncode == 2
    assert dashwarden("tool", "list_backups", "--jsn").returncode == 2


def test_ask_gives_a_tools_output_as_tool_does_and_exits_with_1_after_an_error(model):
    model.will(calls(("list_environments", {})), fails(401))

    asked = dashwarden("ask", "sort it out", "--json")

    outputs = [event["output"] for event in asked.lines if event["type"] == "tool_end"]
    assert outputs == dashwarden("tool", "list_environments", "--json").lines
    assert asked.returncode == 1 and "error" in [event["type"] for event in asked.lines]
