"""Accounts and their passwords."""

import base64
import hashlib
import re

import bcrypt
from sqlalchemy import select

from access import audit
from access.roles import BUILT_IN_ADMIN, require
from core.errors import InvalidInput, NotFound
from core.text import Text
from db.columns import Json, short_id
from db.models import Role, User
from db.session import exclusive, transaction

NAME = re.compile(r"\w[\w.@+-]{0,127}")
SHORTEST_PASSWORD = 8
BCRYPT_ROUNDS = 12


def normal_name(name: str) -> str:
    return name.strip().lower()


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
    name = normal_name(name)
    if not NAME.fullmatch(name):
        raise InvalidInput(
            Text(
                "“{name}” cannot name a user. Use letters, digits and . @ + - _ without spaces.",
                name=name,
            )
        )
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


def set_password(by: str, name: str, password: str) -> None:
    """Give the user a new password, which also unlocks them and signs them out everywhere."""
    require(by, Role.ADMIN)
    password_hash = hash_password(password)
    with transaction() as session:
        user = session.get(User, normal_name(name))
        if user is None or user.name == BUILT_IN_ADMIN:
            raise NotFound(Text("There is no user {name}. Add them first.", name=name))
        user.password_hash, user.session_stamp = password_hash, short_id()
        user.failed_sign_ins, user.locked_until = 0, None
        audit.record(session, by, "password_set", name=user.name)


def set_language(name: str, language: str) -> None:
    with transaction() as session:
        session.get_one(User, require(name).name).language = language


def set_defaults(name: str, defaults: Json) -> None:
    with transaction() as session:
        session.get_one(User, require(name).name).defaults = defaults


def hash_password(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise InvalidInput(
            Text("Use a password of at least {count} characters.", count=SHORTEST_PASSWORD)
        )
    return bcrypt.hashpw(_condensed(password), bcrypt.gensalt(BCRYPT_ROUNDS)).decode()


def password_matches(password: str, password_hash: str) -> bool:
    return bcrypt.checkpw(_condensed(password), password_hash.encode())


def _condensed(password: str) -> bytes:
    """bcrypt refuses more than 72 bytes, which a passphrase in Russian soon reaches."""
    return base64.b64encode(hashlib.sha256(password.encode()).digest())
