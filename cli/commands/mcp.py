import asyncio

from access.roles import require
from api.mcp.server import server_for
from api.mcp.transports import over_stdio
from cli.caller import acting_as
from cli.options import User
from cli.terminal import say
from core.settings import settings
from core.text import tr

USUAL_URL = "http://127.0.0.1:8501"


def command(user: User = None) -> None:
    account = require(acting_as(user))
    if not (url := settings().dashwarden_url):
        url = USUAL_URL
        say(
            tr(
                "Links will lead to {url}. If the console is elsewhere, set DASHWARDEN_URL.",
                url=url,
            )
        )
    asyncio.run(over_stdio(server_for(account, url)))
