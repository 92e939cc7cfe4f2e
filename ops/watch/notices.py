"""The outbox. A notice is stored in the transaction of its news, and tried until it arrives."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Select, delete, select, update
from sqlalchemy.orm import Session

from access.readers import STRANGER
from core import addresses, vault
from core.clock import now
from core.errors import DashwardenError
from core.text import Text, speaking
from db import leases
from db.columns import Json
from db.models import Notice
from db.session import transaction
from ops import environments
from ops.objects.assets import digest
from ops.results import redaction
from ops.watch import sending, settings

FIRST_PAUSE = timedelta(seconds=15)
LONGEST_PAUSE = timedelta(hours=1)
PATIENCE = timedelta(days=1)
KEPT_FOR = timedelta(days=14)
"""Longer than a week, since a digest's notice is what keeps it from being sent again."""

WAIT_SECONDS = 30


class Message(BaseModel):
    version: Literal[1] = 1
    news: list[Text]
    links: list[Json] = []
    language: str


def add(session: Session, about: str, sealed_addresses: Iterable[str], message: Message) -> None:
    """Store it for each address that has not had news under this name. It reads as a viewer's."""
    shown = message.model_copy(update={"news": [redaction.text(n, STRANGER) for n in message.news]})
    for address in sealed_addresses:
        if session.get(Notice, key := id_of(about, address)) is None:
            session.add(
                Notice(id=key, sealed_address=address, message=shown.model_dump(mode="json"))
            )
            session.flush()


def id_of(about: str, sealed_address: str) -> str:
    return digest([about, addresses.unsealed(sealed_address), vault.derived_key("notices")])


def deliver(*, at_once: bool = False) -> None:
    """Send what is due, in order for each address. `at_once` does not wait for a retry's time."""
    if not _waiting() or not (
        lease := leases.acquire("notices", wait_seconds=WAIT_SECONDS * at_once)
    ):
        return
    with lease:
        held_up = set()
        for notice in _waiting():
            is_due = at_once or (notice.due_at or now()) <= now()
            if notice.sealed_address in held_up or not (is_due and _attempt(notice)):
                held_up.add(notice.sealed_address)


def failures() -> list[Json]:
    """Return a row for each address whose latest notice has not arrived."""
    query = select(Notice).where(Notice.attempts > 0).order_by(Notice.created_at)
    latest = {each.sealed_address: each for each in _still_wanted(query)}
    return [
        {
            "notify": addresses.masked(address),
            "since": each.created_at,
            "cause": Text.load(each.problem),
            "status": "retrying" if each.due_at else "failed",
        }
        for address, each in latest.items()
        if each.problem
    ]


def prune() -> None:
    with transaction() as session:
        session.execute(delete(Notice).where(Notice.created_at < now() - KEPT_FOR))


def _waiting() -> Sequence[Notice]:
    query = select(Notice).where(Notice.due_at.is_not(None)).order_by(Notice.created_at)
    return _still_wanted(query)


def _still_wanted(query: Select[Notice]) -> list[Notice]:
    """Return its notices, but for those to an address that an admin has taken off."""
    with transaction() as session:
        found = session.scalars(query).all()
    watches = [settings.of(each.name) for each in environments.everything()] if found else []
    wanted = {address for watch in watches if watch for address in watch.notify}
    return [each for each in found if each.sealed_address in wanted]


def _attempt(notice: Notice) -> bool:
    message = Message.model_validate(notice.message)
    ending: Json = {"attempts": notice.attempts + 1, "due_at": None, "problem": None}
    try:
        with speaking(message.language):
            sending.send(addresses.unsealed(notice.sealed_address), message.news, message.links)
    except DashwardenError as error:
        ending["problem"] = error.text.dump()
        if now() < notice.created_at + PATIENCE:
            ending["due_at"] = now() + min(
                FIRST_PAUSE * 2 ** min(notice.attempts, 10), LONGEST_PAUSE
            )
    with transaction() as session:
        session.execute(update(Notice).filter_by(id=notice.id).values(ending))
    return ending["problem"] is None
