import socket
import time

PATIENCE_SECONDS = 90


def eventually(condition):
    """The condition's value, once it is true. The limit is only there to end a test that hangs."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
