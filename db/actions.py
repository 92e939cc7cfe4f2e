"""The keys of what people have done lately. The table's primary key lets each be used once."""

from datetime import timedelta

from sqlalchemy import delete
from sqlalchemy.exc import IntegrityError

from core.clock import now
from db.models import Action
from db.session import transaction

KEPT_FOR = timedelta(hours=1)


def claim(key: str) -> bool:
    """True for the first caller with this key, and for no other."""
    try:
        with transaction() as session:
            session.add(Action(key=key))
    except IntegrityError:
        return False
    return True


def prune() -> None:
    with transaction() as session:
        session.execute(delete(Action).where(Action.at < now() - KEPT_FOR))
