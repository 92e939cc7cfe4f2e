"""What AppTest cannot show of these pages: Back, Tab, and a fragment that runs by itself."""

from urllib.parse import urljoin

import pytest

from access import users
from core.text import Text
from db.models import Schedule
from db.session import transaction
from tests.conftest import PASSWORD
from tests.support.browser import button, expect, serving, sign_in
from tests.support.chat import Chat
from tools.jobs import schedules


@pytest.fixture
def page(team, new_window):
    with serving() as console:
        window = new_window()
        sign_in(window, console.url, "admin", PASSWORD)
        yield window


def go_to(page, name):
    page.get_by_test_id("stSidebarNav").get_by_text(name, exact=True).click()
    expect(page.locator("h1")).to_have_text(name)


def test_back_from_a_conversation_returns_to_the_search(page):
    Chat().say("first").say("quarterly figures")
    go_to(page, "History")
    search = page.get_by_placeholder("Search titles")
    search.fill("quarter")
    search.press("Enter")
    expect(page.locator(".dw-quiet b")).to_have_text("quarterly")
    page.locator("[class*=st-key-open-] button:visible").click()
    expect(page.get_by_test_id("stChatMessageContent").first).to_have_text("first")

    page.go_back()

    expect(search).to_have_value("quarter")
    expect(page.locator(".dw-quiet b")).to_have_text("quarterly")


def test_a_link_opens_its_tab_for_a_reader_of_another_language(page):
    page.goto(urljoin(page.url, "changes?changes-tab=Бэкапы"))

    expect(page.get_by_role("tab", selected=True)).to_have_text("Backups")
    page.get_by_role("tab", name="Drift").click()
    expect(page.get_by_text("Drift needs two environments")).to_be_visible()


def test_a_user_who_is_disabled_in_an_open_tab_is_told_so(page):
    go_to(page, "Overview")
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")

    users.set_disabled("admin2", "admin", True)

    expect(page.get_by_text("This account is disabled")).to_be_visible()
    page.reload()
    expect(page.get_by_text("This account is disabled")).to_be_visible()


def test_a_webhook_is_kept_when_tab_follows_the_paste(connected, page, channel):
    go_to(page, "Settings")
    page.get_by_role("tab", name="Schedules").click()
    page.get_by_role("combobox", name="Environment").click()
    page.get_by_role("option", name="prod").click()
    page.locator("input[type=password]:visible").click()
    page.keyboard.insert_text(channel.url)
    page.keyboard.press("Tab")

    button(page, "Add the schedule").click()

    expect(page.get_by_text("With a webhook")).to_be_visible()
    schedules.try_webhook("admin", schedules.everything()[0].id)
    assert len(channel.posts) == 1


def test_a_failing_schedule_leads_to_its_tab_which_a_reload_keeps(connected, page):
    nightly = {"cron": "0 3 * * *", "time_zone": "UTC"}
    added = schedules.add("admin", "run_backup", {"environment": "prod"}, **nightly)
    with transaction() as session:
        session.get(Schedule, added.id).delivery_problem = Text("Not delivered.").dump()
    go_to(page, "Overview")

    page.locator(".st-key-attention").get_by_role("link", name="Settings").click()

    tab = page.get_by_role("tab", name="Schedules")
    expect(tab).to_have_attribute("aria-selected", "true")
    page.reload()
    expect(tab).to_have_attribute("aria-selected", "true")
