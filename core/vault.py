"""Encryption of stored secrets, with a key that is kept beside the database and never in it."""

import hmac
import os
import tempfile
from contextlib import suppress

from cryptography.fernet import Fernet, InvalidToken

from core.errors import Unavailable
from core.settings import settings
from core.text import Text

KEY_FILE = "secret.key"


def encrypt(secret: str) -> str:
    return _cipher().encrypt(secret.encode()).decode()


def decrypt(token: str) -> str:
    try:
        return _cipher().decrypt(token).decode()
    except InvalidToken:
        raise Unavailable(
            Text(
                "A stored password was encrypted with another key. Put the original {path} back, "
                "or enter the password again in Settings.",
                path=settings().home / KEY_FILE,
            )
        ) from None


def derived_key(purpose: str) -> str:
    """A key for one purpose, from which neither the main key nor another can be worked out."""
    return hmac.new(_key(), purpose.encode(), "sha256").hexdigest()


def _cipher() -> Fernet:
    try:
        return Fernet(_key())
    except ValueError:
        raise Unavailable(
            Text(
                "The key in {path} is damaged. Restore it from a copy.",
                path=settings().home / KEY_FILE,
            )
        ) from None


def _key() -> bytes:
    path = settings().folder() / KEY_FILE
    if not path.exists():
        # A link appears whole or not at all, so processes that start together share one key.
        with tempfile.NamedTemporaryFile(dir=path.parent, buffering=0) as draft:
            draft.write(Fernet.generate_key())
            os.fsync(draft.fileno())
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_bytes().strip()
