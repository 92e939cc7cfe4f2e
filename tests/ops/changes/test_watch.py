"""The watch, against a real Superset and a channel that keeps what it is told."""

from datetime import timedelta

import pytest

from core.clock import now
from core.text import localised, verbatim
from db.models import IncidentState
from ops import environments
from ops.numbers import running
from ops.superset import Rejected
from ops.watch import digest, incidents, looking, notices, queries, rounds
from tests.support.calls import Request, done, run
from tests.support.pages import keys, press, visit, words
from tests.support.people import add_report, ran
from tools.spec import Context

PROD = {"environment": "prod"}
SHOP = PROD | {"dashboards": ["Shop"]}
TOKEN = "t0p-s3cret"


def look(times=1, **options):
    for _ in range(times):
        outcome = done("list_incidents", **PROD, fresh=True, **options)
    return [row for row in localised(outcome.data["incidents"]) if row["status"] == "open"]


def told(channel):
    return [post["message"] for post in channel.posts]


@pytest.fixture
def watched(migrated, channel):
    address = f"{channel.url.replace('http', 'json', 1)}/{TOKEN}"
    change_id = done("watch_dashboards", **SHOP, notify=[address]).change_id
    assert look() == []
    return change_id


def test_one_cause_is_one_incident_told_when_it_opens_and_when_it_ends(watched, target, channel):
    target.set_params("Regions", metrics=["revenue"])
    target.warehouse_sql("ALTER TABLE orders RENAME COLUMN amount TO net")
    assert look() == [] == told(channel)

    [incident] = look(2)

    assert incident["cause"].startswith("The column amount is gone from main.orders")
    assert (incident["dashboards"], incident["owners"]) == (["Shop"], ["Sandbox Admin"])
    done("apply_release", steps=[incident["fix"]])
    assert look(2) == []
    opening, ending = told(channel)
    assert f"Incident {incident['id']} on prod" in opening and "Shop: http" in opening
    assert ending.startswith(f"Resolved: incident {incident['id']}")


def test_an_edit_that_breaks_charts_is_named_and_taken_back(watched, target, channel):
    target.add_user("ann", "Admin")
    target.instance.keep_event_log(target.version < (6, 0))  # Nothing else names her there.
    with target.used_by("ann") as ann:
        ann.set_metrics("orders", count="COUNT(*)", revenue="NO_SUCH('a value of a row')")

    [incident] = look(2)

    assert "ann Doe" in incident["changed_before"][0] and "NO_SUCH" in incident["message"]
    assert "NO_SUCH" not in str(told(channel) + look(context=Context("viewer")))
    done(incident["fix"]["tool"], **incident["fix"]["args"])
    assert look() == [] and target.metrics("orders")["revenue"] == "SUM(amount)"


def test_a_repair_ends_its_incident_without_waiting_for_the_interval(watched, target):
    target.warehouse_sql("ALTER TABLE orders RENAME COLUMN amount TO net")
    [incident] = look(2)

    done(incident["fix"]["tool"], **incident["fix"]["args"])
    rounds.keep_up()

    assert incidents.of(environments.get("prod"), incidents.UNENDED) == []


def test_an_outage_is_an_incident_only_if_it_lasts_and_ends_no_other(
    watched, target, relay, channel
):
    relay.down = True
    look()
    relay.down = False
    assert look() == [] == told(channel)

    target.warehouse_sql("DELETE FROM orders")
    look(2)
    relay.down = True
    causes = [row["cause"] for row in look(2)]

    assert len(causes) == len(told(channel)) == 2
    assert "does not answer" in causes[0] and causes[1] == "Charts on orders have become empty."


def test_old_data_is_an_incident_until_new_rows_arrive(migrated, target):
    target.warehouse_sql("ALTER TABLE orders ADD COLUMN at TIMESTAMP")
    target.warehouse_sql("UPDATE orders SET at = ?", f"{now() - timedelta(hours=30):%F %T}")
    done("refresh_datasets", **PROD, datasets=["orders"])
    done("watch_dashboards", **SHOP, fresh_within="26h")

    assert [row["cause"] for row in look(2)] == [
        "main.orders has no data from the last 1 day 2 hr."
    ]

    target.warehouse_sql("UPDATE orders SET at = ?", f"{now() - timedelta(hours=20):%F %T}")
    assert look() == []


def test_a_failing_report_and_a_chart_that_has_become_slow(watched, target, monkeypatch):
    add_report(target, "Weekly")
    target.sql("UPDATE report_schedule SET last_state = 'Error', active = true")
    monkeypatch.setattr(queries, "SLOWER_BY_SECONDS", 0.3)
    slow = """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 6000000)
        SELECT MAX(i) FROM n"""
    assert [row["cause"] for row in look(2)] == ["The alert or report “Weekly” is failing."]

    target.warehouse_sql("ALTER TABLE orders RENAME TO plain")
    target.warehouse_sql(f"CREATE VIEW orders AS SELECT * FROM plain WHERE ({slow}) > 0")

    assert "Charts on orders have become much slower." in [row["cause"] for row in look(2)]


def test_datasets_on_one_table_share_its_incident_which_a_worse_one_does_not_end(
    migrated, target, channel
):
    target.add_dataset("latest", sql="SELECT * FROM orders", schema=None, revenue="SUM(amount)")
    target.add_chart("Latest", "latest", metrics=["revenue"])
    target.arrange("Shop", ["Latest", "Revenue", "Regions"])
    done("watch_dashboards", **SHOP, notify=[channel.url])
    look()

    target.warehouse_sql("DELETE FROM orders")
    assert [row["cause"] for row in look(2)] == ["Charts on latest, orders have become empty."]

    target.warehouse_sql("ALTER TABLE orders RENAME TO orders2")
    gone, _empty = look(2)
    assert (gone["fix"]["args"]["old"], len(channel.posts)) == ("main.orders", 2)


def test_an_edit_after_which_the_charts_ran_well_is_not_taken_back(watched, target):
    target.set_params("Revenue", row_limit=20)
    look()
    target.warehouse_sql("DELETE FROM orders")

    [incident] = look(2)

    assert "Revenue" in incident["changed_before"][0] and incident["fix"] is None


def test_a_failure_in_other_words_is_the_same_incident_with_its_first_way_back(watched, target):
    for function in ("NO_SUCH", "NOR_THIS"):
        target.set_metrics("orders", count="COUNT(*)", revenue=f"{function}(amount)")
        found = look()

    [incident] = found
    done(incident["fix"]["tool"], **incident["fix"]["args"])
    assert target.metrics("orders")["revenue"] == "SUM(amount)"
    assert queries.gist(verbatim("Job 1f-ab failed")) == queries.gist(verbatim("Job 2c-de failed"))


def test_a_query_that_superset_turns_away_is_neither_slow_nor_well(watched, target, monkeypatch):
    target.warehouse_sql("DELETE FROM orders")
    [before] = look(2)

    def turn_away(*_):
        raise Rejected(verbatim("Forbidden"), status=403, detail="")

    monkeypatch.setattr(running, "run", turn_away)

    assert [row["id"] for row in look(2)] == [before["id"]]


def test_a_report_is_one_incident_while_it_runs_again_and_none_for_a_broken_chart(watched, target):
    report = add_report(target, "Weekly")
    target.warehouse_sql("ALTER TABLE orders RENAME TO away")
    ran(target, report, "Error", 3)
    assert len(look(2)) == 1
    target.warehouse_sql("ALTER TABLE away RENAME TO orders")
    assert look(2) == []

    ran(target, report, "Error", 2)
    [incident] = look(2)
    ran(target, report, "Working", 0)

    assert [row["id"] for row in look()] == [incident["id"]]


def test_a_broken_dashboard_stays_watched_without_viewers_until_it_is_deleted(
    migrated, target, channel, monkeypatch
):
    done("watch_dashboards", **PROD, notify=[channel.url])
    target.warehouse_sql("DROP TABLE orders")
    look(2)
    monkeypatch.setattr(looking, "MOST_VIEWED", 0)
    assert len(look()) == 1

    target.delete("dashboard", "Shop")

    assert look() == [] and channel.posts[-1]["text"].startswith("Resolved")


def test_a_new_watch_takes_the_charts_as_it_finds_them(watched, target):
    target.warehouse_sql("DELETE FROM orders")
    look(2)
    done("watch_dashboards", **PROD, stop=True)
    done("watch_dashboards", **SHOP)

    assert done("list_incidents").data["incidents"] == [] == look(2)


def test_a_corrected_address_hears_of_what_is_open_and_the_old_one_nothing(
    watched, target, channel
):
    target.warehouse_sql("DROP TABLE orders")
    channel.status = 404
    look(2)
    channel.status = 200
    channel.posts.clear()

    done("watch_dashboards", **SHOP, notify=[channel.url])
    look(2)

    assert [post.get("text", "")[:8] for post in channel.posts] == ["Incident"]
    assert "undelivered" not in done("list_incidents").data


def test_a_plan_names_the_dashboards_and_a_webhook_needs_a_host(migrated):
    assert Request("watch_dashboards", **SHOP).changes("prod")["dashboards"] == (None, "Shop")
    for address in ("https://", "http://["):
        assert run("watch_dashboards", **SHOP, notify=[address]).code == "INVALID_INPUT"


def test_a_watch_that_has_lost_its_owners_sign_in_says_so(watched):
    environments.save("admin", "prod", own_sign_in=True)

    for _ in range(2):
        rounds.look_now(prod := environments.get("prod"))

    [incident] = incidents.of(prod, [IncidentState.OPEN])
    assert incident.trouble["key"] == looking.UNREACHABLE


def test_tables_and_charts_take_turns_within_the_budget(migrated, target, monkeypatch):
    for name in ("logins", "visits"):
        target.warehouse_sql(f"CREATE TABLE {name} (at TIMESTAMP)")
        target.warehouse_sql(f"INSERT INTO {name} VALUES (?)", f"{now():%F %T}")
        target.add_dataset(name, count="COUNT(*)")
        target.add_chart(name, name, metrics=["count"])
    target.arrange("Shop", ["logins", "visits"])
    done("watch_dashboards", **SHOP, fresh_within="1h")
    monkeypatch.setattr(queries, "MOST_QUERIES", 2)

    notes = str([localised(done("list_incidents", fresh=True).data["notes"]) for _ in range(2)])

    assert all(f"later check: {waiting}." in notes for waiting in ("logins", "visits"))
    assert "1 chart is left for a later check." in notes


def test_a_table_that_superset_does_not_list_is_not_gone(migrated, target):
    own = "pg_catalog.pg_class" if target.instance.engine == "postgresql" else "sqlite_master"
    target.add_dataset("catalog", sql=f"SELECT 1 AS one FROM {own}", count="NO_SUCH(1)")
    target.add_chart("Tables", "catalog", metrics=["count"])
    target.arrange("Shop", ["Tables"])
    done("watch_dashboards", **SHOP)

    assert [row["cause"] for row in look(2)] == ["Queries on catalog fail."]


def test_a_look_shares_queries_and_keeps_to_its_budget(migrated, target, relay, monkeypatch):
    target.add_chart("Twin", "orders", metrics=["revenue"], row_limit=10)
    target.arrange("Shop", ["Revenue", "Regions", "Twin"])
    done("watch_dashboards", **PROD)
    relay.passes_on.remove("chart/data")

    def queries_of_a_look():
        relay.on_write()
        notes = localised(done("list_incidents", fresh=True).data["notes"])
        return len(relay.writes), "left for a later check." in str(notes)

    assert queries_of_a_look() == (2, False)
    monkeypatch.setattr(queries, "MOST_QUERIES", 1)
    assert queries_of_a_look() == (1, True)
    target.warehouse_sql("DROP TABLE orders")
    assert queries_of_a_look() == (1, False)


def test_a_failed_delivery_is_shown_and_tried_again(watched, target, channel):
    target.warehouse_sql("DROP TABLE orders")
    channel.status = 500
    look(2)
    [failure] = done("list_incidents").data["undelivered"]
    assert failure["notify"] == "json://…" and "have not arrived" in words(visit("overview"))

    channel.status = 200
    channel.posts.clear()
    look(2)

    assert len(told(channel)) == 1 and "undelivered" not in done("list_incidents").data


def test_an_address_is_stored_nowhere_in_the_clear_and_is_for_admins(watched, home):
    steps = [{"tool": "watch_dashboards", "args": PROD | {"notify": [f"tgram://1:{TOKEN}/2"]}}]
    Request("apply_release", steps=steps)
    refusal = run("watch_dashboards", **PROD, notify=[f"no://{TOKEN}"])

    stored = b"".join(path.read_bytes() for path in home.glob("dashwarden.db*"))
    assert b"sealed:tgram" in stored and TOKEN.encode() not in stored
    assert TOKEN not in str(refusal.summary)
    assert "address cannot be notified" in str(refusal.summary)
    for tool, arguments in (("watch_dashboards", PROD), ("undo_change", {"change_id": watched})):
        assert run(tool, **arguments, context=Context("operator")).status == "refused"


def test_servers_look_when_it_is_due_and_no_more_after_an_undo(watched, monkeypatch):
    prod = environments.get("prod")
    first = rounds.last_look(prod)
    rounds.keep_up()
    assert rounds.last_look(prod) == first

    monkeypatch.setattr(rounds, "now", lambda: now() + timedelta(minutes=16))
    rounds.keep_up()
    assert rounds.last_look(prod) > first

    done("undo_change", change_id=watched)
    assert "Nothing is watched" in str(done("list_incidents").summary)


def test_incidents_lead_the_overview_to_be_acknowledged_or_snoozed(watched, target):
    target.warehouse_sql("ALTER TABLE orders RENAME COLUMN amount TO net")
    look(2)
    assert not {"fix", "snooze"} & keys(visit("overview", "viewer"))
    app = visit("overview", "operator")
    assert "Replace amount with net" in words(app)

    assert "operator is working on it" in words(press(app, "acknowledge"))
    assert "Snoozed until" in words(press(app, "snooze")) and "fix" not in keys(app)


def test_the_digest_goes_out_once_a_week_without_peoples_names(
    watched, target, channel, monkeypatch
):
    target.add_user("maria", "Gamma")
    done("grant_access", **SHOP, user="maria")
    assert "maria" in str(digest.of(environments.get("prod"), now())[-1])
    next_monday = (now() + timedelta(days=7 - now().weekday())).replace(hour=8)
    monkeypatch.setattr(digest, "now", lambda: next_monday)
    monkeypatch.setattr(digest, "WEEK", timedelta(days=8))

    for _ in range(2):
        digest.send_if_due()
        notices.deliver()

    [text] = told(channel)
    assert "Migrate “Shop”" in text and "Gained access through Dashwarden: " in text
    assert "maria" not in text
