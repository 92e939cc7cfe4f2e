"""How soon the Assets page shows its table, in Chromium, for this number of dashboards."""

import os
import shutil
import sys
import time
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from access import users
from access.roles import BUILT_IN_ADMIN
from bench.dashboards import populate
from bench.report import figure, heading
from bench.stage import supersets, tool
from db.models import Role
from tests.support import browser

PASSWORD = "a long enough password"
RUNS = 9
GLANCE_SECONDS = 1
"""How long a person looks at the first page before the click."""


def main() -> None:
    size = int(sys.argv[1]) if sys.argv[1:] else 1000
    os.environ["DASHWARDEN_EMBEDDING_MODEL"] = "off"
    with supersets() as box, sync_playwright() as playwright:
        populate(box, size)
        for name in ("dev", "prod"):
            tool("get_asset_history", environment=name)
        users.add(BUILT_IN_ADMIN, "alice", Role.ADMIN, PASSWORD)
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=browser.CHROMIUM_FLAGS
        )
        with browser.serving() as console:
            page = _signed_in(chromium, console.url)
            first, *later = (_seconds_to_open(page) for _ in range(1 + RUNS))
            page.close()
            newcomers = [_first_visit(chromium, console.url) for _ in range(RUNS)]
    heading(f"The Assets page, with {size} dashboards on each of two environments")
    figure("First, at once after the console's start", f"{first:.2f} s", "≤ 1 s")
    figure("First in a new browser, median", f"{median(newcomers):.2f} s", "≤ 1 s")
    figure("Later, median", f"{median(later):.2f} s", "≤ 1 s")
    figure("Later, slowest", f"{max(later):.2f} s")


def _signed_in(chromium: Browser, url: str) -> Page:
    """In a profile of its own, whose cache is empty."""
    page = chromium.new_page()
    browser.sign_in(page, url, "alice", PASSWORD)
    return page


def _first_visit(chromium: Browser, url: str) -> float:
    with _signed_in(chromium, url) as page:
        time.sleep(GLANCE_SECONDS)
        return _seconds_to_open(page)


def _seconds_to_open(page: Page) -> float:
    links = page.get_by_test_id("stSidebarNavLink")
    links.filter(has_text="Chat").click()
    page.get_by_test_id("stChatInputTextArea").wait_for()
    page.get_by_test_id("stDataFrame").wait_for(state="detached")
    started = time.perf_counter()
    links.filter(has_text="Assets").click()
    page.get_by_test_id("data-grid-canvas").wait_for()
    return time.perf_counter() - started


if __name__ == "__main__":
    main()
