"""Starting the console."""

import socket
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8501
APP = Path(__file__).parent.parent / "app.py"


def serve(
    port: Annotated[int, typer.Option(min=1, max=65535)] = USUAL_PORT,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
) -> None:
    """Start the console."""
    from access.single_sign_on import is_anybody_admitted
    from cli.output import say
    from core.text import tr

    _claim(host, port)
    if not is_anybody_admitted():
        say(tr("No admin can sign in. Run `dashwarden user add NAME --role admin`."))
    _run(host, port, lambda: say(tr("Dashwarden is at {url}", url=f"http://{host}:{port}")))


def demo(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Default: 8501, or a free one.")
    ] = None,
    all_examples: Annotated[
        bool, typer.Option("--all-examples", help="Load all nine example dashboards.")
    ] = False,
) -> None:
    """Start two real Supersets and the console, and print the address and the sign-in."""
    from cli import demo_home
    from cli.caller import acting_as
    from cli.output import say
    from sandbox import Sandbox

    admin = acting_as(None)
    folder = demo_home.sandbox_folder(all_examples=all_examples)
    if port:
        _claim(LOOPBACK, port)
    with Sandbox(folder, all_examples=all_examples, progress=say) as box:
        port = port or _free_port()
        welcome = demo_home.set_up(admin, box, f"http://{LOOPBACK}:{port}")
        _run(LOOPBACK, port, lambda: say(welcome))


def _run(host: str, port: int, on_ready: Callable[[], None]) -> None:
    from streamlit.web.cli import main

    from access import audit

    def announce() -> None:
        while not _is_listening(host, port):
            time.sleep(0.1)
        on_ready()

    audit.process_details.clear()  # From here on, people act through their browsers.
    threading.Thread(target=announce, daemon=True).start()
    sys.argv = ["streamlit", "run", str(APP), f"--server.address={host}", f"--server.port={port}"]
    main()


def _claim(host: str, port: int) -> None:
    from core.errors import InvalidInput
    from core.text import Text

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


def _free_port() -> int:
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
