"""The real console in its own process, and real Chromium to use it with."""

import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright
from streamlit.proto.BackMsg_pb2 import BackMsg

from tests.support.people import login_form
from tests.support.waiting import eventually, free_port

CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
PATIENCE_MS = 60_000

KEEP_TIMERS = """
window.timers = new Map();
const [start, end] = [setInterval, clearInterval];
window.setInterval = (tick, ...rest) => {
    const id = start(tick, ...rest);
    if (String(tick).includes("sendUpdateWidgetsMessage")) timers.set(id, tick);
    return id;
};
window.clearInterval = id => (timers.delete(id), end(id));
"""
TICK_AFTER_ENTER = """delay => addEventListener("keydown", () => {
    const tick = () => timers.forEach(each => each());
    delay === null ? tick() : setTimeout(tick, delay);
}, {once: true})"""


def is_up(url):
    try:
        return httpx.get(f"{url}/_stcore/health").text == "ok"
    except httpx.TransportError:
        return False


@contextmanager
def serving(port=None, *, command=(sys.executable, "-m", "dashwarden"), cwd=None):
    """A console on the test's home. Yields its process, which has a `url`."""
    port = port or free_port()
    with subprocess.Popen([*command, "serve", "--port", str(port)], cwd=cwd) as process:
        try:
            process.port, process.url = port, f"http://127.0.0.1:{port}"
            eventually(lambda: is_up(process.url) or process.poll() is not None)
            assert process.poll() is None, "the console did not start"
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def chromium():
    # Not for the session: Playwright keeps an event loop running on the main thread.
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def new_window(chromium):
    """Opens a page in a browser profile of its own."""
    with ExitStack() as stack:

        def open_window(**options):
            size = {"viewport": {"width": 1280, "height": 860}}
            profile = stack.enter_context(chromium.new_context(**size | options))
            profile.set_default_timeout(PATIENCE_MS)
            return profile.new_page()

        yield open_window


def sign_in(page, url, name, password):
    page.goto(url)
    form = page.get_by_test_id("stForm")
    form.locator("input").nth(0).fill(name)
    form.locator("input").nth(1).fill(password)
    form.get_by_test_id("stFormSubmitButton").locator("button").click()
    expect(page.get_by_test_id("stSidebarNav")).to_be_attached()
    eventually(lambda: any(c["name"].startswith("dashwarden_") for c in page.context.cookies()))


def sign_in_to_superset(page, site):
    """Not on its page. That reports to the event log a moment after it loads, and a late answer
    puts the anonymous cookie back."""
    login = f"{site.url}/login/"
    form = login_form(page.request.get(login).text(), site.username, site.password)
    assert page.request.post(login, form=form).url.endswith("/welcome/")


def type_message(page, text):
    box = page.get_by_test_id("stChatInputTextArea")
    box.fill(text)
    box.press("Enter")


def button(page, name):
    """By its words alone. An icon would be part of the accessible name."""
    ours = "button:visible:not([kind=header])"  # Streamlit has a Stop of its own, as a page loads.
    return page.locator(ours).filter(has=page.get_by_text(name, exact=True))


def watch_timers(page):
    """Reloads the page with its fragments' timers in reach. Gives each text that it reports."""
    reports = []

    def note(frame):
        widgets = BackMsg.FromString(frame).rerun_script.widget_states.widgets
        reports.extend(filter(None, (each.chat_input_value.data for each in widgets)))

    page.on("websocket", lambda socket: socket.on("framesent", note))
    page.add_init_script(KEEP_TIMERS)
    page.reload()
    page.wait_for_function("timers.size")
    return reports


def enter_with_timers(page, delay_ms=None):
    """By default they fire before the browser has reported the message, as on a busy machine."""
    page.evaluate(TICK_AFTER_ENTER, delay_ms)
    page.get_by_test_id("stChatInputTextArea").press("Enter")
