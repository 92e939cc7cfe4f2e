"""Files that the home keeps for a while, in folders that several consoles may share."""

import hashlib
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from uuid import uuid4

from core.clock import now
from core.settings import settings


def folder_of(user: str, folder: str) -> Path:
    """Return the user's own part of it, whatever characters their name has."""
    return settings().folder(folder, hashlib.sha256(user.encode()).hexdigest()[:16])


def write(path: Path, content: bytes) -> None:
    """Put the file there whole, as somebody may be reading it."""
    draft = path.with_name(f".{uuid4().hex}")
    draft.write_bytes(content)
    draft.replace(path)


def prune(folder: str, kept_for: timedelta) -> None:
    oldest = (now() - kept_for).timestamp()
    for path in (settings().home / folder).rglob("*"):
        with suppress(FileNotFoundError):  # Another console has just taken it away.
            if path.is_file() and path.stat().st_mtime < oldest:
                path.unlink()
