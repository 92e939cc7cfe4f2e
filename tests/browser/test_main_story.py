"""From `dashwarden demo` to a dashboard that renders on prod, as a new user would do it."""

import re
import signal
import sqlite3
from contextlib import closing

import httpx
import pytest

from sandbox import Sandbox
from tests.support import cli
from tests.support.browser import button, expect, sign_in, sign_in_to_superset, type_message
from tests.support.waiting import eventually


def is_down(url):
    try:
        httpx.get(url)
    except httpx.TransportError:
        return True
    return False


@pytest.fixture
def demo(home):
    with cli.start("demo", stdout=None) as process:
        try:
            process.welcome = ""
            while "Ctrl-C" not in process.welcome:
                line = process.stderr.readline()
                assert line, process.welcome
                process.welcome += line
            yield process
        finally:
            process.kill()


def test_a_typed_request_moves_a_dashboard_that_renders_from_prods_database(demo, home, new_window):
    url, user, password = re.search(
        r"at (\S+)\s+User name: (\S+)\s+Password: +(\S+)", demo.welcome
    ).groups()
    box = Sandbox.attach(home / "sandbox" / "some")
    assert box.prod.password in demo.welcome
    with closing(sqlite3.connect(box.prod.warehouse)) as warehouse, warehouse:
        warehouse.execute("UPDATE cleaned_sales_data SET product_line = 'Only On Prod'")
    page = new_window()
    sign_in_to_superset(page, box.prod)

    sign_in(page, url, user, password)
    type_message(page, "migrate Sales Dashboard from dev to prod")
    expect(page.get_by_text("Creates 1 dashboard")).to_be_visible()
    page.reload()
    button(page, "Confirm").click()
    link = page.get_by_role("link", name="Sales Dashboard")
    expect(link).to_be_visible()
    expect(button(page, "Confirm")).to_have_count(0)
    with page.context.expect_page() as opened:
        link.click()

    superset = opened.value
    expect(superset).to_have_url(re.compile(f"^{box.prod.url}/superset/dashboard/"))
    expect(superset.get_by_text("Only On Prod").first).to_be_attached()
    expect(superset.get_by_text(re.compile("Unexpected error|Data error"))).to_have_count(0)

    demo.send_signal(signal.SIGINT)
    eventually(lambda: all(map(is_down, [url, box.dev.url, box.prod.url])))
