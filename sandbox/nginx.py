"""nginx in front of an instance, with its default limits: bodies of 1 MB, answers within 60 s."""

import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from sandbox.processes import Command, running
from sandbox.programs import program, server_account, server_folder

CONFIG = """
daemon off;
pid nginx.pid;
error_log stderr warn;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
{http}
}}
"""
PROXY = """
server {{
    listen {host}:{port};
    location / {{
        proxy_pass http://{host}:{upstream_port};
        proxy_set_header Host $http_host;
    }}
}}
"""


def proxy_to(upstream_port: int, listener: socket.socket) -> str:
    host, port = listener.getsockname()
    return PROXY.format(host=host, port=port, upstream_port=upstream_port)


@contextmanager
def serving(
    http: str, listener: socket.socket, log: Path, env: Mapping[str, str] | None = None
) -> Iterator[None]:
    """Run nginx with this `http` block, whose one server listens at the address of `listener`."""
    listener.setblocking(False)
    fd = listener.fileno()
    with server_folder() as folder:
        (folder / "nginx.conf").write_text(CONFIG.format(http=http))
        (folder / "nginx.conf").chmod(0o644)
        nginx = program("nginx", package="nginx")
        command: Command = [nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        # NGINX is how one nginx hands its open sockets to the next.
        env = {**(env or {}), "NGINX": f"{fd};"}
        with running(
            command, cwd=folder, log=log, env=env, pass_fds=[fd], account=server_account()
        ):
            yield
