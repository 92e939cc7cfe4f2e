"""The route /mcp."""

import asyncio
from functools import partial

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from access import tokens
from api.auth import bearer
from core.settings import settings

PATHS = ("/mcp", "/mcp/")


class Endpoint:
    """A class, because Starlette would expect a function to return a response."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        credentials = await bearer(request)
        token = credentials.credentials if credentials else ""
        answer = await asyncio.to_thread(_for_holder, token, str(request.base_url))
        await answer(scope, receive, send)


def _for_holder(token: str, asked_url: str) -> ASGIApp:
    user = tokens.holder(token, tokens.Scope.MCP)
    # The SDK takes a second to import, which a console without assistants need not spend.
    from api.mcp.server import server_for
    from api.mcp.transports import over_http

    return partial(over_http, server_for(user, settings().dashwarden_url or asked_url))
