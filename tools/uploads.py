"""Files that a program has sent for its call, which knows each as `upload:<digest>/<name>`.

They outlast the call, since a job reads them later, and so does a plan that is made again.
"""

import hashlib
import re
from datetime import timedelta
from pathlib import Path

from core import kept_files
from core.errors import InvalidInput, NotFound, Refused
from core.text import Text

LARGEST = 50 * 2**20
MOST_FOR_A_USER = 2 * 2**30
KEPT_FOR = timedelta(days=2)
"""Longer than a request can wait for its decision."""

FOLDER = "uploads"
HANDLE = re.compile(r"upload:([0-9a-f]{16})/(.+)")


def add(user: str, name: str, content: bytes) -> str:
    """Keep the file, and return what to call it in a tool's arguments."""
    if not name.strip() or not name.isprintable():
        raise InvalidInput(Text("Give the file a name of printable characters."))
    prune()
    path = kept_files.folder_of(user, FOLDER) / hashlib.sha256(content).hexdigest()[:16]
    held = sum(each.stat().st_size for each in path.parent.glob("[!.]*") if each != path)
    if held + len(content) > MOST_FOR_A_USER:
        raise Refused(
            Text(
                "{user} has uploaded {size} GB in two days, which is the limit. Try again later.",
                user=user,
                size=MOST_FOR_A_USER // 2**30,
            )
        )
    kept_files.write(path, content)
    return f"upload:{path.name}/{name}"


def find(user: str, handle: str) -> tuple[Path, str] | None:
    """Return the user's own upload and its name, or None if this is no upload's handle."""
    if not (found := HANDLE.fullmatch(handle)):
        return None
    if not (path := kept_files.folder_of(user, FOLDER) / found[1]).is_file():
        raise NotFound(
            Text("The upload {name} is no longer kept. Run the pipeline again.", name=found[2])
        )
    return path, found[2]


def prune() -> None:
    kept_files.prune(FOLDER, KEPT_FOR)
