import socket
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from dbos import DBOS
from sqlalchemy import update

from core.clock import now
from core.errors import InvalidInput, NotFound, Refused, Unavailable
from core.text import verbatim
from db.models import Job, Schedule
from db.session import transaction
from ops import environments
from ops.watch import sending
from tests.support.pages import press, visit, words
from tests.support.waiting import eventually
from tools.catalogue import get_tool
from tools.jobs import alerts, engine, health, records, schedules, steps
from tools.spec import Context

DRIFT = (
    "compare_environments",
    {"source": "dev", "target": "prod", "dashboards": ["USA Births Names"]},
)
BACKUP = ("run_backup", {"environment": "dev", "dashboards": ["USA Births Names"]})
CHECK = ("check_dashboard", BACKUP[1])
NIGHTLY = {"cron": "0 3 * * *", "time_zone": "Europe/Berlin"}


def come_due(*, ago=timedelta(days=3)):
    with transaction() as session:
        session.execute(
            update(Schedule)
            .where(Schedule.next_run_at.is_not(None))
            .values(next_run_at=now() - ago)
        )


def reconciled(condition):
    """As a server's chore does, again and again."""
    return eventually(lambda: engine.reconcile() or condition() or time.sleep(0.5))


def doctor():
    return " ".join(str(check.message) for check in health.checks() if check.status != "ok")


def test_a_schedule_keeps_its_local_time_across_a_clock_change():
    schedule = Schedule(**NIGHTLY)

    runs = [
        schedules.next_run(schedule, datetime(2027, 3, day, 12, tzinfo=UTC)) for day in (26, 28)
    ]

    assert [run.astimezone(UTC).hour for run in runs] == [2, 1]


@pytest.mark.parametrize(
    "mistake",
    [
        {"cron": "daily"},
        {"cron": "0 0 31 2 *"},
        {"cron": "* * * * * *"},
        {"time_zone": "Mars"},
        {"webhook": "x"},
    ],
)
def test_a_bad_schedule_is_refused(connected, mistake):
    with pytest.raises(InvalidInput):
        schedules.add("admin", *DRIFT, **NIGHTLY | mistake)
    with pytest.raises(Refused):
        schedules.add("operator", *DRIFT, **NIGHTLY)


def test_a_due_schedule_fires_once_and_a_paused_one_never(on_both_databases, connected):
    added = [schedules.add("admin", *DRIFT, **NIGHTLY).id for _ in range(2)]
    schedules.set_paused("admin", added[1], True)
    come_due()
    assert "has not run. It needs a running server" in doctor()

    with ThreadPoolExecutor() as servers:
        list(servers.map(schedules.claim_run, added * 4))

    assert [job.schedule_id for job in records.newest()] == added[:1]


def test_dbos_is_given_each_active_schedule_in_its_time_zone(server):
    added = schedules.add("admin", *DRIFT, cron="30 3 LW * *", time_zone="Europe/Berlin")
    engine.reconcile()

    [known] = DBOS.list_schedules()
    assert (known["schedule"], known["cron_timezone"]) == ("30 3 * * *", "Europe/Berlin")
    DBOS.trigger_schedule(added.id).get_result()
    assert records.newest() == []  # It is not the last weekday's half past three.

    come_due(ago=timedelta(0))
    DBOS.trigger_schedule(added.id).get_result()
    assert len(records.newest()) == 1

    schedules.edit("admin", added.id, DRIFT[1], cron="5 4 * * 1", time_zone="Asia/Tokyo")
    engine.reconcile()
    [known] = DBOS.list_schedules()
    assert (known["schedule"], known["cron_timezone"]) == ("5 4 * * *", "Asia/Tokyo")

    schedules.set_paused("admin", added.id, True)
    engine.reconcile()
    assert DBOS.list_schedules() == []


def test_the_webhook_hears_of_drift_and_not_of_a_good_backup(mapped, server, channel):
    for work in (BACKUP, DRIFT):
        schedules.add("admin", *work, **NIGHTLY, webhook=channel.url)
    come_due()

    reconciled(lambda: channel.posts and len(records.newest(Job.state == "done")) == 2)

    alerts.send_if_needed(next(job for job in records.newest() if job.tool == "run_backup"))
    (post,) = channel.posts
    assert "Compare environments (dev, prod): " in post["text"] and "only on dev" in post["text"]


def test_a_run_outlives_a_restart_of_postgresql(on_postgres, postgres, server, hold, channel):
    schedules.add("admin", *CHECK, **NIGHTLY, webhook=channel.url)
    come_due()
    reconciled(hold.reached.is_set)

    postgres.control("stop")
    hold.release.set()
    time.sleep(3)
    postgres.control("start")

    reconciled(lambda: not records.newest(records.OPEN))
    come_due()
    reconciled(lambda: [job.state for job in records.newest()] == ["done", "done"])
    assert (channel.posts, doctor()) == ([], "")


def test_a_run_whose_workflow_broke_off_is_failed_announced_and_not_the_last(
    connected, server, hold, channel
):
    schedules.add("admin", *CHECK, **NIGHTLY, webhook=channel.url)
    come_due()
    reconciled(hold.reached.is_set)
    [job] = records.newest()

    DBOS.cancel_workflow(job.id)

    [post] = reconciled(lambda: channel.posts)
    assert "The job was interrupted" in post["text"]
    assert "Its last run failed: The job was interrupted" in doctor()
    hold.release.set()
    come_due()
    reconciled(lambda: [job.state for job in records.newest()] == ["done", "failed"])


def test_a_title_cannot_ring_the_channel(channel):
    sending.send(channel.url, [verbatim("<!channel> @all")])

    assert channel.posts == [{"text": "&lt;!channel&gt; @\u200ball"}]


def settings_after(app, key=None):
    """AppTest forgets the open tab at each run."""
    app.session_state["settings-tab"] = "Schedules"
    return press(app, key) if key else app.run()


def test_an_admin_adds_a_schedule_and_another_edits_it(connected, channel):
    app = settings_after(visit("settings"))
    app.selectbox("new-schedule-0-run_backup-environment").select("prod")
    settings_after(app).text_input("new-schedule-0-webhook").set_value(channel.url)
    said = words(settings_after(app, "new-schedule-0-save"))
    assert "Back up dashboards · prod" in said and "All dashboards" in said

    [added] = schedules.everything()
    key = f"edited-{added.id}"
    app = settings_after(settings_after(visit("settings", "admin2")), "edit-schedule")
    app.selectbox(f"{key}-run_backup-environment").select("dev")
    settings_after(app).multiselect(f"{key}-run_backup-dashboards").select("USA Births Names")
    app.text_input(f"{key}-cron").set_value("15 4 * * *")
    said = words(settings_after(app, f"{key}-save"))

    [edited] = schedules.everything()
    assert (edited.arguments, edited.next_run_at.minute) == (BACKUP[1], 15)
    assert edited.encrypted_webhook == added.encrypted_webhook is not None
    assert "Dashboards: USA Births Names" in said and "Runs as admin2" in said


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [({"target": "DEV"}, "both dev"), ({"dashboards": ["*", "Shop"]}, "means all dashboards")],
)
def test_a_senseless_scope_is_refused_when_added_or_edited(connected, wrong, cause):
    added = schedules.add("admin", *DRIFT, **NIGHTLY)

    with pytest.raises(InvalidInput, match=cause):
        schedules.add("admin", DRIFT[0], DRIFT[1] | wrong, **NIGHTLY)
    with pytest.raises(InvalidInput, match=cause):
        schedules.edit("admin", added.id, DRIFT[1] | wrong, **NIGHTLY)


def test_an_edit_leaves_a_schedule_paused_and_can_remove_its_webhook(connected, channel):
    added = schedules.add("admin", *DRIFT, **NIGHTLY, webhook=channel.url)
    schedules.set_paused("admin", added.id, True)

    schedules.edit("admin", added.id, DRIFT[1], **NIGHTLY, webhook="")

    [edited] = schedules.everything()
    assert (edited.next_run_at, edited.encrypted_webhook) == (None, None)


def test_a_failed_run_and_its_failed_delivery_are_shown(connected, channel):
    missing = {"environment": "dev", "dashboards": ["Gone"]}
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        webhook = f"http://127.0.0.1:{deaf.getsockname()[1]}/hook"
        added = schedules.add("admin", "run_backup", missing, **NIGHTLY, webhook=webhook)
        come_due()
        steps.perform(job_id := schedules.claim_run(added.id), Context("admin"))
        with pytest.raises(Unavailable):
            alerts.send_if_needed(records.get(job_id))

    app = settings_after(visit("settings"))
    assert "no such dashboard in dev" in words(app) and "Not delivered on" in words(app)

    schedules.edit("admin", added.id, missing, **NIGHTLY, webhook=channel.url)
    assert "Not delivered on" not in words(settings_after(app))


def test_each_direct_edit_on_a_protected_environment_is_announced_once(connected, dev_api, channel):
    def run_once():
        come_due()
        steps.perform(job_id := schedules.claim_run(schedule.id), Context("admin"))
        alerts.send_if_needed(records.get(job_id))

    environments.save("admin", "dev", protected=True)
    arguments = {"environment": "dev", "kind": "dashboard"}
    schedule = schedules.add(
        "admin", "get_asset_history", arguments, webhook=channel.url, **NIGHTLY
    )
    run_once()
    dev_api.put("dashboard/1", json={"dashboard_title": "Hot <!here>"})

    run_once()
    run_once()

    [post] = channel.posts
    assert "“Hot &lt;!here&gt;”, edited on dev by: " in post["text"]
    assert post["text"].endswith(dev_api.link("superset/dashboard/1/"))


def test_a_schedule_for_a_dashboard_that_is_not_there_is_refused(connected):
    scope = {"environment": "prod", "dashboards": ["Sales Dashboard"]}

    with pytest.raises(NotFound):
        schedules.require_dashboards(get_tool("run_backup"), scope)
