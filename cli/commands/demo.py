from typing import Annotated

import typer

from cli import demo_home, server
from cli.caller import acting_as
from cli.server import LOOPBACK
from cli.terminal import say
from sandbox import Sandbox


def command(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Default: 8501, or a free one.")
    ] = None,
    all_examples: Annotated[
        bool, typer.Option("--all-examples", help="Load all nine example dashboards.")
    ] = False,
) -> None:
    admin = acting_as(None)
    folder = demo_home.sandbox_folder(all_examples=all_examples)
    if port:
        server.claim(LOOPBACK, port)
    with Sandbox(folder, all_examples=all_examples, progress=say) as box:
        port = port or server.free_port()
        welcome = demo_home.set_up(admin, box, f"http://{LOOPBACK}:{port}")
        server.run(LOOPBACK, port, lambda: say(welcome))
