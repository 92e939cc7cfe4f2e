"""A proxy that makes a server on loopback as slow to reach as one on a network."""

import queue
import socket
import socketserver
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

LOOPBACK = "127.0.0.1"


@contextmanager
def delayed(port: int, seconds: float) -> Iterator[str]:
    """Gives an address at which each round trip to that port takes so much longer."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            with socket.create_connection((LOOPBACK, port)) as server:
                threading.Thread(target=_copy, args=(server, self.request, 0), daemon=True).start()
                _copy(self.request, server, seconds)

    with socketserver.ThreadingTCPServer((LOOPBACK, 0), Handler) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"http://{LOOPBACK}:{proxy.server_address[1]}"
        proxy.shutdown()


def _copy(source: socket.socket, target: socket.socket, seconds: float) -> None:
    """Reading goes on during the delay, so that a long message is delayed once."""
    chunks: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()

    def read() -> None:
        with suppress(OSError):
            while chunk := source.recv(2**16):
                chunks.put((time.monotonic() + seconds, chunk))
        chunks.put((0, b""))

    threading.Thread(target=read, daemon=True).start()
    with suppress(OSError):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for due, chunk in iter(chunks.get, (0, b"")):
            time.sleep(max(0, due - time.monotonic()))
            target.sendall(chunk)
        target.shutdown(socket.SHUT_WR)
