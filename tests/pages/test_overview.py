import socket

from core.settings import settings
from ops import environments, mirror
from tests.support.calls import done, migration, run
from tests.support.chat import Chat
from tests.support.model import says
from tests.support.pages import press, show, visit, words
from tests.support.site import Site
from tests.support.waiting import eventually

BIRTHS, SALES = "USA Births Names", "Sales Dashboard"


def metrics(app, label):
    return [metric.value for metric in app.metric if metric.label == label]


def test_the_overview_shows_what_needs_attention_while_an_environment_hangs(
    mapped, dev, dev_api, model
):
    done("run_backup", environment="prod")
    run("execute_migration", confirmed=False, **migration(BIRTHS))
    Site(dev, dev_api).set_params("Genders", metric="gone")
    done("check_dashboard", environment="dev", dashboards=[BIRTHS])
    model.will(says("Hm", 600))
    chat = Chat("operator").start("a long question")
    eventually(lambda: model.requests)

    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        environments.save("admin", "qa", url=url, username="u", password="p")
        app = visit("overview")
        shown, shown_to_viewer = words(app), words(visit("overview", "viewer"))
    chat.stop()

    assert metrics(app, "Broken charts") == ["≥ 1", "0", "?"]
    assert "It has no charts to check." in shown
    assert metrics(app, "Last full backup") == ["–", "just now", "–"]
    assert f"Charts are broken on dev, in: {BIRTHS}" in shown
    assert f"Migrate “{BIRTHS}”" in shown and "Connecting" in shown
    assert "a long question" in shown and "Thinking" in shown
    assert "a long question" not in shown_to_viewer
    press(app, "mend-check_dashboard")
    assert "Check dashboards: " in words(app)


def test_a_part_never_passes_for_the_whole_nor_an_old_check_for_the_present(
    connected, dev, dev_api
):
    def seen():
        mirror.with_history("dev").read()
        app = visit("overview")
        return metrics(app, "Broken charts")[0], metrics(app, "Last full backup")[0]

    site = Site(dev, dev_api)
    site.set_params("Genders", metric="gone")
    done("check_dashboard", environment="dev", dashboards=[SALES])
    done("run_backup", environment="dev", dashboards=[SALES])
    assert seen() == ("?", "–")

    done("check_dashboard", environment="dev", dashboards=["*"])
    backup = done("run_backup", environment="dev").data["backup_id"]
    assert seen() == ("1", "just now")

    done("update_assets", environment="dev", names=["Genders"], set={"params.metric": "sum__num"})
    file = settings().folder("backups") / f"{backup}.zip"
    file.write_bytes(file.read_bytes().replace(b"dashboards/", b"dashbXards/", 1))
    assert seen() == ("?", "–")
    assert f"not been checked since an edit: {BIRTHS}" in words(visit("overview"))


def test_a_banner_can_be_ended_and_goes_with_its_dashboard(connected, dev, dev_api):
    done("start_maintenance", environment="dev", dashboards=[SALES], message="Back soon")
    app = visit("overview")
    assert "Back soon" in words(app)
    assert "End maintenance on dev" in words(press(app, "end-"))

    Site(dev, dev_api).delete("dashboard", SALES)
    mirror.with_history("dev")
    assert "Back soon" not in words(visit("overview"))


def test_a_dashboard_that_comes_back_has_no_banner(connected, dev, dev_api):
    mirror.with_history("dev").read()
    done("start_maintenance", environment="dev", dashboards=[SALES], message="Back soon")
    done("delete_assets", environment="dev", kind="dashboard", names=[SALES])
    done("undo_change")
    mirror.with_history("dev").read()

    assert "Back soon" not in str(Site(dev, dev_api).position(SALES))
    assert "Back soon" not in words(visit("overview"))


def test_a_direct_edit_is_in_the_audit_and_needs_attention_until_it_is_put_back(
    connected, dev, dev_api
):
    environments.save("admin", "dev", protected=True)
    mirror.with_history("dev").read()
    Site(dev, dev_api).set_params("Genders", row_limit=1)
    mirror.with_history("dev").read()
    assert "Edited directly on dev" in words(visit("overview"))
    assert "Genders" in words(show(visit("audit"), **{"audit-tab": "Edits made in Superset"}))

    done("restore_version", environment="dev", kind="chart", name="Genders")
    mirror.with_history("dev").read()

    assert "Edited directly on dev" not in words(visit("overview"))
