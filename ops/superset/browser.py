"""A dashboard as Chromium draws it.

The browser has no network and no credentials. Our client answers its requests, and only those that
read from this Superset. So it reaches no other host, logs no view, and saves no colours.
"""

import asyncio
import os
import re
import shutil
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import Error, Page, Request, Route, async_playwright

from core import runtime
from core.errors import DashwardenError, Unavailable
from core.settings import settings
from core.text import Text
from ops.superset.http.client import Superset

WIDTH, LEAST_HEIGHT, MOST_HEIGHT = 1440, 400, 10_000
PATIENCE_SECONDS = 60
"""For the page to open, and then for the charts of each tab."""
STALL_SECONDS = 15
"""A chart whose dataset is gone spins for ever, although the page asks for nothing more."""
ANIMATION_SECONDS = 1.2
POLL_SECONDS = 0.2
MOST_BROWSERS, MOST_REQUESTS = 2, 6

PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
NO_NETWORK = ["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"]
INHERITED = ("HOME", "LANG", "LD_LIBRARY_PATH", "PATH", "TMPDIR", "TZ")
"""The rest of our environment holds secrets."""

READS = {
    "GET": re.compile(r"api/v1/|(superset/)?(explore_json|language_pack)/"),
    "POST": re.compile(r"(api/v1/chart/data|(superset/)?explore_json)/?$"),
}
"""What the page's scripts may ask for."""
PASSED_ON = ("content-type", "content-security-policy")

GRID, HOLDER, TAB = ".dashboard-grid", ".dashboard-chart-id-{}", "[role=tab][id$='-tab-{}']"
STYLE = "#toast-presenter { display: none }"
MARK = "{ outline: 4px solid #f76b15; outline-offset: -4px }"

HEIGHT = """() => Math.max(0, ...[...document.querySelectorAll(
    ".grid-row, .dashboard-component-header, [role=tab]"
)].map(part => part.getBoundingClientRect().bottom + scrollY))"""
"""The grid's own height will not do, as an empty one grows with the window."""
CHARTS = """() => [...document.querySelectorAll("[class*=dashboard-chart-id-]")]
    .filter(holder => holder.checkVisibility({visibilityProperty: true}))
    .map(holder => {
        const error = holder.querySelector("[role=alert], .missing-chart-body");
        const drawn = holder.querySelector(".slice_container > *, .ant-empty, .antd5-empty");
        return {
            id: Number(holder.className.match(/dashboard-chart-id-(\\d+)/)[1]),
            error: error?.innerText,
            isBusy: !!holder.querySelector(".loading") || !(error || drawn),
        };
    })"""


class NoBrowser(Unavailable):
    code = "NO_BROWSER"


@dataclass
class Drawing:
    views: list[bytes] = field(default_factory=list)
    """A PNG for each."""
    errors: dict[int, str] = field(default_factory=dict)
    """What charts show in the place of their data, by their ids."""
    unfinished: set[int] = field(default_factory=set)
    is_cut: bool = False
    other_hosts: set[str] = field(default_factory=set)
    """The page wanted something from these, such as an image or a map, and did not get it."""


class _Browsers(threading.Semaphore):
    def __init__(self) -> None:
        super().__init__(MOST_BROWSERS)


def draw(
    client: Superset,
    url: str,
    views: Sequence[Sequence[str]],
    marked: Collection[int],
    progress: Callable[[int, int], None],
) -> Drawing:
    """Open the dashboard, and draw each view: the ids of the tabs to choose, the outermost first.

    `marked` are the ids of the charts to outline. `progress` is called often, and may raise.
    """
    visit = _Visit(client, url, lambda: progress(len(visit.drawing.views), len(views)))
    # In a thread of its own, since the caller's may already run an event loop.
    with runtime.shared(_Browsers), runtime.pool(1) as pool:
        try:
            pool.submit(asyncio.run, visit.draw(views, marked)).result()
        except Error as error:
            raise visit.failure or Unavailable(
                Text(
                    "Chromium could not draw the dashboard: {cause}. Check that it opens at {url}.",
                    cause=error.message.partition("\n")[0].rstrip("."),
                    url=url,
                )
            ) from error
    return visit.drawing


class _Visit:
    def __init__(self, client: Superset, url: str, check_in: Callable[[], None]) -> None:
        self._client, self._check_in = client, check_in
        self._url = f"{url}?standalone=2"  # 3, as reports have it, hides the tabs and the filters.
        self._turns = asyncio.Semaphore(MOST_REQUESTS)
        self._unanswered, self._answered_at = 0, 0.0
        self.drawing = Drawing()
        self.failure: DashwardenError | None = None
        """Why the last request that went unanswered did."""

    async def draw(self, views: Sequence[Sequence[str]], marked: Collection[int]) -> None:
        self._check_in()
        async with _new_page() as page:
            await page.context.route("**/*", self._answer)
            await page.goto(self._url, wait_until="domcontentloaded")
            await page.locator(GRID).first.wait_for(state="attached")
            marks = "".join(f"{HOLDER.format(chart)} {MARK}" for chart in marked)
            for tabs in views:
                for tab in tabs:
                    await page.dispatch_event(TAB.format(_escaped(tab)), "click")
                await self._wait_for_charts(page)
                self.drawing.views.append(await page.screenshot(style=STYLE + marks))

    async def _wait_for_charts(self, page: Page) -> None:
        """Wait until nothing has loaded for as long as a chart's animation takes."""
        started = busy_at = time.monotonic()
        while True:
            self._check_in()
            is_resized, charts = await self._fit_window(page), await page.evaluate(CHARTS)
            if is_resized or self._unanswered or any(chart["isBusy"] for chart in charts):
                busy_at = time.monotonic()
            ends = [busy_at + ANIMATION_SECONDS, started + PATIENCE_SECONDS]
            ends += [] if self._unanswered else [max(started, self._answered_at) + STALL_SECONDS]
            if time.monotonic() > min(ends):
                break
            await asyncio.sleep(POLL_SECONDS)
        self.drawing.errors |= {each["id"]: each["error"] for each in charts if each["error"]}
        self.drawing.unfinished |= {each["id"] for each in charts if each["isBusy"]}
        self.drawing.is_cut |= await page.evaluate(HEIGHT) > MOST_HEIGHT

    async def _fit_window(self, page: Page) -> bool:
        """Make the window as high as the charts, since Superset draws only those in view."""
        height = min(max(int(await page.evaluate(HEIGHT)) + 32, LEAST_HEIGHT), MOST_HEIGHT)
        if page.viewport_size and page.viewport_size["height"] == height:
            return False
        await page.set_viewport_size({"width": WIDTH, "height": height})
        return True

    async def _answer(self, route: Route) -> None:
        self._unanswered += 1
        try:
            with suppress(Error):  # The page has been closed meanwhile.
                await (self._relay(route) if self._admits(route.request) else route.abort())
        finally:
            self._unanswered -= 1
            self._answered_at = time.monotonic()

    def _admits(self, request: Request) -> bool:
        site, address = self._client.link(""), urlsplit(request.url)
        if not request.url.startswith(site):
            self.drawing.other_hosts.add(address.netloc)
            return False
        path = address.path.removeprefix(urlsplit(site).path)
        if request.method == "GET" and (request.url == self._url or path.startswith("static/")):
            return True
        is_script = request.resource_type in ("fetch", "xhr")
        return is_script and request.method in READS and bool(READS[request.method].match(path))

    async def _relay(self, route: Route) -> None:
        request = route.request
        try:
            async with self._turns:
                reply = await asyncio.to_thread(
                    self._client.for_browser,
                    request.method,
                    request.url.removeprefix(self._client.link("")),
                    request.post_data_buffer,
                    request.headers.get("content-type"),
                )
        except DashwardenError as error:
            self.failure = error
            return await route.abort()
        if request.url == self._url and not reply.is_success:
            self.failure = Unavailable(
                Text(
                    "{name} answers the dashboard's page with HTTP {status}. Check that {user} "
                    "can open it in Superset.",
                    name=self._client.name,
                    status=reply.status_code,
                    user=self._client.connection.username,
                )
            )
            return await route.abort()
        headers = {name: reply.headers[name] for name in PASSED_ON if name in reply.headers}
        return await route.fulfill(status=reply.status_code, headers=headers, body=reply.content)


@asynccontextmanager
async def _new_page() -> AsyncIterator[Page]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=_program(playwright.chromium.executable_path),
            args=NO_NETWORK,
            env={name: os.environ[name] for name in INHERITED if name in os.environ},
        )
        try:
            page = await browser.new_page(
                viewport={"width": WIDTH, "height": LEAST_HEIGHT}, service_workers="block"
            )
            page.set_default_timeout(PATIENCE_SECONDS * 1000)
            yield page
        finally:
            await browser.close()


def _program(playwrights_own: str) -> Path:
    chosen = settings().chromium
    for name in [chosen] if chosen else [playwrights_own, *PROGRAMS]:
        if found := shutil.which(name):
            return Path(found)
    missing = Text(
        "Pictures need Chromium. Install it with `{command}`.",
        command=f"{sys.executable} -m playwright install --with-deps chromium",
    )
    wrong = Text("DASHWARDEN_CHROMIUM names {path}, which is not a program. Unset it.", path=chosen)
    raise NoBrowser(Text("{first} {rest}", first=wrong, rest=missing) if chosen else missing)


def _escaped(text: str) -> str:
    """Escape it for a selector. A layout's ids can be anything."""
    return re.sub(r"[^\w-]", lambda found: f"\\{ord(found[0]):x} ", text)
