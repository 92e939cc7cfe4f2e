"""Whether the model and each environment answer. Pages ask often, so threads do the probing."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from time import monotonic, sleep

from agent.model import server
from core.text import Text
from ops import environments
from ops.environments import health

RETRIES = 5
RETRY_SECONDS = 5.0
FRESH_SECONDS = 30.0

MODEL = ""
"""The model's key among the environments' names, none of which can be empty."""


@dataclass(frozen=True)
class Link:
    name: str
    up: bool | None = None
    """None until the first probe is back."""
    message: Text | None = None
    retry: int = 0
    """Which retry comes next, while there are any left."""
    probing: bool = True
    checked_at: float = 0.0

    @property
    def given_up(self) -> bool:
        return self.up is False and not self.retry


_links: dict[str, Link] = {}
_lock = threading.Lock()


def links() -> list[Link]:
    """What is known now. Asking starts a probe wherever that knowledge has aged."""
    probes: dict[str, Callable[[], Text]] = {MODEL: server.check} if server.is_configured() else {}
    probes |= {known.name: partial(health.reach, known.name) for known in environments.everything()}
    with _lock:
        for name, probe in probes.items():
            link = _links.get(name)
            # One that is down is looked at too, so that it turns green by itself.
            aged = link and monotonic() - link.checked_at > FRESH_SECONDS
            if link is None or (aged and not link.probing):
                _links[name] = replace(link or Link(name), probing=True)
                retries = 0 if link and link.given_up else RETRIES
                threading.Thread(
                    target=_probe, args=[_links[name], probe, retries], daemon=True
                ).start()
        return [_links[name] for name in probes]


def reconnect(name: str) -> None:
    """Forget what is known, so that the next look starts afresh."""
    if environments.find(name):
        environments.as_service(name).breaker.reset()
    with _lock:
        _links.pop(name, None)


def _probe(link: Link, probe: Callable[[], Text], retries: int) -> None:
    for attempt in range(retries + 1):
        check = health.attempt(link.name, probe)
        up = check.status == "ok"
        again = not up and attempt < retries
        with _lock:
            if _links.get(link.name) is not link:  # Somebody has reconnected meanwhile.
                return
            link = _links[link.name] = Link(
                link.name, up, check.message, attempt + 1 if again else 0, again, monotonic()
            )
        if not again:
            return
        sleep(RETRY_SECONDS)
