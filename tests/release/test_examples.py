"""The examples in each release's manual still run."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.release.homes import RELEASES
from tests.support.calls import done
from tools.catalogue import catalogue


def having(file):
    return [release for release in RELEASES if (release / file).exists()]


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
