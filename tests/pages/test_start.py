"""From an empty home to what is wrong with one's own Superset."""

from ops import environments
from ops.environments import mappings
from ops.environments.mappings import Side, map_databases
from ops.mirror import upkeep
from tests.support.pages import press, visit, words
from tests.support.people import add_report, ran, viewed
from tests.support.site import Site
from tests.support.waiting import free_port
from tools.status import features

BIRTHS, SALES = "USA Births Names", "Sales Dashboard"


def finding(app, title):
    return next(line for line in words(app).splitlines() if f"<b>{title}: " in line)


def test_an_empty_home_asks_only_for_a_connection_and_only_an_admin(team):
    shown = words(visit("start"))

    assert "Service account" in shown and "first look" not in shown
    assert "Service account" not in words(visit("start", "operator"))


def test_databases_that_correspond_to_none_are_named_until_they_are_mapped(connected):
    assert "until they are mapped: dev:examples, prod:warehouse" in words(visit("start"))

    map_databases("admin", Side("dev", "examples"), Side("prod", "warehouse"))

    assert "Each database has its counterpart" in words(visit("start"))


def test_an_environment_that_is_away_keeps_no_other_from_being_mapped(connected):
    away = f"http://127.0.0.1:{free_port()}"
    environments.save("admin", "qa", url=away, username="u", password="p")

    shown = words(press(visit("start"), "map"))

    assert "The databases of qa have not been read" in shown
    assert [row.database for row in mappings.everything()] == ["examples", "warehouse"]


def test_a_lesser_account_is_told_what_it_cannot_do(connected, dev, dev_api):
    def lacking():
        return [str(gap.lack) for gap in features.read("dev")]

    dev.keep_event_log(False)
    assert lacking() == ["The event log"]
    dev.keep_event_log()
    assert lacking() == []
    Site(dev, dev_api).add_user("alma", "Alpha")
    environments.save("admin", "dev", username="alma", password=dev.password)

    assert lacking() == ["The role Admin", "Access to SQL Lab", "The event log"]


def test_the_first_look_names_what_is_broken_failing_public_and_unviewed(connected, dev, dev_api):
    site = Site(dev, dev_api)
    site.set_params("Genders", metric="gone")
    ran(site, add_report(site, "Weekly", dashboard=SALES), "Error", hours_ago=1, error="full")
    site.grant("Public", "can_read on Dashboard")
    site.update("dashboard", SALES, roles=[site.role("Public")], published=True)
    dev.keep_event_log()
    viewed(site, "admin", SALES, days_ago=2)

    app = press(visit("start"), "look-dev")

    assert ">1<" in (broken := finding(app, "Broken charts")) and "Genders" in broken
    assert "Weekly" in finding(app, "Failing alerts and reports")
    public = finding(app, "Dashboards that are open without signing in")
    assert ">1<" in public and SALES in public
    unviewed = finding(app, "Dashboards that nobody views")
    assert BIRTHS in unviewed and SALES not in unviewed


def test_what_superset_does_not_tell_is_not_counted_as_none(connected, prod):
    prod.keep_event_log(False)

    app = press(visit("start"), "look-prod")

    assert "not known" in finding(app, "Dashboards that nobody views")


def test_a_corrected_password_is_tried_at_once(connected, dev):
    environments.save("admin", "dev", password="mistyped")
    upkeep.keep_up()
    assert upkeep.standing(environments.get("dev")).problem

    environments.save("admin", "dev", password=dev.password)

    assert upkeep.standing(environments.get("dev")).problem is None
    upkeep.keep_up()
    assert upkeep.standing(environments.get("dev")).at
