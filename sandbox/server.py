"""Serves an instance with gunicorn."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from sandbox.instance import HOST, Instance
from sandbox.processes import INSIDE, failure, running, superset_environment

START_SECONDS = 300
GUNICORN = ("-I", "-m", "gunicorn", "--config", str(INSIDE / "gunicorn_config.py"))


@contextmanager
def serving(instance: Instance, python: Path) -> Iterator[Instance]:
    """Start the server without waiting for it, and yield the instance with the port it got."""
    instance.point_at_warehouse()
    with ExitStack() as stack:
        # Gunicorn inherits the open socket, so nobody can take the port in between.
        with _listen(instance.port) as listener:
            instance = replace(instance, port=listener.getsockname()[1])
            instance.save()
            fd = listener.fileno()
            server = running(
                [python, *GUNICORN, "--bind", f"fd://{fd}"],
                cwd=instance.folder,
                log=_log(instance),
                env=superset_environment(instance.folder, instance.secret_key),
                pass_fds=[fd],
            )
            stack.enter_context(server)
        yield instance


def wait_until_ready(instance: Instance) -> None:
    """One request is enough: it waits in the socket's queue until Superset answers or dies."""
    connection = HTTPConnection(HOST, instance.port, timeout=START_SECONDS)
    try:
        connection.request("GET", "/health")
        if connection.getresponse().status >= 500:
            raise failure(_log(instance))
    except (OSError, HTTPException) as error:
        raise failure(_log(instance)) from error
    finally:
        connection.close()


def _listen(preferred_port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, preferred_port))
    except OSError:
        return socket.create_server((HOST, 0))


def _log(instance: Instance) -> Path:
    return instance.folder / "superset.log"
