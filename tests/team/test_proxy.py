"""deploy/nginx.conf under real nginx, before two consoles that share one name, as in Compose."""

import socket
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import httpx
import pytest

from sandbox import nginx
from sandbox.programs import NotInstalled, server_folder

CONFIG = Path(__file__).parents[2] / "deploy" / "nginx.conf"
ADDRESSES = ("127.0.0.1", "127.0.0.2")


class SaysItsAddress(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response_only(200)
        self.end_headers()
        self.wfile.write(self.server.server_address[0].encode())


@pytest.fixture
def consoles_port():
    port = 0
    with ExitStack() as stack:
        for address in ADDRESSES:
            console = stack.enter_context(HTTPServer((address, port), SaysItsAddress))
            port = console.server_port
            threading.Thread(target=console.serve_forever, args=[0.01]).start()
            stack.callback(console.shutdown)
        yield port


@pytest.fixture
def resolving_console():
    """The environment of a process for which the name `console` has both addresses."""
    library = next(Path("/usr/lib").glob("*/libnss_wrapper.so"), None)
    if library is None:
        pytest.skip("libnss-wrapper is not installed")
    with server_folder() as folder:
        (folder / "hosts").write_text("".join(f"{address} console\n" for address in ADDRESSES))
        (folder / "hosts").chmod(0o644)
        yield {"LD_PRELOAD": str(library), "NSS_WRAPPER_HOSTS": str(folder / "hosts")}


@pytest.fixture
def proxy(consoles_port, resolving_console, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"127.0.0.1:{listener.getsockname()[1]}"
        config = CONFIG.read_text().replace("listen 8080", f"listen {address}")
        config = config.replace("console:8501", f"console:{consoles_port}")
        try:
            with nginx.serving(config, listener, tmp_path / "nginx.log", resolving_console):
                yield f"http://{address}"
        except NotInstalled as error:
            pytest.skip(str(error))


def test_each_browser_stays_on_one_console_and_both_consoles_are_used(proxy):
    reached = []
    for _ in range(30):
        with httpx.Client(base_url=proxy, trust_env=False) as browser:
            reached.append({browser.get("/").text for _ in range(4)})

    assert {len(consoles) for consoles in reached} == {1}
    assert set.union(*reached) == set(ADDRESSES)
    assert httpx.get(f"{proxy}/metrics", trust_env=False).status_code == 404
