"""Gunicorn's settings. They are in a file, where an older gunicorn skips those it does not know."""

import gc
import io
from typing import Any

wsgi_app = "superset.app:create_app()"
threads = 8
control_socket_disable = True

# A slow start on a busy computer would set off the worker's watchdog.
timeout = 0

# Otherwise gunicorn closes an idle connection after two seconds, just as a client may reuse it.
keepalive = 75


def pre_request(_worker: object, request: Any) -> None:
    """Read the body before the answer goes out.

    Gunicorn would drain an unread one afterwards, and may take the client's next request into its
    buffer along with it. It then waits for that request until the connection times out.
    """
    request.body = io.BytesIO(request.body.read())


def post_worker_init(_worker: object) -> None:
    """What Superset has loaded stays, and each full collection would visit it."""
    gc.freeze()
    gc.set_threshold(20_000)
