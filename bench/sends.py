"""Messages sent from Chromium to a busy console, timed against the sidebar's timer."""

import argparse
import os
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from random import Random
from statistics import median

from playwright.sync_api import Page
from sqlalchemy import select

from bench.chat import console_and_page, cookies_of
from bench.report import figure, heading, p95, scratch_home
from bench.visitor import Visitor
from db.models import Turn
from db.session import transaction
from tests.support import browser

REPEAT_EVERY = 10
"""Each tenth message has the text of the one before it, on purpose."""
IN_A_CONVERSATION = 10
LATEST_TICK_MS = 300
PATIENCE_SECONDS = 30


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sends", type=int, default=500)
    parser.add_argument("--others", type=int, default=3, help="users who chat meanwhile")
    options = parser.parse_args()
    os.environ["DASHWARDEN_EMBEDDING_MODEL"] = "off"
    texts = [
        f"quickly tell s{number - (number % REPEAT_EVERY == 1)}x" for number in range(options.sends)
    ]
    with scratch_home(), console_and_page() as (console, page):
        reports = browser.watch_timers(page)
        with _others_chatting(console.port, cookies_of(page), options.others):
            waits = _send_all(page, texts)
            heading(f"Sends, beside {options.others} users who chat without a pause")
        sent, stored = Counter(texts), _stored()
    doubled, lost = (stored - sent).total(), (sent - stored).total()
    figure("sent, and of those the same text again", f"{len(texts)}, {len(texts) - len(sent)}")
    figure("reported twice by the browser", len(reports) - len(texts))
    figure("stored twice", doubled, "0")
    figure("lost", lost, "0")
    figure("Enter to stored, median, p95", f"{median(waits):.2f}, {p95(waits):.2f} s")
    raise SystemExit(bool(doubled or lost))


def _send_all(page: Page, texts: list[str]) -> list[float]:
    """For half of them the timer fires before the browser has reported the Enter, else after."""
    chance, waits = Random(0), []
    for number, text in enumerate(texts):
        if number and number % IN_A_CONVERSATION == 0:
            browser.button(page, "New conversation").click()
            page.get_by_text("What needs doing?").wait_for()
        delay = chance.choice([None, chance.randrange(LATEST_TICK_MS)])
        before = _stored()[text]
        page.get_by_test_id("stChatInputTextArea").fill(text)
        started = time.perf_counter()
        browser.enter_with_timers(page, delay)
        while _stored()[text] == before and time.perf_counter() < started + PATIENCE_SECONDS:
            page.wait_for_timeout(50)
        waits.append(time.perf_counter() - started)
    page.wait_for_timeout(5000)  # For the last one's double, if it had one.
    return waits


def _stored() -> Counter[str]:
    with transaction() as session:
        return Counter(session.scalars(select(Turn.text).where(Turn.text.like("quickly %"))))


@contextmanager
def _others_chatting(port: int, cookies: str, count: int) -> Iterator[None]:
    over = threading.Event()

    def chat() -> None:
        with closing(Visitor(port, cookies)) as visitor:
            while not over.is_set():
                visitor.say("slowly tell more", "more")
                visitor.click(visitor.new_conversation)

    with ThreadPoolExecutor(count or 1) as pool:
        chats = [pool.submit(chat) for _ in range(count)]
        try:
            yield
        finally:
            over.set()
    for each in chats:
        each.result()


if __name__ == "__main__":
    main()
