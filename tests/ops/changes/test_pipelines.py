"""The manual's pipelines and the client, against a console in its own process and a git remote."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml

from access import tokens
from ops.changes import ledger
from ops.git import remote
from tests.support.browser import serving
from tests.support.calls import done
from tests.support.cli import dashwarden

MANUAL = Path(__file__).parents[3] / "docs" / "pipelines.md"
PROGRAMS = {
    "dashwarden": f'exec {sys.executable} -m dashwarden "$@"',
    # These two would post the comment.
    "gh": 'cp "$5" posted.md',
    "curl": 'cp "${7#body@}" posted.md',
}


class Runner:
    """A pipeline's machine, which has the token and no home."""

    def __init__(self, folder, console):
        self.folder = folder
        (folder / "bin").mkdir(parents=True)
        for name, script in PROGRAMS.items():
            (folder / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / "bin" / name).chmod(0o755)
        self.variables = os.environ | {
            "PATH": f"{folder / 'bin'}:{os.environ['PATH']}",
            "DASHWARDEN_HOME": str(folder / "home"),
            "DASHWARDEN_SERVER": console.url,
            "DASHWARDEN_TOKEN": tokens.issue("operator", "ci", scope=tokens.Scope.MCP),
            "GITHUB_STEP_SUMMARY": "summary.md",
        }

    def run(self, script, commit="", **variables):
        variables |= dict.fromkeys(["COMMIT", "GITHUB_SHA", "CI_COMMIT_SHA"], commit)
        ended = subprocess.run(
            ["bash", "-ec", script],
            cwd=self.folder,
            env=self.variables | variables,
            capture_output=True,
            text=True,
        )
        assert "Traceback" not in ended.stderr, ended.stderr
        assert not (self.folder / "home").exists()
        return ended

    def tool(self, name, options, **arguments):
        return self.run(f'dashwarden tool {name} {options} --args "$A"', A=json.dumps(arguments))

    def take(self, name):
        text = (self.folder / name).read_text()
        (self.folder / name).unlink()
        return text


@pytest.fixture
def runner(shop, tmp_path):
    with serving() as console:
        yield Runner(tmp_path / "runner", console)


def scripts():
    """Those that comment, and those that propose."""
    github, gitlab = map(yaml.safe_load, re.findall(r"```yaml\n(.*?)```", MANUAL.read_text(), re.S))
    _install, comment, propose = (step["run"] for step in github["jobs"]["dashboards"]["steps"])
    return [comment, gitlab["comment"]["script"]], [propose, gitlab["propose"]["script"]]


def git(folder, *arguments):
    command = ["git", "-c", "user.name=t", "-c", "user.email=t@t.test", *arguments]
    return subprocess.check_output(command, cwd=folder, text=True).strip()


def test_the_plan_is_commented_on_the_pull_request_and_proposed_on_merge(runner, target, tmp_path):
    git(tmp_path, "init", "--quiet", "--bare", "--initial-branch=main", "origin.git")
    remote.configure("admin", str(tmp_path / "origin.git"))
    done("commit_changes", environment="dev", dashboards=["Shop"], message="Save")
    git(tmp_path, "clone", "--quiet", "origin.git", clone := tmp_path / "clone")
    [chart] = clone.glob("charts/revenue.*")
    chart.write_text(chart.read_text().replace("Revenue", "Income"))
    git(clone, "commit", "--quiet", "--all", "--message", "Rename")
    git(clone, "push", "--quiet", "origin", "HEAD:rename")
    commit, (comments, proposals) = git(clone, "rev-parse", "HEAD"), scripts()

    target.add_dashboard("Has the slug", slug="shop")
    for script in comments:
        assert runner.run(script, commit).returncode == 4
        assert runner.take("posted.md").startswith("### ⛔ Blocked")
    target.delete("dashboard", "Has the slug")
    for script in comments:
        assert runner.run(script, commit).returncode == 0
        assert "| create | chart | Income |" in runner.take("posted.md")
    assert not ledger.in_state(ledger.ChangeState.PENDING)

    git(clone, "push", "--quiet", "origin", "HEAD:main")
    on_github, on_gitlab = (runner.run(script, commit) for script in proposals)
    assert (on_github.returncode, on_gitlab.returncode) == (0, 0)
    assert "/changes?request=" in on_gitlab.stderr and "dashwarden confirm" not in on_gitlab.stderr
    assert target.names("dashboard") == []

    [request] = re.findall(r"/changes\?request=(\w+)", runner.take("summary.md"))
    assert dashwarden("confirm", request, "--user", "admin").returncode == 0
    assert target.charts_on("Shop") == ["Income", "Regions"]
    assert runner.run(proposals[0], commit).returncode == 0
    assert runner.run(proposals[0], "no-such-commit").returncode == 1


def test_the_client_uploads_checks_and_never_confirms(runner, source, target):
    export = done("export_assets", environment="dev", dashboards=["Shop"]).data["path"]
    with ZipFile(export) as archive:
        archive.extractall(runner.folder / "assets")
    (runner.folder / "assets" / ".env").write_text("a secret")

    proposed = runner.tool("import_assets", "--yes --json", target="prod", file="assets")

    assert proposed.returncode == 3 and "cannot confirm" in proposed.stderr
    assert target.names("dashboard") == []
    [sent] = Path(export).parents[1].glob("uploads/*/*")
    with ZipFile(sent) as archive:
        assert ".env" not in archive.namelist()
    dashwarden("confirm", json.loads(proposed.stdout)["confirmation_id"], "--user", "admin")
    assert target.charts_on("Shop") == ["Regions", "Revenue"]

    missing = runner.tool("import_assets", "", target="prod", file="none.zip")
    assert missing.returncode == 1 and "Cannot open" in missing.stderr
    places = {"source": "dev", "target": "prod", "dashboards": ["Shop"]}
    assert runner.tool("compare_environments", "--check", **places).returncode == 0
    target.set_params("Revenue", row_limit=99)
    assert runner.tool("compare_environments", "--check", **places).returncode == 4
    assert runner.tool("compare_environments", "", **places).returncode == 0
    assert (
        dashwarden(
            "tool", "compare_environments", "--check", "--args", json.dumps(places)
        ).returncode
        == 4
    )

    imports = runner.run("dashwarden tool list_environments --json", PYTHONPROFILEIMPORTTIME="1")
    assert imports.returncode == 0 and not re.search(
        r"\| +(sqlalchemy|tools|ops)\b", imports.stderr
    )


def test_the_files_of_a_releases_steps_are_uploaded_too(runner, target):
    export = done("export_assets", environment="dev", dashboards=["Shop"]).data["path"]
    shutil.copy(export, runner.folder / "shop.zip")
    step = {"tool": "import_assets", "args": {"target": "prod", "file": "shop.zip"}}

    def proposed(*steps, options=""):
        (runner.folder / "friday.yaml").write_text(yaml.safe_dump({"steps": steps}))
        return runner.tool("apply_release", options, file="friday.yaml")

    assert runner.tool("apply_release", "--check", steps=[step], preview=True).returncode == 0
    assert "friday.yaml, line 6" in proposed(step, {"tool": "none"}).stderr
    outside = step | {"args": {"target": "prod", "file": str(export)}}
    assert "outside the working directory" in proposed(outside).stderr
    request = json.loads(proposed(step, options="--json").stdout)["confirmation_id"]
    dashwarden("confirm", request, "--user", "admin")
    assert target.charts_on("Shop") == ["Regions", "Revenue"]
