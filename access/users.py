"""Accounts and their passwords."""

import base64
import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import bcrypt
from sqlalchemy import select

from access import audit
from access.roles import BUILT_IN_ADMIN, require
from core.errors import InvalidInput, NotFound, Refused
from core.text import Text
from db.columns import Json
from db.models import Role, User
from db.session import exclusive, transaction

NAME = re.compile(r"\w[\w.@+-]{0,127}")
SHORTEST_PASSWORD = 8
BCRYPT_ROUNDS = 12


def normal_name(name: str) -> str:
    return name.strip().lower()


def usable_name(name: str) -> str:
    if not NAME.fullmatch(normal_name(name)):
        raise InvalidInput(
            Text(
                "“{name}” cannot name a user. Use letters, digits and . @ + - _ without spaces.",
                name=name,
            )
        )
    return normal_name(name)


def find(name: str) -> User | None:
    with transaction() as session:
        return session.get(User, normal_name(name))


def people() -> list[User]:
    """Everybody but the built-in admin."""
    with transaction() as session:
        query = select(User).where(User.name != BUILT_IN_ADMIN).order_by(User.name)
        return list(session.scalars(query))


def add(by: str, name: str, role: Role, password: str) -> User:
    require(by, Role.ADMIN)
    name = usable_name(name)
    user = User(name=name, role=role, password_hash=hash_password(password))
    with transaction() as session:
        exclusive(session.connection(), "audit")
        if session.get(User, name):
            raise InvalidInput(
                Text("The user {name} exists already. Choose another name.", name=name)
            )
        session.add(user)
        audit.record(session, by, "user_added", name=name, role=role)
    return user


def set_role(by: str, name: str, role: Role) -> None:
    require(by, Role.ADMIN)
    with _editing(by, name, "role_changed", role=role) as user:
        user.role = role


def set_disabled(by: str, name: str, disabled: bool) -> None:
    """Accounts are never deleted, because the ledger and the audit log name them."""
    require(by, Role.ADMIN)
    with _editing(by, name, "user_disabled" if disabled else "user_enabled") as user:
        user.disabled = disabled
        if disabled:
            user.revoke_sign_ins()


def set_password(by: str, name: str, password: str) -> None:
    """Give the user a new password, which also unlocks them and signs them out everywhere."""
    require(by, Role.ADMIN)
    _store_password(by, name, password)


def change_password(name: str, current: str, password: str) -> None:
    stored = require(name).password_hash
    if not (stored and password_matches(current, stored)):
        raise Refused(Text("The current password is wrong."))
    _store_password(name, name, password)


def set_language(name: str, language: str) -> None:
    with transaction() as session:
        session.get_one(User, require(name).name).language = language


def set_defaults(name: str, defaults: Json) -> None:
    with transaction() as session:
        session.get_one(User, require(name).name).defaults = defaults


def hash_password(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise InvalidInput(
            Text(
                "Use a password of at least {count:# character|# characters}.",
                count=SHORTEST_PASSWORD,
            )
        )
    return bcrypt.hashpw(_condensed(password), bcrypt.gensalt(BCRYPT_ROUNDS)).decode()


def password_matches(password: str, password_hash: str) -> bool:
    return bcrypt.checkpw(_condensed(password), password_hash.encode())


def _store_password(by: str, name: str, password: str) -> None:
    password_hash = hash_password(password)
    with _editing(by, name, "password_set") as user:
        if user.sso_subject:
            raise Refused(
                Text(
                    "{name} signs in through single sign-on, and has no password here.",
                    name=user.name,
                )
            )
        user.password_hash, user.failed_sign_ins, user.locked_until = password_hash, 0, None
        user.revoke_sign_ins()


@contextmanager
def _editing(by: str, name: str, action: str, **details: Any) -> Iterator[User]:
    """The account, for an edit that is audited, and refused if it would leave no admin."""
    admins = (
        select(User.name)
        .filter_by(role=Role.ADMIN, disabled=False)
        .where(User.name != BUILT_IN_ADMIN)
    )
    with transaction() as session:
        exclusive(session.connection(), "audit")  # Two admins may be demoting each other.
        user = session.get(User, normal_name(name))
        if user is None or user.name == BUILT_IN_ADMIN:
            raise NotFound(Text("There is no user {name}. Add them first.", name=name))
        had_one = session.scalar(admins)
        yield user
        if had_one and not session.scalar(admins):
            raise Refused(
                Text("{name} is the last admin. Make somebody else an admin first.", name=user.name)
            )
        audit.record(session, by, action, name=user.name, **details)


def _condensed(password: str) -> bytes:
    """bcrypt refuses more than 72 bytes, which a passphrase in Russian soon reaches."""
    return base64.b64encode(hashlib.sha256(password.encode()).digest())
