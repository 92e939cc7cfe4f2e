"""A server over standard input and output, and over HTTP."""

from mcp.server import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from starlette.types import Receive, Scope, Send

# The console answers under any name, and the token guards it. No web page's request is let in.
NO_ORIGINS = TransportSecuritySettings(validate_host=False, allowed_origins=[])


async def over_stdio(server: Server[object]) -> None:
    """Until the input ends."""
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


async def over_http(server: Server[object], scope: Scope, receive: Receive, send: Send) -> None:
    """For one request. There is no session, so any replica can answer the next."""
    manager = StreamableHTTPSessionManager(server, stateless=True, security_settings=NO_ORIGINS)
    async with manager.run():
        await manager.handle_request(scope, receive, send)
