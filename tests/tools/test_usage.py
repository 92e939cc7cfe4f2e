from core.text import formatted, localised
from tests.support.calls import Request, done
from tests.support.people import stamp, viewed, visit


def usage(**arguments):
    data = done("get_usage", environment="dev", **arguments).data
    return {row["name"]: (row["views"], row["viewers"]) for row in data["dashboards"]}, data


def test_people_s_views_are_counted_once_and_outlive_the_log(site):
    site.add_user("ann")
    assert set(usage()[0].values()) == {(None, None)}
    site.instance.keep_event_log()
    visit(site, "ann", "Shop", loads=[("Revenue", 500), ("Regions", 3000)])
    visit(site, "admin", "Shop", loads=[("Revenue", 1500)])
    visit(site, "admin", "Shop", referrer="?standalone=3")
    done("check_dashboard", environment="dev", dashboards=["Shop"])

    counts, data = usage()
    assert (counts["Shop"], counts["Sales Dashboard"]) == ((2, 2), (0, 0))
    assert [(row["name"], row["average_seconds"]) for row in data["charts"]] == [
        ("Regions", 3),
        ("Revenue", 1),
    ]

    visit(site, "ann", "Shop")
    assert usage()[0]["Shop"] == (3, 2)
    site.sql("DELETE FROM logs")
    visit(site, "ann", "Shop")
    assert usage()[0]["Shop"] == (4, 2)
    site.instance.keep_event_log(False)
    assert "is not known" in str(done("get_usage", environment="dev").summary)


def test_stale_goes_by_views_and_plans_tell_who_used_a_dashboard(site):
    site.instance.keep_event_log()
    viewed(site, "admin", "Sales Dashboard", days_ago=100)
    viewed(site, "admin", "Shop", days_ago=3, times=230)
    viewed(site, "admin", "Shop", days_ago=2, times=60)
    viewed(site, "admin", "Shop", days_ago=1, times=60)

    edit = {"environment": "dev", "names": ["Revenue"], "set": {"params.row_limit": 3}}
    assert "“Shop” (350 views by 1 person)" in Request("update_assets", **edit).notes
    assert [day["views"] for day in usage(days=4)[1]["trend"]] == [0, 230, 60, 60, 0]
    unused = localised(done("find_unused_assets", environment="dev", stale_days=90).data)
    reasons = {row["name"]: row["reason"] for row in unused["dashboards"]}
    assert "Shop" not in reasons
    assert reasons["Sales Dashboard"].startswith("Nobody has opened it since")

    [offer] = [each for each in unused["offers"] if each["tool"] == "update_assets"]
    done(offer["tool"], **offer["arguments"] | {"names": ["Sales Dashboard"]})
    assert not site.get("dashboard", "Sales Dashboard")["published"]
    longer = done("get_usage", environment="dev", days=365)
    assert "goes back no further" in str(longer.summary)


def test_what_is_not_known_is_in_the_summary(site):
    site.instance.keep_event_log()
    viewed(site, "admin", "Shop", days_ago=9)
    usage()
    site.instance.keep_event_log(False)
    unused = done("find_unused_assets", environment="dev")
    assert "Views are not known" in str(unused.summary)

    site.instance.keep_event_log()
    summary = str(done("get_usage", environment="dev").summary)
    assert f"from {formatted(stamp(days=9), 'date')}" in summary and "has a gap" in summary


def test_a_dashboard_younger_than_the_period_is_not_offered_as_unopened(site):
    site.instance.keep_event_log()
    viewed(site, "admin", "Shop", days_ago=100)
    ages = {"Yesterday": (1, 1), "Nearly": (85, 1), "Old": (95, 95), "Old but edited": (400, 1)}
    for title, (created, changed) in ages.items():
        number = site.add_dashboard(title, ["Revenue"])
        update = "UPDATE dashboards SET created_on = ?, changed_on = ? WHERE id = ?"
        site.sql(update, stamp(days=created), stamp(days=changed), number)

    unused = done("find_unused_assets", environment="dev", stale_days=90).data

    assert {row["name"] for row in unused["dashboards"]} & ages.keys() == {"Old", "Old but edited"}
    for data in (unused, usage(days=90)[1]):
        offers = [o["arguments"] for o in data["offers"] if o["arguments"]["kind"] == "dashboard"]
        assert [{*each["names"]} & ages.keys() for each in offers] == [
            {"Old", "Old but edited"}
        ] * 2
