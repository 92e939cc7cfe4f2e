"""Signing in and out. A ticket is what a browser keeps, inside a signed cookie."""

from datetime import timedelta
from functools import cache

from access import audit, users
from core.clock import now
from core.errors import Refused
from core.text import Text
from db.columns import new_uuid
from db.models import User
from db.session import exclusive, transaction

TERM = timedelta(days=7)
MOST_FAILURES = 5
LOCK_MINUTES = 5
DISABLED = Text("This account is disabled. Ask an admin to enable it.")


def sign_in(name: str, password: str) -> str:
    """A ticket. An unknown name gets the same answer as a wrong password, and takes as long.

    Only somebody who knows its password learns that an account is disabled.
    """
    user = users.find(name)
    if user and user.locked_until and user.locked_until > now():
        raise Refused(
            Text(
                "Too many failed sign-ins. Try again in {minutes:# minute|# minutes}, or ask an "
                "admin to reset the password.",
                minutes=LOCK_MINUTES,
            )
        )
    matches = users.password_matches(password, (user and user.password_hash) or _decoy_hash())
    if user:
        _count_attempt(user.name, matches=matches)
    if not (user and matches):
        raise Refused(Text("The user name or the password is wrong."))
    if user.disabled:
        raise Refused(DISABLED)
    return ticket_of(user)


def ticket_of(user: User) -> str:
    return f"{user.name}:{user.session_stamp}"


def holder(ticket: str) -> User | None:
    """The user, for as long as the ticket has not been revoked."""
    user = users.find(ticket.rpartition(":")[0])
    return user if user and not user.disabled and ticket == ticket_of(user) else None


def is_of_disabled_user(ticket: str) -> bool:
    user = users.find(ticket.rpartition(":")[0])
    return user is not None and user.disabled


def sign_out(name: str) -> None:
    """Revoke the user's tickets in every browser, as a copied cookie would outlive its deletion."""
    with transaction() as session:
        audit.record(session, name, "signed_out")
        session.get_one(User, name).revoke_sign_ins()


def _count_attempt(name: str, *, matches: bool) -> None:
    with transaction() as session:
        exclusive(session.connection(), "audit")
        user = session.get_one(User, name)
        user.failed_sign_ins = 0 if matches else user.failed_sign_ins + 1
        if user.failed_sign_ins >= MOST_FAILURES:
            user.failed_sign_ins, user.locked_until = 0, now() + timedelta(minutes=LOCK_MINUTES)
        accepted = matches and not user.disabled
        audit.record(session, name, "signed_in" if accepted else "sign_in_failed")


@cache
def _decoy_hash() -> str:
    return users.hash_password(new_uuid())
