import subprocess

import pytest

from core.errors import InvalidInput
from core.text import localised
from ops.git import remote
from tests.support.calls import Request, blockers, differences, done, run
from tools.spec import Context


def git(folder, *arguments):
    command = ["git", "-c", "user.name=t", "-c", "user.email=t@t.test", *arguments]
    return subprocess.check_output(command, cwd=folder, text=True).strip()


def commit(environment="dev", message="Save", **more):
    arguments = {"environment": environment, "dashboards": ["Shop"], "message": message} | more
    return done("commit_changes", **arguments)


def deploy(ref="main"):
    return done("deploy_dashboard", ref=ref, target="prod", dashboards=["Shop"])


@pytest.fixture
def repository(home):
    return home / "repository"


@pytest.fixture
def origin(tmp_path, shop):
    git(tmp_path, "init", "--quiet", "--bare", "--initial-branch=main", "origin.git")
    remote.configure("admin", str(tmp_path / "origin.git"))
    return tmp_path / "origin.git"


def test_a_commit_is_readable_yaml_by_its_author_and_a_repeat_is_no_commit(
    migrated, repository, source
):
    message = "--amend $(touch x) «первая»\n\n; rm -rf ."
    commit(message=message, context=Context("operator"))

    assert git(repository, "log", "--format=%D|%an|%B") == f"HEAD -> main|operator|{message}"
    assert git(repository, "status", "--porcelain") == ""
    (dataset,) = repository.glob("datasets/orders.*.yaml")
    assert "SUM(amount)" in dataset.read_text()
    assert not [p for p in repository.rglob("*.yaml") if "sqlite:" in p.read_text()]
    assert commit().change_id is None
    assert commit("prod").change_id is None


def test_a_renamed_chart_moves_its_file_and_a_removed_one_loses_it(shop, repository, source):
    commit()
    source.update("chart", "Revenue", slice_name="Income")
    source.arrange("Shop", ["Income"])

    request = Request("commit_changes", environment="dev", dashboards=["Shop"], message="Trim")
    request.apply()

    assert request.actions == {"Shop": "change", "Income": "change", "Regions": "remove"}
    assert [path.name.split(".")[0] for path in repository.glob("charts/*")] == ["income"]


def test_deploy_reads_the_ref_and_never_the_live_source(shop, source, target):
    first = commit().data["commit"]
    source.set_params("Revenue", row_limit=20)
    commit(branch="feature/more")
    source.set_params("Revenue", row_limit=30)

    for ref, limit in [("feature/more", 20), (first[:8], 10)]:
        deploy(ref)
        assert target.params("Revenue")["row_limit"] == limit
    assert [row["field"] for row in differences()] == ["params.row_limit"]


@pytest.mark.parametrize("ref", ["nowhere", "--output=x", "main:charts", "a b"])
def test_an_unknown_ref_is_a_clear_error_and_writes_nothing(shop, target, ref):
    done("create_branch", name="redesign")

    outcome = run("deploy_dashboard", ref=ref, target="prod", dashboards=["*"])

    assert (outcome.code, target.names("dashboard")) == ("NOT_FOUND", [])
    assert "Branches: main, redesign" in str(outcome.summary)


@pytest.mark.parametrize("name", ["-D", "a..b", "a b", "HEAD", "x.lock", "main", "a", "a/b/c"])
def test_a_bad_branch_name_is_refused(team, name):
    done("create_branch", name="a/b")

    assert run("create_branch", name=name).code == "INVALID_INPUT"


def test_history_shows_branches_commits_the_diff_and_what_is_uncommitted(shop, source):
    commit(message="First")
    done("create_branch", name="old")
    source.set_params("Revenue", row_limit=20)
    commit(message="Second")
    source.set_params("Regions", row_limit=5)

    history = done("get_git_history", dashboard="shop", environment="dev")
    data = localised(history.data)

    assert str(history.summary).startswith("main has 2 commits of “Shop”.")
    assert [row["branch"] for row in data["branches"]] == ["main", "old"]
    assert [row["message"] for row in data["commits"]] == ["Second", "First"]
    assert "+  row_limit: 20" in data["diff"]
    assert [(row["name"], row["field"]) for row in data["uncommitted"]] == [
        ("Regions", ["params.row_limit"])
    ]


def test_undoing_a_commit_adds_one_that_takes_it_back(shop, repository, source):
    first = commit().data["commit"]
    source.arrange("Shop", ["Revenue"])
    commit()

    done("undo_change")

    assert git(repository, "diff", first, "main") == ""
    assert git(repository, "rev-list", "--count", "main") == "3"


def test_edits_in_the_work_tree_are_never_overwritten(shop, repository, source):
    commit()
    (chart,) = repository.glob("charts/revenue.*")
    chart.write_text(chart.read_text() + "# mine\n")
    source.set_params("Revenue", row_limit=20)

    assert chart.name in blockers(
        "commit_changes", environment="dev", dashboards="Shop", message="x"
    )


def test_a_remote_is_pushed_to_and_fetched_from(origin, tmp_path, target):
    commit()
    git(tmp_path, "clone", "--quiet", origin, "clone")
    (chart,) = tmp_path.glob("clone/charts/revenue.*")
    chart.write_bytes(
        chart.read_bytes().replace(b"limit: 10", b"limit: 77").replace(b"\n", b"\r\n")
    )
    git(chart.parent, "commit", "--quiet", "--all", "--message=By hand")
    git(chart.parent, "push", "--quiet")

    deploy()

    assert target.params("Revenue")["row_limit"] == 77


def test_a_plan_goes_stale_when_the_branch_moves(shop, source):
    request = Request("commit_changes", environment="dev", dashboards=["Shop"], message="Late")
    source.set_params("Revenue", row_limit=20)
    commit()
    source.set_params("Revenue", row_limit=30)

    assert request.confirm().status == "needs_confirmation"


def test_a_lost_remote_costs_no_commit(origin, repository):
    origin.rename(origin.with_name("elsewhere"))

    assert "was not pushed" in str(commit().summary)
    assert git(repository, "rev-list", "--count", "main") == "1"


def test_a_remote_that_would_run_a_program_is_refused(team, tmp_path):
    with pytest.raises(InvalidInput, match="cannot be read"):
        remote.configure("admin", f"ext::touch {tmp_path}/ran")

    assert not (tmp_path / "ran").exists()


def test_a_stale_index_lock_stops_a_commit_before_the_branch_moves(shop, source, repository):
    head = commit().data["commit"]
    source.set_params("Revenue", row_limit=99)
    arguments = {"environment": "dev", "dashboards": ["Shop"], "message": "Save"}
    waiting = Request("commit_changes", **arguments)
    (repository / ".git" / "index.lock").touch()

    assert "index.lock" in str(waiting.confirm().summary)
    assert "index.lock" in blockers("commit_changes", **arguments)
    assert git(repository, "rev-parse", "main") == head
    assert git(repository, "status", "--porcelain") == ""
