"""Superset 7's editors, viewers and rule subjects, as the owners and roles of our rows.

Its answers name each by a subject id, which is neither a user's id nor a role's.
"""

import threading
import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core import runtime
from db.columns import Json
from ops.kinds.subjects import SubjectKind, name_among_roles, stand_in_id
from ops.objects import Subject
from ops.superset.errors import Rejected
from ops.superset.http.client import Superset
from ops.superset.http.connection import Connection
from ops.superset.resources import RESOURCES
from ops.superset.support import unsupported

KINDS: dict[int | None, SubjectKind] = {1: "user", 2: "role", 3: "group"}

COLUMNS = ("id", "type", "label", "secondary_label", "active", "user_id", "role_id")

KEPT_SECONDS = 600
"""A subject's user or role never changes, but the account may gain the right to learn it."""


class _Entry(NamedTuple):
    id: int
    kind: SubjectKind
    label: str
    own_id: int | None = None
    """That of the user or the role, where Superset tells it."""
    email: str | None = None
    is_active: bool = True

    @classmethod
    def of(cls, row: Json) -> "_Entry":
        kind = KINDS.get(row.get("type"), "group")  # What we do not know is no user and no role.
        return cls(
            row["id"],
            kind,
            row.get("label") or "",
            row.get(f"{kind}_id"),
            row.get("secondary_label") if kind == "user" else None,
            row.get("active") is not False,
        )

    def id_as(self, kind: SubjectKind) -> int:
        """Return its id in a list of users, or in one of roles."""
        return self.own_id if self.own_id and self.kind == kind else stand_in_id(self.id)

    def as_owner(self) -> Json:
        """Return it as a row's owner. A label does not tell where the first name ends."""
        owner = {"id": self.id_as("user"), "first_name": self.label, "last_name": ""}
        if self.kind == "user":
            return owner
        return owner | {"last_name": f"({self.kind})", "kind": self.kind}

    def as_role(self) -> Json:
        name = name_among_roles(self.kind, self.label, self.id)
        return {"id": self.id_as("role"), "name": name, "kind": self.kind}


class _Directory:
    """One account's view of the subjects. It is read again when a row names one that it lacks."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._entries: dict[int, _Entry] = {}
        self._expires_at = 0.0

    def entries(self, superset: Superset, mentions: Iterable[Json]) -> dict[int, _Entry]:
        named = {each["id"]: each for each in mentions}
        with self._lock:
            is_old = time.monotonic() > self._expires_at
            if named and (is_old or not all(map(self._knows, named.values()))):
                self._entries = {entry.id: entry for entry in _read(superset)}
                self._expires_at = time.monotonic() + KEPT_SECONDS
                # Superset can be told to hide some from its lists, and rows still name them.
                hidden = [_Entry.of(each) for each in named.values() if not self._knows(each)]
                self._entries |= {entry.id: entry for entry in hidden}
            return self._entries

    def _knows(self, mention: Json) -> bool:
        """Go by the label too, as SQLite gives the id of a deleted subject to the next."""
        entry = self._entries.get(mention["id"])
        return entry is not None and mention.get("label", entry.label) == entry.label


class _Directories(dict[Connection, _Directory]):
    pass


def translated(superset: Superset, kind: str, rows: list[Json]) -> list[Json]:
    """Return a list's rows, or the answers for single records, with `owners` and `roles`.

    Those of an earlier release stay as they are, and cost no request.
    """
    fields = RESOURCES[kind].subjects
    if not any(field in row for row in rows for field in fields) and all(
        ours in row for row in rows for ours in _always_told(kind)
    ):
        return rows
    if missing := {field for row in rows for field in fields if field not in row}:
        # To take them for empty would show a dashboard as open, or a rule as binding nobody.
        raise unsupported(superset.name, [f"{RESOURCES[kind].path}.{f}" for f in sorted(missing)])
    directory = runtime.shared(_Directories).setdefault(superset.connection, _Directory())
    entries = directory.entries(superset, (s for row in rows for f in fields for s in row[f]))
    return [_row(kind, row, entries) for row in rows]


def users(superset: Superset) -> list[tuple[Subject, bool]]:
    """Read each user and whether they are active."""
    return [
        (Subject(id=each.id_as("user"), name=each.label, email=each.email), each.is_active)
        for each in _read(superset)
        if each.kind == "user"
    ]


def role_ids(superset: Superset) -> dict[str, int]:
    return {each.label: each.id_as("role") for each in _read(superset) if each.kind == "role"}


def _always_told(kind: str) -> Sequence[str]:
    """Return the fields that every earlier release has. Its charts have no roles."""
    return ["owners"] if kind == "chart" else list(RESOURCES[kind].subjects.values())


def _row(kind: str, row: Json, entries: dict[int, _Entry]) -> Json:
    row = dict(row)
    for theirs, ours in RESOURCES[kind].subjects.items():
        form = _Entry.as_owner if ours == "owners" else _Entry.as_role
        named = [form(entries[each["id"]]) for each in row.pop(theirs)]
        if named or ours in _always_told(kind):
            row[ours] = named
    return row


def _read(superset: Superset) -> list[_Entry]:
    try:
        return list(map(_Entry.of, superset.list("security/subject", columns=COLUMNS)))
    except Rejected as error:
        if error.status not in (403, 404):
            raise
    return _offered_as_editors(superset)


def _offered_as_editors(superset: Superset) -> list[_Entry]:
    """Read what an account that is no admin is told. The only user id that it learns is its own."""
    try:
        offered = superset.list("dashboard/related/editors")
        own_email = superset.get("me/")["result"].get("email")
    except Rejected as error:
        if error.status not in (401, 403):
            raise
        return []
    entries = [_Entry.of(o["extra"] | {"id": o["value"], "label": o["text"]}) for o in offered]
    return [
        each._replace(own_id=superset.user_id()) if own_email and each.email == own_email else each
        for each in entries
    ]
