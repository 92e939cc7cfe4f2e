"""The file that a tool's argument names: an attachment, an upload, or at the server a path."""

from collections.abc import Collection
from pathlib import Path, PurePath
from typing import NamedTuple

from core.errors import NotFound
from core.names import fold
from core.text import Text
from tools import uploads
from tools.spec import Context


class Given(NamedTuple):
    path: Path
    """An attachment's path does not end as its name does."""
    name: str


def find(context: Context, name: str | None, endings: Collection[str] = (".zip",)) -> Given:
    """Return the file of this name, or with none the latest attachment that has such an ending."""
    from documents import store  # Most commands never need it.

    if name and (uploaded := uploads.find(context.user, name)):
        return Given(*uploaded)
    if name and context.reads_paths:
        return Given(Path(name).expanduser(), name)
    attached = (
        store.attached(context.user, context.conversation_id) if context.conversation_id else []
    )
    fitting = [each for each in reversed(attached) if PurePath(each.name).suffix.lower() in endings]
    if found := next((a for a in fitting if not name or fold(name) == fold(a.name)), None):
        return Given(store.reading(found).original(), found.name)
    raise NotFound(
        Text(
            "Attach the file ({endings}), and name that. Attached now: {names}. A path on the "
            "server is accepted only by `dashwarden tool`.",
            endings=list(endings),
            names=[each.name for each in fitting] or Text("none"),
        )
    )
