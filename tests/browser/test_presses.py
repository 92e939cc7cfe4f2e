"""Double clicks, timers that carry a message off, and Enter in a form."""

import pytest

from agent.router import tuning
from agent.router.tuning import Tuning, Weights
from ops.changes import ledger
from tests.conftest import PASSWORD
from tests.support.browser import (
    button,
    enter_with_timers,
    expect,
    serving,
    sign_in,
    type_message,
    watch_timers,
)
from tests.support.calls import migrate
from tools.jobs import schedules


@pytest.fixture
def page(team, new_window):
    with serving() as console:
        window = new_window()
        window.console = console.url
        sign_in(window, console.url, "admin", PASSWORD)
        yield window


def click_twice(target):
    """As two single clicks, which the page's own script lets pass and only the server can join."""
    target.evaluate("b => { b.click(); setTimeout(() => b.click(), 20); }")


def test_a_message_that_a_timer_carries_off_runs_once_each_time_it_is_sent(page):
    reports = watch_timers(page)

    for count in (1, 2):
        page.get_by_test_id("stChatInputTextArea").fill("list jobs")
        enter_with_timers(page)
        expect(page.get_by_text("Show background jobs · done")).to_have_count(count)

    page.reload()
    expect(page.get_by_test_id("stChatMessage")).to_have_count(4)
    assert len(reports) == 4


def test_two_clicks_add_one_schedule_publish_one_tuning_and_raise_one_undo(mapped, page):
    migrate("USA Births Names")
    tuning.save_draft("admin", Tuning(weights=Weights(keyword=9)))

    page.goto(f"{page.console}/settings")
    page.get_by_role("tab", name="Schedules").click()
    page.get_by_role("combobox", name="Environment").click()
    page.get_by_role("option", name="dev").click()
    click_twice(button(page, "Add the schedule"))
    expect(button(page, "Pause").first).to_be_visible()

    page.goto(f"{page.console}/router")
    page.get_by_role("tab", name="Draft").click()
    click_twice(button(page, "Publish"))
    expect(page.get_by_text("The draft equals what is published")).to_be_visible()

    page.goto(f"{page.console}/changes")
    page.get_by_test_id("stExpander").get_by_text("USA Births Names").click()
    click_twice(button(page, "Undo"))
    expect(page.get_by_text("An undo of this has been requested")).to_be_visible()

    made = schedules.everything(), tuning.versions(), ledger.in_state(ledger.ChangeState.PENDING)
    assert list(map(len, made)) == [1, 1, 1]


def test_a_double_clicks_second_half_presses_nothing(page):
    type_message(page, "list jobs")
    expect(page.get_by_text("Show background jobs · done")).to_be_visible()

    button(page, "New conversation").dispatch_event("click", {"detail": 2})
    type_message(page, "list backups")

    expect(page.get_by_text("List backups · done")).to_be_visible()
    expect(page.get_by_text("Show background jobs · done")).to_be_visible()


def test_enter_sends_a_form_once_it_is_filled_in(mapped, page):
    type_message(page, "migrate USA Births Names from dev")
    target = page.get_by_role("combobox", name="Target")
    target.press("Enter")
    expect(page.get_by_text("Fill in first: Target.")).to_be_visible()

    target.click()
    page.get_by_role("option", name="prod").click()
    expect(page.get_by_text("Fill in first")).to_have_count(0)
    target.press("Enter")

    expect(button(page, "Confirm")).to_be_visible()
