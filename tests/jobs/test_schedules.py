import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from agent.conversation.context import tool_context
from agent.turn import turns
from core.errors import InvalidInput, Refused
from core.text import verbatim
from db.models import Schedule
from tests.support.pages import press, show, visit, words
from tests.support.waiting import eventually
from tools.jobs import alerts, engine, records, schedules

DRIFT = (
    "compare_environments",
    {"source": "dev", "target": "prod", "dashboards": ["USA Births Names"]},
)
NIGHTLY = {"cron": "0 3 * * *", "time_zone": "Europe/Berlin"}


@pytest.fixture
def channel():
    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Hook) as server:
        server.posts, server.url = [], f"http://127.0.0.1:{server.server_port}/hooks/planted"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def three_days_later(monkeypatch):
    return lambda: monkeypatch.setattr(
        schedules, "now", lambda: datetime.now(UTC) + timedelta(days=3)
    )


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


def test_a_due_schedule_fires_once_and_a_paused_one_never(
    on_both_databases, connected, three_days_later
):
    schedules.add("admin", *DRIFT, **NIGHTLY)
    schedules.set_paused("admin", schedules.add("admin", *DRIFT, **NIGHTLY).id, True)
    three_days_later()

    with ThreadPoolExecutor() as servers:
        list(servers.map(lambda _: schedules.fire_due(), range(4)))

    assert len(records.newest()) == 1


def test_the_webhook_hears_of_drift_and_not_of_a_good_backup(mapped, channel, three_days_later):
    backup = ("run_backup", {"environment": "dev", "dashboards": ["USA Births Names"]})
    for work in (backup, DRIFT):
        schedules.add("admin", *work, **NIGHTLY, webhook=channel.url)
    three_days_later()
    schedules.fire_due()

    with engine.running(tool_context, turns.deliver):
        engine.take_over()
        eventually(lambda: channel.posts and not records.newest(records.OPEN))

    alerts.send_if_needed(next(job for job in records.newest() if job.tool == "run_backup"))
    (post,) = channel.posts
    assert "Compare environments (dev, prod): Only on dev" in post["text"]


def test_a_title_cannot_ring_the_channel(channel):
    alerts.post(channel.url, verbatim("<!channel> @all"))

    assert channel.posts == [{"text": "&lt;!channel&gt; @\u200ball"}]


def test_an_admin_adds_a_schedule_in_settings(connected):
    tab = {"settings-tab": "Schedules"}
    app = show(visit("settings"), **tab)
    app.selectbox("schedule-run_backup-environment").select("prod")
    show(app, **tab).session_state["settings-tab"] = "Schedules"

    press(app, "schedule-add")

    assert "Back up dashboards · prod" in words(show(app, **tab))
    assert schedules.everything()[0].cron == "0 3 * * *"
