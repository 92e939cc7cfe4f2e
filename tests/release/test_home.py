"""A home that an earlier release left still works. `freeze.py` says what is in one."""

import json
import subprocess

import httpx
import pytest
import streamlit

from tests.release.homes import RELEASES, from_now, sql
from tests.support.browser import serving
from tests.support.calls import Request, differences, done, migrate, run
from tests.support.cli import dashwarden
from tests.support.model import calls, says
from tests.support.pages import show, visit, words
from tests.support.waiting import PATIENCE_SECONDS, eventually
from tools.environments import renaming
from tools.spec import Context

pytestmark = pytest.mark.usefixtures("on_both_databases")


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


def row_limit(site):
    """Of Shop's chart: 10 in the backup, 20 in git, and 30 on both Supersets."""
    [(params,)] = site.sql("SELECT params FROM slices WHERE slice_name = 'Shop total'")
    return json.loads(params)["row_limit"]


def layout(site):
    return site.sql("SELECT position_json FROM dashboards WHERE slug = 'status'")[0][0]


def test_passwords_sign_in_unless_their_user_was_disabled(old):
    def gets_in(name):
        app = visit(user=None)
        app.text_input[0].set_value(name)
        app.text_input[1].set_value(old.password)
        return bool(app.button[0].click().run().chat_input)

    assert gets_in("olga")
    assert not gets_in("victor")


def test_what_an_admin_set_up_still_holds(old):
    def search_as(user):
        return run("search_dashboards", context=Context(user=user), environment="personal")

    def copy_as(user):
        copy = {"environment": "prod", "dashboard": "Shop", "title": "Draft"}
        return run("copy_dashboard", context=Context(user=user), **copy)

    assert "an admin must confirm" in str(copy_as("olga").summary)
    assert search_as("olga").status == "done"
    assert "your own Superset sign-in" in str(search_as("admin").summary)
    assert "switched off" in str(run("find_unused_assets", environment="dev").summary)
    assert "night porter" in str(done("search_documents", query="porter").data["passages"])


def test_the_tuning_routes(old):
    [answer] = dashwarden("route", "--json", stdin='{"q": "zebra"}').lines

    assert max(answer["scores"], key=answer["scores"].get) == "get_git_history"


def test_the_mapping_and_the_stand_in_dataset_are_honoured(old, target):
    migrate("Forecast")

    assert ("targets", "warehouse") in target.sql(
        "SELECT table_name, database_name FROM tables JOIN dbs ON dbs.id = database_id"
    )
    assert differences("Stock") == []


def test_a_plan_tells_other_peoples_edits_from_what_the_release_wrote(old, source, target):
    source.set_params("Shop total", row_limit=40)
    untouched = Request()
    target.set_params("Shop total", row_limit=50)

    assert untouched.actions == {"Shop total": "change"}
    assert untouched.warnings == ""
    assert "edits will be lost" in Request().warnings


def test_changes_to_assets_are_undone(old, target):
    dashboards, charts, datasets = map(target.names, ("dashboard", "chart", "dataset"))
    assert row_limit(target) == 30 and "Stock" in dashboards

    done("undo_change", change_id=old.editing_change)
    done("undo_change", change_id=old.creating_change)

    assert row_limit(target) == 10
    assert target.names("dashboard") == [name for name in dashboards if name != "Stock"]
    assert target.names("chart") == [name for name in charts if name != "Stock total"]
    assert target.names("dataset") == datasets


def test_history_and_backups_follow_a_renaming(old, target):
    renaming.rename("admin", "prod", "live")
    renaming.rename("admin", "dev", "work")

    [backup] = done("list_backups", environment="live").data["backups"]
    restore = Request("restore_backup", backup_id=backup["backup_id"], environment="live")
    done("undo_change", change_id=old.editing_change)

    assert "another server" not in restore.warnings
    assert row_limit(target) == 10


@pytest.mark.parametrize("release", RELEASES[:1], ids=["before servers had identities"])
@pytest.mark.parametrize("is_edit", [True, False], ids=["a new address", "the same address"])
def test_a_change_from_before_an_edit_of_the_address_is_not_undone(old, target, is_edit):
    [(first,)] = sql(
        "SELECT details FROM audit WHERE action = 'environment_saved' AND environment = 'prod' "
        "ORDER BY id LIMIT 1"
    )
    first = json.loads(first) if isinstance(first, str) else first
    sql(
        'INSERT INTO audit (at, "user", action, environment, details, folded_text, digest) '
        "VALUES (?, 'admin', 'environment_saved', 'prod', ?, '', '')",
        from_now(seconds=-1),
        json.dumps({"changed": {"url": "https://moved.test"}} if is_edit else first),
    )

    undo = run("undo_change", change_id=old.editing_change)

    assert ("not known which server" in str(undo.summary)) is is_edit
    assert row_limit(target) == (30 if is_edit else 10)


def test_a_banner_is_undone(old, target):
    assert "Loading the warehouse" in layout(target)

    done("undo_change", change_id=old.banner_change)

    assert "Loading the warehouse" not in layout(target)
    assert "Back by the evening" in layout(target)


def test_a_commit_is_undone(old, home):
    def tree(ref):
        return subprocess.check_output(["git", "ls-tree", "-r", ref], cwd=home / "repository")

    assert tree("main") != tree(old.commit)

    done("undo_change", change_id=old.commit_change)

    assert tree("main") == tree(old.commit)


def test_the_backup_restores_and_the_commit_deploys(old, target):
    done("restore_backup", backup_id=old.backup, environment="prod")
    assert row_limit(target) == 10

    done("deploy_dashboard", ref=old.commit, target="prod", dashboards=["Shop"])
    assert row_limit(target) == 20


def test_a_waiting_change_is_applied_and_the_audit_chain_stays_whole(old, target):
    [answer] = dashwarden("confirm", old.waiting_change, "--json", "--user", "admin").lines

    assert (answer["status"], answer["change_id"]) == ("done", old.waiting_change)
    assert target.charts_on("Returns") == ["Returns total"]

    doctor = dashwarden("doctor", "--json")
    checks = {check["name"]: check["status"] for check in doctor.lines[0]["checks"]}
    failed = {name for name, status in checks.items() if status == "failed"}
    assert checks["Audit log"] == "ok"
    # Nothing has sent the frozen Superset's daily report since, so it is overdue.
    assert not [name for name in failed if not name.startswith("alerts and reports")]
    assert done("search_audit_log", query=old.editing_change).data["entries"]


def test_a_paused_turn_applies_its_change_and_goes_on_to_query_the_attachment(old, target, model):
    model.will(calls(("search_documents", {"sql": "SELECT min(city) FROM visits"})), says("Lima."))

    resumed = dashwarden("confirm", old.paused_change, "--json", "--user", "admin")

    change, query = [event["output"] for event in resumed.lines if event["type"] == "tool_end"]
    assert (resumed.returncode, change["change_id"]) == (0, old.paused_change)
    assert target.charts_on("Suppliers") == ["Suppliers total"]
    assert query["data"]["rows"] == [["Lima"]]
    assert "KIWI" in json.dumps(model.requests[0]["messages"])  # From an earlier turn's result.


def test_old_results_draw_on_the_chat_page(old):
    cards = {f"card-{call}": True for (call,) in sql("SELECT id FROM tool_calls")}

    page = words(show(visit(conversation=old.conversation), **cards))

    assert "visits.csv" in page
    assert ">targets</a>" in page  # A table's row, with its link.
    assert ">KIWI<" in page and ">crates<" in page
    assert "Migrate “Clash” from dev to prod" in page and "Squatter" in page
    assert "Migrate “Suppliers” from dev to prod" in page


def test_old_results_are_found_in_history(old):
    page = words(visit("history").text_input("search").set_value("squatter").run())

    assert "<b>Squatter</b>" in page


def test_old_results_are_exported(old, monkeypatch):
    files = {}
    monkeypatch.setattr(
        streamlit, "download_button", lambda label, data, *_, **__: files.update({label: data})
    )

    show(visit("history"), **{f"menu-{old.conversation}": True})

    messages = json.loads(files["JSON"])["messages"]
    table, rows, blocked, _waiting = [
        call["output"] for each in messages for call in each["tool_calls"]
    ]
    assert {row["name"] for row in table["data"]["datasets"]} >= {"orders", "stock", "targets"}
    assert rows["data"]["rows"] == [["KIWI", 42]]
    assert blocked["code"] == "BLOCKED" and "Squatter" in blocked["data"]["blockers"][0]
    assert all(word in files["Markdown"] for word in ("targets", "KIWI", "Squatter"))


def test_a_jobs_result_and_a_validation_report_open(old):
    job = done("get_task_status", task_id=old.done_job)
    report = done("run_llm_validation", environment="dev", dashboards=["*"], report_id=old.report)

    assert "Forecast" in [row["name"] for row in job.data["differences"]]
    assert "The title is vague." in str(report.data["charts"])


def test_a_server_takes_the_token_and_carries_on_with_timed_work(old, target, channel):
    sql("UPDATE schedules SET next_run_at = ? WHERE id = ?", from_now(hours=-1), old.schedule)
    sql("UPDATE banners SET ends_at = ? WHERE ends_at IS NOT NULL", from_now(seconds=-1))
    assert "Back by the evening" in layout(target)

    with serving() as console:

        def get(path, **query):
            bearer = {"Authorization": f"Bearer {old.token}"}
            url = f"{console.url}/api/assistant/{path}"
            return httpx.get(url, params=query, headers=bearer, timeout=PATIENCE_SECONDS).json()

        def status_of(job):
            return done("get_task_status", task_id=job).data["status"]

        history = get("history", conversation_id=old.conversation)
        found = get("conversations", search="harvest")
        eventually(lambda: "Compare environments" in str(channel.posts))
        eventually(lambda: "Back by the evening" not in layout(target))
        eventually(lambda: status_of(old.interrupted_job) == "done")
        if stranded := getattr(old, "stranded_job", None):  # Left by a fault of 0.1.0.
            eventually(lambda: status_of(stranded) == "failed")

    assert history["items"][0]["text"] == "list datasets on dev"
    assert [each["id"] for each in found["items"]] == [old.conversation]
    assert "Loading the warehouse" in layout(target)
