"""Whether the model and each environment answer. Pages ask often, and never wait for a probe."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from agent.model import server
from core import runtime
from core.background_cache import BackgroundCache
from core.text import Text
from ops import environments, health

RETRIES = 5

MODEL = ""
"""The model's key among the environments' names, none of which can be empty."""

Probe = Callable[[], Text]


@dataclass(frozen=True)
class Link:
    name: str
    up: bool | None = None
    """None until the first probe is back."""
    message: Text | None = None
    failures: int = 0
    """In a row."""

    @property
    def given_up(self) -> bool:
        return self.failures > RETRIES

    @property
    def retry(self) -> int:
        """Which retry comes next, while there are any left."""
        return 0 if self.given_up else self.failures


class Links(BackgroundCache[str, Link]):
    retry_seconds = 5.0
    fresh_seconds = 30.0
    """One that was given up on is probed this often too, so that it turns green by itself."""

    def look(self, name: str, probe: Probe) -> Link:
        last = self.peek(name) or Link(name)
        max_age = self.retry_seconds if last.retry else self.fresh_seconds
        return self.get(name, partial(_probed, last, probe), max_age=max_age).value or last


def links() -> list[Link]:
    """What is known now. Asking starts a probe wherever that knowledge has aged."""
    probes: dict[str, Probe] = {MODEL: server.check} if server.is_configured() else {}
    probes |= {known.name: partial(health.reach, known.name) for known in environments.everything()}
    return [runtime.shared(Links).look(name, probe) for name, probe in probes.items()]


def reconnect(name: str) -> None:
    """For an admin's test of the connection: even a refused password is tried once more."""
    if environments.find(name):
        environments.as_service(name).try_afresh()
    look_again(name)


def look_again(name: str) -> None:
    """Forget what is known, so that the next look starts afresh. Anybody may ask for this."""
    if environments.find(name):
        environments.as_service(name).breaker.reset()
    runtime.shared(Links).forget(name)


def _probed(last: Link, probe: Probe) -> Link:
    check = health.attempt(last.name, probe)
    up = check.status == "ok"
    return Link(last.name, up, check.message, 0 if up else last.failures + 1)
