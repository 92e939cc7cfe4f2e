"""What a release promised still holds. `records.py` says how to read a record."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.release import declared, observed
from tests.release.homes import RELEASES
from tests.release.records import breaches
from tests.support.calls import done
from tools.catalogue import catalogue


def having(file):
    return [release for release in RELEASES if (release / file).exists()]


def broken(part, present):
    return [
        breach
        for release in having("contract.json")
        for breach in breaches(
            json.loads((release / "contract.json").read_text())[part], present, release.name
        )
    ]


def test_tools_keep_their_risk_role_and_arguments():
    assert broken("tools", declared.tools()) == []


def test_results_keep_their_keys(shop, model, tmp_path):
    assert broken("results", observed.results(shop, model, tmp_path, quickly=True)) == []


def test_events_keep_their_keys(shop, model):
    assert broken("events", observed.events(model)) == []


def test_commands_keep_their_options_and_arguments():
    assert broken("commands", declared.commands()) == []


def test_commands_keep_their_json_and_exit_codes(connected, tmp_path):
    assert broken("answers", observed.answers(tmp_path)) == []


def test_routes_keep_their_parameters_and_answers(connected, tmp_path):
    assert broken("routes", observed.routes(tmp_path)) == []


def test_settings_keep_their_names():
    assert broken("settings", declared.settings()) == []


def test_released_imports_keep_their_signatures():
    """Nobody calls `Plan` or `Desired` as they were, which the changelog tells."""
    found = broken("imports", declared.imports())
    assert [each for each in found if not re.search(r"\.(Plan|Desired)\b", each)] == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_tool_written_from_an_old_manual_runs(release, shop, tmp_path):
    checkout = tmp_path / "checkout"
    for package in Path(__file__).parents[2].glob("*/__init__.py"):
        shutil.copytree(package.parent, checkout / package.parent.name)
    shutil.copy(release / "counting.py.txt", checkout / "tools" / "library" / "counting.py")
    shutil.copy(release / "counting.yaml", checkout / "tools" / "vocabulary")

    ask = [sys.executable, "-m", "dashwarden", "ask", "count charts on dev", "--json"]
    events = map(json.loads, subprocess.check_output(ask, cwd=checkout).splitlines())

    assert [e["output"]["summary"] for e in events if e["type"] == "tool_end"] == ["Charts: 2."]


@pytest.mark.parametrize("release", having("publishing.py.txt"), ids=lambda release: release.name)
def test_a_writing_tool_from_an_old_manual_runs_and_is_undone(release, shop):
    example = {}
    exec((release / "publishing.py.txt").read_text(), example)
    catalogue()["publish_dashboards"] = example["publish_dashboards"]
    shop.update("dashboard", "Shop", published=False)
    before = shop.contents()

    done("publish_dashboards", environment="dev", dashboards=["Shop"])
    assert shop.get("dashboard", "Shop")["published"]

    done("undo_change")
    assert shop.contents() == before


TOOL = {"role": "viewer", "takes": {"a": ["string=x"], "b": ["integer"]}, "required": ["a"]}


@pytest.mark.parametrize(
    ("edit", "is_breach"),
    [
        ({"takes": {"a": ["string=x", "string=y"], "b": ["integer"], "c": ["string"]}}, False),
        ({"takes": {"a": ["string"], "b": ["integer", "string"]}}, False),
        ({"required": []}, False),
        ({"takes": {"a": ["string=x"], "renamed": ["integer"]}}, True),
        ({"takes": {"a": ["string=x"], "b": ["string"]}}, True),
        ({"takes": {"a": ["string=y"], "b": ["integer"]}}, True),
        ({"required": ["a", "b"]}, True),
        ({"role": "admin"}, True),
    ],
)
def test_a_release_may_add_and_may_not_take_away(edit, is_breach):
    assert bool(breaches(TOOL, TOOL | edit)) is is_breach
