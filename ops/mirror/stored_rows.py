"""The rows of a mirror's lists, which stay in memory from one look to the next.

Rows are only ever stored together with a new `listed_at`, so that time tells whether those in
memory are still the stored ones, whichever process has looked since. All looks share them, so
nobody may alter one.
"""

import json
import threading
from datetime import datetime

from sqlalchemy import String, cast, select

from core import runtime
from db.columns import Json
from db.models import Mirror, MirroredAsset
from db.session import transaction
from ops.objects import KINDS, Kind
from ops.superset.reader import Lists

MOST_ROWS = 125_000
"""Enough for three estates of 10,000 dashboards. Under "Own sign-in" each person has a mirror."""


class _Kept:
    def __init__(self) -> None:
        self._lists: dict[str, tuple[datetime | None, Lists]] = {}
        self._lock = threading.Lock()

    def get(self, mirror: Mirror) -> Lists | None:
        with self._lock:
            listed_at, lists = self._lists.get(mirror.id, (None, None))
        return lists if listed_at == mirror.listed_at else None

    def put(self, mirror: Mirror, lists: Lists) -> None:
        """Keep these, and drop the oldest if there are then too many."""
        with self._lock:
            self._lists.pop(mirror.id, None)
            self._lists[mirror.id] = mirror.listed_at, lists
            while self._count() > MOST_ROWS:
                del self._lists[next(iter(self._lists))]

    def drop(self, key: str) -> None:
        with self._lock:
            self._lists.pop(key, None)

    def _count(self) -> int:
        return sum(len(rows) for _, lists in self._lists.values() for rows in lists.values())


def stored(mirror: Mirror) -> Lists:
    """Return the lists as they were last stored."""
    if (lists := runtime.shared(_Kept).get(mirror)) is None:
        keep(mirror, lists := _loaded(mirror))
    return lists


def keep(mirror: Mirror, lists: Lists) -> None:
    """Remember that these are what the database holds as of the mirror's `listed_at`."""
    runtime.shared(_Kept).put(mirror, lists)


def forget(key: str) -> None:
    """Free the rows of a mirror that has been deleted."""
    runtime.shared(_Kept).drop(key)


def _loaded(mirror: Mirror) -> Lists:
    query = select(MirroredAsset.kind, cast(MirroredAsset.row, String)).filter_by(mirror=mirror.id)
    with transaction() as session:
        found = session.execute(query.where(MirroredAsset.row.is_not(None))).all()

    def of(kind: Kind) -> dict[int, Json]:
        # Parsed as one document, the rows share their keys, which otherwise take half the memory.
        rows = json.loads(f"[{','.join(text for its_kind, text in found if its_kind == kind)}]")
        return {row["id"]: row for row in rows if row}

    return {kind: of(kind) for kind in KINDS}
