from typing import Annotated

import typer

from access.single_sign_on import is_anybody_admitted
from cli import server
from cli.server import LOOPBACK, USUAL_PORT
from cli.terminal import say
from core.text import tr


def command(
    port: Annotated[int, typer.Option(min=1, max=65535)] = USUAL_PORT,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
) -> None:
    server.claim(host, port)
    if not is_anybody_admitted():
        say(tr("No admin can sign in. Run `dashwarden user add NAME --role admin`."))
    server.run(host, port, lambda: say(tr("Dashwarden is at {url}", url=f"http://{host}:{port}")))
