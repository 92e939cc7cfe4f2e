"""A real console with a scripted model: time to the first token, a crowd, storage and memory."""

import argparse
import os
import re
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Page, expect, sync_playwright
from sqlalchemy import select

from access import users
from access.roles import BUILT_IN_ADMIN
from bench.report import figure, heading, p95, processor_seconds, scratch_home
from bench.visitor import Visitor
from db.models import Role, StoredEvent, Turn
from db.session import transaction
from tests.support import browser
from tests.support.model import ScriptedModel, says

PASSWORD = "a long enough password"
WORDS = [f"word{number} " for number in range(100)]
PAUSE_SECONDS = 0.02
SAMPLES = 20
CROWD = 20

WATCH = """mark => {
    window.seen = {times: [], length: 0};
    addEventListener("keydown", () => seen.enter = performance.now(), {once: true, capture: true});
    window.watcher?.disconnect();
    window.watcher = new MutationObserver(() => {
        const reply = [...document.querySelectorAll(".dw-text")].findLast(
            node => node.textContent.startsWith(mark) && node.checkVisibility());
        if (reply?.textContent.length > seen.length) {
            seen.length = reply.textContent.length;
            seen.times.push(performance.now() - seen.enter);
        }
    });
    watcher.observe(document.body, {subtree: true, childList: true, characterData: true});
}"""


class Echo(ScriptedModel):  # type: ignore[misc]
    """Starts its reply with the request's mark, at once. A slow request gets 50 tokens a second."""

    def script_for(self, request: dict[str, Any]) -> Any:
        self.requests.clear()
        asked = re.match(r"(slowly|quickly) tell (\S+)", request["messages"][-1]["content"])
        if asked is None:
            return says("A summary.")
        if asked[1] == "quickly":
            return says(f"{asked[2]} ", "".join(WORDS))
        return says(f"{asked[2]} ", *(step for word in WORDS for step in (PAUSE_SECONDS, word)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=2000, help="for the memory's growth")
    parser.add_argument("--lexical", action="store_true", help="without the embedding model")
    parser.add_argument("--crowd", action="store_true", help="only the users who never pause")
    options = parser.parse_args()
    if options.lexical:
        os.environ["DASHWARDEN_EMBEDDING_MODEL"] = "off"
    with scratch_home() as home, console_and_page() as (console, page):
        heading("Chat, " + ("lexical" if options.lexical else "with embeddings"))
        cookies = cookies_of(page)
        if options.crowd:
            _browser_turn(page, "first")
            page.close()
            _crowd(console, cookies, 0)
            return
        _in_a_browser(page, home, partial(Visitor, console.port, cookies))
        page.close()
        for longest_pause in (0, 5):
            _crowd(console, cookies, longest_pause)
        _memory(console, cookies, options.turns)


@contextmanager
def console_and_page() -> Iterator[tuple[Any, Page]]:
    users.add(BUILT_IN_ADMIN, "admin", Role.ADMIN, PASSWORD)
    with closing(Echo()) as model, sync_playwright() as playwright:
        os.environ.update(model.settings)
        program = shutil.which("chromium")
        chromium = playwright.chromium.launch(executable_path=program, args=browser.CHROMIUM_FLAGS)
        with browser.serving() as console:
            page = chromium.new_context().new_page()
            page.set_default_timeout(120_000)
            expect.set_options(timeout=120_000)
            browser.sign_in(page, console.url, "admin", PASSWORD)
            page.get_by_text("until the embedding model has loaded").wait_for(state="detached")
            time.sleep(10)  # The rest of the warm-up.
            yield console, page


def cookies_of(page: Page) -> str:
    return "; ".join(f"{cookie['name']}={cookie['value']}" for cookie in page.context.cookies())


def _in_a_browser(page: Page, home: Path, visit: Callable[[str], Visitor]) -> None:
    _browser_turn(page, "first")
    early = []
    for number in range(SAMPLES):
        browser.button(page, "New conversation").click()
        page.get_by_text("What needs doing?").wait_for()
        _browser_turn(page, f"a{number}x", "quickly")
        early.append(_browser_turn(page, f"b{number}x"))
    before = _megabytes_stored(home)
    address = page.url
    page.goto("about:blank")
    with closing(visit(address.partition("?")[2])) as visitor:
        for number in range(198):
            visitor.say(f"quickly tell c{number}x", f"c{number}x")
    figure("storage for 200 turns", f"{_megabytes_stored(home) - before:.1f} MB", "< 10 MB")
    page.goto(address)
    _browser_turn(page, "again")
    late = [_browser_turn(page, f"d{number}x") for number in range(SAMPLES)]
    for name, turns in [("turn 2", early), ("turn 200", late)]:
        firsts = [times[0] for times in turns]
        rate = median(1000 * (len(times) - 1) / (times[-1] - times[0]) for times in turns)
        figure(
            f"{name}: first token, median, p95",
            f"{median(firsts):.0f}, {p95(firsts):.0f} ms",
            "≤ 300 ms",
        )
        figure(f"{name}: updates a second", f"{rate:.0f}", "≥ 20")


def _browser_turn(page: Page, mark: str, pace: str = "slowly") -> list[float]:
    """The milliseconds from Enter to each growth of the reply on screen."""
    box = page.get_by_test_id("stChatInputTextArea")
    box.fill(f"{pace} tell {mark}")
    page.evaluate(WATCH, mark)
    box.press("Enter")
    page.wait_for_function(f"seen.length >= {len(mark) + len(''.join(WORDS))}", polling=250)
    browser.button(page, "Stop").wait_for(state="detached")
    page.wait_for_timeout(700)
    return list(page.evaluate("seen.times"))


def _crowd(console: Any, cookies: str, longest_pause: int) -> None:
    """Before each message, a user takes from none to `longest_pause` seconds to read and type."""
    prefix = f"e{longest_pause}p"

    def converse(number: int) -> list[tuple[float, str]]:
        chance, heard = Random(number), []
        for turn in range(5):
            time.sleep(chance.uniform(0, longest_pause))
            mark = f"{prefix}{number}y{turn}x"
            heard.append(visitors[number].say(f"slowly tell {mark}", mark))
        return heard

    visitors = [Visitor(console.port, cookies) for _ in range(CROWD)]
    before = processor_seconds(console.pid)
    with ThreadPoolExecutor(CROWD) as pool:
        turns = [turn for found in pool.map(converse, range(CROWD)) for turn in found]
    used = processor_seconds(console.pid) - before
    for visitor in visitors:
        visitor.close()
    waits, whole = [waited for waited, _reply in turns], "".join(WORDS).strip()
    figure(
        f"{CROWD} users, pauses to {longest_pause} s: first token, median, p95",
        f"{median(waits):.2f}, {p95(waits):.2f} s",
        "< 1.5 s",
    )
    figure("the server's processor time for a turn", f"{1000 * used / len(turns):.0f} ms")
    stored = _streamed(f"slowly tell {prefix}%")
    lost = sum(whole not in text for text in [*stored, *(reply for _waited, reply in turns)])
    figure(f"replies with a gap, of {len(turns)} shown and {len(stored)} stored", lost, "0")


def _streamed(pattern: str) -> list[str]:
    query = (
        select(StoredEvent)
        .join(Turn, Turn.id == StoredEvent.turn_id)
        .where(Turn.text.like(pattern), StoredEvent.type == "stream_token")
        .order_by(StoredEvent.number)
    )
    texts: dict[str, str] = {}
    with transaction() as session:
        for event in session.scalars(query):
            texts[event.turn_id] = texts.get(event.turn_id, "") + event.payload["text"]
    return list(texts.values())


def _memory(console: Any, cookies: str, turns: int) -> None:
    resident = []
    with closing(Visitor(console.port, cookies)) as visitor:
        for number in range(turns + 1):
            if number % 10 == 0:
                visitor.click(visitor.new_conversation)
            visitor.say(f"quickly tell f{number}x", f"f{number}x")
            if number % max(turns // 4, 1) == 0:
                resident.append(f"{_megabytes_resident(console.pid):.0f}")
    figure(f"memory at each quarter of {turns} more turns", f"{', '.join(resident)} MB", "flat")


def _megabytes_resident(pid: int) -> float:
    """With its children, as the embedding model has a process of its own."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for path in lists for child in path.read_text().split()]
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20 + sum(map(_megabytes_resident, children))


def _megabytes_stored(home: Path) -> float:
    """Write-ahead logs aside, which are reused and do not grow."""
    total = 0
    for path in home.glob("*.db"):
        with closing(sqlite3.connect(path)) as database:
            size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            total += database.execute(size).fetchone()[0]
    return total / 1e6


if __name__ == "__main__":
    main()
