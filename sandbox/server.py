"""Serves an instance: gunicorn alone on SQLite, and else as in production, with a database server
behind two workers and nginx before them."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from sandbox import nginx
from sandbox.instance import HOST, Instance
from sandbox.processes import INSIDE, START_SECONDS, failure, running, superset_environment
from sandbox.programs import server_folder
from sandbox.stores import SERVERS

GUNICORN = ("-I", "-m", "gunicorn", "--config", str(INSIDE / "gunicorn_config.py"))


@contextmanager
def serving(instance: Instance, python: Path) -> Iterator[Instance]:
    """Start the servers without waiting for Superset, and yield the instance with its ports."""
    with ExitStack() as stack:
        # The servers inherit the open sockets, so nobody can take a port in between.
        with _listen(instance.port) as listener:
            instance = replace(instance, port=_port(listener), gunicorn_port=_port(listener))
            if instance.engine in SERVERS:
                instance = _start_as_in_production(stack, instance, python, listener)
            else:
                instance.point_at_warehouse()
                _start_gunicorn(stack, instance, python, listener, workers=1)
            instance.save()
        yield instance


def wait_until_ready(instance: Instance) -> None:
    """Gunicorn comes first, because nginx would give up on a slow start."""
    _wait_for_answer(instance.gunicorn_port, instance.folder / "superset.log")
    if instance.port != instance.gunicorn_port:
        _wait_for_answer(instance.port, instance.folder / "nginx.log")


def _start_as_in_production(
    stack: ExitStack, instance: Instance, python: Path, listener: socket.socket
) -> Instance:
    folder = stack.enter_context(server_folder())
    log = instance.folder / f"{instance.engine}.log"
    stack.enter_context(SERVERS[instance.engine].serving(folder, log))
    with _listen(0) as inner:
        instance = replace(instance, server_folder=str(folder), gunicorn_port=_port(inner))
        proxy = nginx.proxy_to(instance.gunicorn_port, listener)
        stack.enter_context(nginx.serving(proxy, listener, instance.folder / "nginx.log"))
        instance.fill_server()
        _start_gunicorn(stack, instance, python, inner, workers=2)
    return instance


def _start_gunicorn(
    stack: ExitStack, instance: Instance, python: Path, listener: socket.socket, *, workers: int
) -> None:
    fd = listener.fileno()
    server = running(
        [python, *GUNICORN, "--bind", f"fd://{fd}", "--workers", str(workers)],
        cwd=instance.folder,
        log=instance.folder / "superset.log",
        env=superset_environment(instance.folder, instance.secret_key, instance.metadata_store.uri),
        pass_fds=[fd],
    )
    stack.enter_context(server)


def _wait_for_answer(port: int, log: Path) -> None:
    """One request is enough: it waits in the socket's queue until the server answers or dies."""
    connection = HTTPConnection(HOST, port, timeout=START_SECONDS)
    try:
        connection.request("GET", "/health")
        if connection.getresponse().status >= 500:
            raise failure(log)
    except (OSError, HTTPException) as error:
        raise failure(log) from error
    finally:
        connection.close()


def _listen(preferred_port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, preferred_port))
    except OSError:
        return socket.create_server((HOST, 0))


def _port(listener: socket.socket) -> int:
    return int(listener.getsockname()[1])
