"""Keeps a refused password from being tried again, since a directory locks the account.

The refusal of a stored password is kept in our database, so that it holds for every process.
Saving the password again makes it another one, with no refusal against it.
"""

import hmac
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import astuple, replace
from typing import Literal

from sqlalchemy import delete

from core import vault
from core.text import Text
from db import leases
from db.models import Preference
from db.session import transaction
from ops.superset.errors import Unreachable
from ops.superset.http.connection import Connection

Login = Literal["api", "form"]
"""The form asks the directory even where the API accepts a local account of the same name."""


class Refusals:
    """Of a password that is not stored, and so is known to this client alone."""

    def __init__(self) -> None:
        self._details: dict[str, str] = {}

    def turn(self, seconds: float) -> AbstractContextManager[None]:
        """Sign in within this, so that nobody else tries the password at the same moment."""
        return nullcontext()

    def at(self, login: Login) -> str | None:
        """Return what Superset said, if it has refused the password there."""
        return self._details.get(login)

    def note(self, login: Login, detail: str) -> None:
        self._details[login] = detail

    def forget(self) -> None:
        self._details.clear()


class StoredRefusals(Refusals):
    def __init__(self, connection: Connection) -> None:
        self._name = connection.name
        secret = vault.derived_key("refused passwords").encode()
        credentials = repr(astuple(replace(connection, name=""))).encode()
        self._key = f"sign-in:{hmac.new(secret, credentials, 'sha256').hexdigest()}"

    @contextmanager
    def turn(self, seconds: float) -> Iterator[None]:
        lease = leases.acquire(self._key, wait_seconds=seconds)
        if lease is None:
            raise Unreachable(
                Text(
                    "Another process is still waiting for {name} to let it sign in. "
                    "Check that Superset is running.",
                    name=self._name,
                )
            )
        with lease:
            yield

    def at(self, login: Login) -> str | None:
        with transaction() as session:
            stored = session.get(Preference, self._key)
        return stored.value.get(login) if stored else None

    def note(self, login: Login, detail: str) -> None:
        with transaction() as session:
            stored = session.get(Preference, self._key)
            earlier = stored.value if stored else {}
            session.merge(Preference(key=self._key, value=earlier | {login: detail}))

    def forget(self) -> None:
        with transaction() as session:
            session.execute(delete(Preference).filter_by(key=self._key))


def refusals_of(connection: Connection) -> Refusals:
    return StoredRefusals(connection) if connection.saved_as else Refusals()
