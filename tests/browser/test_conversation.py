"""What only a real browser can show: streams, refreshes, tabs, cookies and what gets loaded."""

import threading

import pytest

from tests.conftest import PASSWORD
from tests.support.browser import button, expect, serving, sign_in, type_message
from tests.support.model import fails, says
from tests.support.waiting import eventually
from ui.shell.navigation import PAGES


@pytest.fixture
def console(team, model):
    with serving() as process:
        yield process


@pytest.fixture
def page(console, new_window):
    window = new_window()
    sign_in(window, console.url, "admin", PASSWORD)
    return window


def main(page):
    return page.get_by_test_id("stMainBlockContainer")


def test_a_stream_outlives_a_refresh_is_seen_in_a_second_tab_and_can_be_stopped(page, model):
    go_on = threading.Event()
    model.will(says("First half", go_on, ", second half", 600), says("Two."), says("Three."))
    type_message(page, "tell me a story")
    expect(main(page)).to_contain_text("First half")
    expect(main(page)).to_contain_text("Thinking")
    expect(page.get_by_text("active elsewhere")).to_have_count(0)

    page.reload()
    expect(main(page)).to_contain_text("First half")
    expect(page.get_by_text("active elsewhere")).to_have_count(0)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_text("active elsewhere")).to_be_visible()
    go_on.set()
    for tab in (page, other):
        expect(main(tab)).to_contain_text("First half, second half")

    for count, text in enumerate(["two", "three"], 1):
        type_message(page, text)
        expect(page.get_by_text(f"{count} queued")).to_be_visible()
    button(page, "Stop").click()

    eventually(model.hung_up.is_set)
    for tab in (page, other):
        expect(tab.get_by_test_id("stChatMessageContent")).to_contain_text(
            ["tell me a story", "First half, second half", "two", "Two.", "three", "Three."]
        )
        expect(main(tab)).not_to_contain_text("Thinking")
    expect(button(page, "Stop")).to_have_count(0)


def test_a_reply_can_be_stopped_without_the_page_having_been_redrawn(page, model):
    model.will(fails(400, "not now"), says("Going on", 600))
    type_message(page, "first")
    expect(button(page, "Retry")).to_be_visible()
    expect(button(page, "Stop")).to_have_count(0)

    type_message(page, "second")
    expect(main(page)).to_contain_text("Going on")
    expect(button(page, "Retry")).to_have_count(0)
    button(page, "Stop").click()

    expect(main(page)).to_contain_text("Stopped.")
    expect(main(page).get_by_text("second", exact=True)).to_have_count(1)
    assert len(model.requests) == 2


def test_a_new_conversation_stops_the_turn_and_shows_none_of_it(page, model):
    model.will(says("Going on", 600))
    type_message(page, "tell me a story")
    expect(main(page)).to_contain_text("Going on")

    button(page, "New conversation").click()

    eventually(model.hung_up.is_set)
    expect(main(page)).to_contain_text("What needs doing?")
    expect(main(page)).not_to_contain_text("Thinking")


def test_text_stays_text_and_no_image_is_fetched(page, model):
    names = "$a$ __x__ :red[b] :smile: a->b <i>c</i>"
    image = f"![x]({model.url}/image)"
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    model.will(says(f"{names} {image} **bold**"))

    type_message(page, f"{names} {image}")

    expect(page.get_by_test_id("stChatMessageContent")).to_contain_text([names, names])
    expect(page.locator(".dw-text strong")).to_have_text("bold")
    title = page.locator(".st-key-recent button")
    assert title.inner_text().replace("\u2060", "").startswith(names)
    assert not [url for url in fetched if url.startswith(model.url)]
    assert "img-src 'self'" in page.reload().headers["content-security-policy"]


def test_the_script_of_the_grid_is_fetched_before_any_page_needs_it(page):
    page.wait_for_function(
        "performance.getEntriesByType('resource').some("
        "each => each.name.includes('/js/DataFrame.') && each.responseStatus === 200)"
    )

    expect(page.get_by_test_id("stDataFrame")).to_have_count(0)


def test_no_page_opens_without_signing_in_and_a_link_survives_it(console, new_window):
    page = new_window(locale="ru-RU")
    for name in reversed(PAGES):  # The first visit meets a server that has run nothing yet.
        page.goto(f"{console.url}/{name}")
        expect(page.get_by_test_id("stForm")).to_contain_text("Пароль")
        expect(page.locator("h1")).to_have_text("Dashwarden")
        expect(page.get_by_test_id("stChatInput")).to_have_count(0)

    sign_in(page, f"{console.url}/history", "admin", PASSWORD)
    expect(page.locator("h1")).to_have_text("История")

    cookies = page.context.cookies()
    page.get_by_test_id("stSidebar").get_by_text("admin", exact=True).click()
    button(page, "Выйти").click()
    expect(page.get_by_test_id("stForm")).to_be_visible()
    page.context.add_cookies(cookies)
    page.reload()
    expect(page.get_by_test_id("stForm")).to_be_visible()


def test_a_pending_confirmation_survives_a_restart(mapped, new_window, prod_api):
    page = new_window()
    with serving() as console:
        sign_in(page, console.url, "admin", PASSWORD)
        type_message(page, "migrate USA Births Names from dev to prod")
        expect(button(page, "Confirm")).to_be_visible()

    with serving(console.port):
        page.reload()
        button(page, "Confirm").click()
        expect(page.get_by_test_id("stLinkButton")).to_be_visible()

    assert len(prod_api.list("dashboard")) == 1
