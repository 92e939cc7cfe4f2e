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
    """The cells of the first table under a heading of the command line's page."""
    section = (DOCS / "command-line.md").read_text().partition(heading)[2]
    table = re.search(r"^\|---.*\n((?:\|.*\n)+)", section, re.M)[1]
    return [line.strip("| ").split(" | ") for line in table.splitlines()]


@pytest.mark.parametrize(("usages", "remarks"), rows("# The command line"))
def test_each_command_takes_its_options(usages, remarks, monkeypatch, capsys):
    for usage in re.findall("`(.*?)`", usages):
        words = re.match(r"[a-z][a-z-]*( [a-z]+)?", usage)[0].split()
        monkeypatch.setattr("sys.argv", ["dashwarden", *words, "--help"])
        with pytest.raises(SystemExit, match="0"):
            main.run()

        told = f"{usage} {remarks.partition('Also')[2]}".replace("[no-]", "")
        options = re.compile(r"--[a-z-]+")
        assert set(options.findall(told)) <= set(options.findall(capsys.readouterr().out))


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


def test_a_mistyped_command_or_option_exits_with_2():
    assert dashwarden("migrate").returncode == 2
    assert dashwarden("tool", "list_backups", "--jsn").returncode == 2


def test_ask_gives_a_tools_output_as_tool_does_and_exits_with_1_after_an_error(model):
    model.will(calls(("list_environments", {})), fails(401))

    asked = dashwarden("ask", "sort it out", "--json")

    outputs = [event["output"] for event in asked.lines if event["type"] == "tool_end"]
    assert outputs == dashwarden("tool", "list_environments", "--json").lines
    assert asked.returncode == 1 and "error" in [event["type"] for event in asked.lines]
