from core.text import localised
from ops.live import Instance
from ops.reports import checking
from tests.support.calls import Request, done
from tests.support.people import add_report, ran, user_id


def test_each_trouble_is_told_with_its_cause_and_its_mend(site):
    site.add_user("greg")
    broken = site.add_chart("Broken", "orders", metrics=["gone"])
    ran(site, add_report(site, "Fine"), "Success", 0)
    ran(site, add_report(site, "Failing"), "Error", 1, "SMTP is down")
    ran(site, add_report(site, "Hanging"), "Working", 5)
    ran(site, add_report(site, "Late"), "Success", 72)
    add_report(site, "Paused", active=False)
    add_report(site, "Greg's", "greg")
    add_report(site, "On a broken chart", chart=broken)
    site.api.put(f"report/{add_report(site, 'Orphan')}", json={"owners": []})
    site.sql("UPDATE ab_user SET active = ? WHERE id = ?", False, user_id(site, "greg"))

    data = localised(done("check_reports", environment="dev").data)

    assert [(row["name"], row["status"]) for row in data["reports"]] == [
        ("Failing", "failing"),
        ("Hanging", "stuck"),
        ("Late", "stuck"),
        ("Greg's", "at_risk"),
        ("On a broken chart", "at_risk"),
        ("Orphan", "at_risk"),
        ("Paused", "paused"),
        ("Fine", "ok"),
    ]
    assert "SMTP is down" in data["reports"][0]["message"]
    assert "alerts and reports on dev" in str(done("get_health_summary", environment="dev").summary)
    mends = {offer["title"]: offer for offer in data["offers"]}
    for title, more in [
        ("Pause “Hanging”, which resets it", {}),
        ("Hand over what greg Doe owns…", {"to_user": "admin"}),
        ("Give “Orphan” an owner…", {"to_user": "admin"}),
    ]:
        done(mends[title]["tool"], **mends[title]["arguments"], **more)
    states = dict(site.sql("SELECT name, last_state FROM report_schedule"))
    assert states["Hanging"] == "Not triggered"
    assert set(site.sql("SELECT user_id FROM report_schedule_user")) == {(1,)}
    assert len(site.sql("SELECT user_id FROM report_schedule_user")) == 8


def test_a_report_that_is_working_is_judged_by_its_recent_runs(site):
    timeout, skipped = "Report Schedule reached a working timeout.", "It is still working"
    histories = {
        "Times out": [("Working", 26), ("Error", 24, timeout), ("Working", 0)],
        "Times out often": [("Error", 1, timeout), *[("Working", 0, skipped)] * 101],
        "Skips turns": [("Success", 9), ("Working", 5), ("Working", 0, skipped)],
        "Never ends": [("Working", 48), ("Working", 24), ("Working", 0)],
        "Recovered": [("Error", 48, timeout), ("Working", 24), ("Success", 24), ("Working", 0)],
        "First run": [("Working", 0)],
    }
    for name, runs in histories.items():
        report = add_report(site, name)
        for run in runs:
            ran(site, report, *run)

    rows = localised(done("check_reports", environment="dev").data)["reports"]

    expected = dict(zip(histories, ["failing"] * 2 + ["stuck"] * 2 + ["ok"] * 2, strict=True))
    assert {row["name"]: row["status"] for row in rows} == expected
    assert timeout in rows[0]["message"] and rows[-1]["message"] == "It is running now."
    overview = checking.check(Instance.of("dev"), runs_charts=False).data["reports"]
    assert {row["name"]: row["status"] for row in overview} == expected


def test_lineage_and_plans_name_the_reports_and_as_whom_one_will_run(site):
    site.add_user("greg")
    with site.used_by("greg") as greg:
        add_report(greg, "Daily", "greg", "admin")
    add_report(
        site,
        "Watch",
        type="Alert",
        database=1,
        sql="SELECT SUM(amount) FROM orders",
        dashboard="Sales Dashboard",
    )
    edit = {"environment": "dev", "names": ["Revenue"], "set": {"params.row_limit": 3}}

    reports = done("find_dependents", environment="dev", table="orders", column="amount").data[
        "reports"
    ]
    assert [row["name"] for row in reports] == ["Daily", "Watch"]
    assert "send what this changes: Daily." in Request("update_assets", **edit).warnings
    moved = edit | {"kind": "report", "names": ["Daily"], "set": {"crontab": "0 8 * * *"}}
    assert "will run as Sandbox Admin" in Request("update_assets", **moved).warnings
