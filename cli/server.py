"""Starting the console."""

import socket
import sys
import time
from collections.abc import Callable
from pathlib import Path

from streamlit.web.cli import main

from core import runtime
from core.errors import InvalidInput
from core.text import Text

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8501
APP = Path(__file__).parent.parent / "app.py"


def run(host: str, port: int, on_ready: Callable[[], None]) -> None:
    def announce() -> None:
        while not _is_listening(host, port):
            time.sleep(0.1)
        on_ready()

    runtime.spawn("announce", announce)
    sys.argv = ["streamlit", "run", str(APP), f"--server.address={host}", f"--server.port={port}"]
    main()


def claim(host: str, port: int) -> None:
    try:
        _try_port(host, port)
    except OSError as error:
        raise InvalidInput(
            Text(
                "Cannot listen on {host} port {port}: {cause}. Choose another with --port.",
                host=host,
                port=port,
                cause=(error.strerror or "").partition(" (while")[0],
            )
        ) from None


def free_port() -> int:
    try:
        return _try_port(LOOPBACK, USUAL_PORT)
    except OSError:
        return _try_port(LOOPBACK, 0)


def _try_port(host: str, port: int) -> int:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.create_server((host, port), family=family) as listener:
        return int(listener.getsockname()[1])


def _is_listening(host: str, port: int) -> bool:
    try:
        socket.create_connection((host, port), timeout=1).close()
    except OSError:
        return False
    return True
