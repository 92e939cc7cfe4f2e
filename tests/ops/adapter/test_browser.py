"""What a page can and cannot ask for, by a page that tries what Superset's own may."""

import socket

import httpx
import pytest

from core import steps
from core.settings import settings
from ops.superset import browser

PAGE = """
<div class="dashboard-grid"></div>
<img src="http://{host}/logo.png"><img src="/bi/logout/"><iframe src="/bi/dashboard/2/"></iframe>
<img src="/bi/static/moved.png"><img src="/other/static/logo.png">
<script>
new WebSocket("ws://{host}/");
navigator.sendBeacon("/bi/superset/log/", "viewed");
fetch("/bi/api/v1/dashboard/1/colors", {{method: "PUT"}});
fetch("/bi/api/v1/dashboard/1/filter_state", {{method: "POST"}});
fetch("/bi/api/v1/chart/data", {{method: "POST"}});
fetch("/bi/api/v1/dashboard/1");
</script>
"""


class Site:
    """It stands for the client of a Superset below /bi."""

    def __init__(self, address, other_host):
        self.address, self.other_host, self.asked = address, other_host, set()

    def link(self, path):
        return f"{self.address}/bi/{path}"

    def for_browser(self, method, path, _body, _content_type):
        self.asked.add(f"{method} {path}")
        if "moved" in path:
            return httpx.Response(302, headers={"Location": f"http://{self.other_host}/"})
        return httpx.Response(200, html=PAGE.format(host=self.other_host))


def test_the_browser_only_reads_and_only_through_the_client(chromium, monkeypatch):
    monkeypatch.delenv("DASHWARDEN_CHROMIUM")
    settings.cache_clear()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        site = Site(f"http://localhost:{port}", f"127.0.0.1:{port}")

        drawing = browser.draw(site, site.link("dashboard/1/"), [[]], [], steps.unwatched)

        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert site.other_host in drawing.other_hosts
    assert site.asked == {
        "GET dashboard/1/?standalone=2",
        "GET static/moved.png",
        "GET api/v1/dashboard/1",
        "POST api/v1/chart/data",
    }
