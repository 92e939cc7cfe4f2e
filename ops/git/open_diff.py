"""A commit's diff with only what anybody may read.

Git's own cannot be filtered by its lines: a hunk does not say in which field it lies, and a file
that was edited by hand may be laid out in any way. So both sides are parsed and compared again.
"""

import difflib
from collections.abc import Iterator, Mapping
from fnmatch import fnmatch
from itertools import chain

from access.readers import STRANGER
from core.errors import InvalidInput
from ops.git.repository import Repository
from ops.objects import files
from ops.results import redaction


def of_commit(repository: Repository, commit: str, patterns: list[str], longest: int) -> str:
    """Return the diff to its first parent of the files that match a pattern, or else of all."""
    parent = next(iter(repository.run("show", "-s", "--format=%P", commit).split()), None)
    try:
        before, after = repository.files(parent), repository.files(commit)
    except InvalidInput:  # The parent has a file that is too large to read.
        return ""
    changed = [
        path
        for path in sorted(before.keys() | after.keys())
        if before.get(path) != after.get(path)
        if not patterns or any(fnmatch(path, pattern) for pattern in patterns)
    ]
    text = ""
    for line in chain.from_iterable(_of_file(path, before, after) for path in changed):
        if len(text := text + line) > longest:
            break
    return text[:longest]


def _of_file(path: str, before: Mapping[str, bytes], after: Mapping[str, bytes]) -> Iterator[str]:
    old, new = (_open_lines(path, side.get(path)) for side in (before, after))
    if old == new:
        return iter([f"--- a/{path}\n", f"+++ b/{path}\n"])
    return difflib.unified_diff(old, new, f"a/{path}", f"b/{path}")


def _open_lines(path: str, content: bytes | None) -> list[str]:
    try:
        document = files.load(path, content) if content else None
    except InvalidInput:
        return []
    if document is None:
        return []
    return files.dump(redaction.fields(document, STRANGER)).splitlines(keepends=True)
