"""What the four kinds of record have in common in Superset's API."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from functools import partial
from typing import ClassVar

from core.errors import Unavailable
from core.text import Text
from db.columns import Json
from ops.kinds import Spec
from ops.kinds.sets import stepped
from ops.live import Instance, estate, journal
from ops.records.edit import Edit
from ops.superset import Rejected

SECURITY_API = Text(
    "Superset's security API is off. Set FAB_ADD_SECURITY_API = True in its configuration, and "
    "run `superset init`."
)


class Closed(Unavailable):
    """A feature flag or the account's role keeps us from a kind of record."""


class Store(ABC):
    spec: ClassVar[Spec]
    switch: ClassVar[Text] = SECURITY_API
    """What to switch on if Superset does not serve them."""

    def __init__(self, target: Instance) -> None:
        self.target = target

    @abstractmethod
    def read(self, row: Json) -> Json | None:
        """The record as it is now. None if it has been deleted since it was listed."""

    @abstractmethod
    def body(self, fields: Json) -> Json:
        """The request that sets these fields, which come first in it."""

    def rows(self) -> Mapping[int, Json]:
        """Raises Closed, with what to switch on."""
        if not (rows := self.target.inventory.by_id(self.spec.kind)):
            try:
                self.target.superset.count(self.spec.resource)
            except Rejected as error:
                if error.status not in (403, 404):
                    raise
                cause = error.text if error.status == 403 else self.switch
                raise Closed(Text("{name}: {cause}", name=self.target.name, cause=cause)) from error
        return rows

    def find(self, names: Collection[str]) -> list[Json]:
        self.rows()
        return self.target.inventory.resolver(self.spec.kind).several(list(names))

    def row_of(self, edit: Edit) -> Json | None:
        rows = self.target.inventory.by_id(self.spec.kind).values()
        its_type = (edit.before or edit.after or {}).get("type")
        found = [r for r in rows if r["name"] in edit.names and its_type in (None, r.get("type"))]
        return min(found, key=lambda row: row["id"] != edit.id, default=None)

    def link(self, row: Json) -> str:
        return estate.link(self.target.superset, self.spec.kind, row["id"])

    def create(self, name: str, fields: Json) -> None:
        body = {"name": name} | self.body({k: v for k, v in fields.items() if v is not None})
        request = partial(self.target.superset.post, f"{self.spec.resource}/", json=body)
        journal.send(self.target, request, self.spec.kind, name)
        self.forget()

    def update(self, row: Json, edit: Edit, present: Json) -> None:
        """`present` is the record as it was read a moment ago."""
        self.put(row, self.body(edit.left_to_do(present)))

    def put(self, row: Json, body: Json) -> None:
        path = self.path(row)
        request = partial(self.target.superset.put, path, json=body)
        journal.send(self.target, request, path, next(iter(body)))
        if "name" in body:
            self.forget()

    def stepped_ids(self, row: Json, **steps: tuple[list[int], list[int]]) -> Json:
        """Return these sets of the record as they are now, each with one step taken in it.

        It goes by ids, so that a member which is newer than our lists stays.
        """
        shown = self.target.superset.get(self.path(row))["result"]
        return {
            key: stepped([member["id"] for member in shown[key]], *step)
            for key, step in steps.items()
        }

    def delete(self, row: Json) -> None:
        request = partial(self.target.superset.delete, self.path(row))
        journal.send(self.target, request, self.spec.kind, row["name"])
        self.forget()

    def forget(self) -> None:
        self.target.inventory.forget(self.spec.kind)

    def path(self, row: Json) -> str:
        return f"{self.spec.resource}/{row['id']}"

    def details(self, row: Json) -> Json | None:
        answer = self.target.optional(self.path(row))
        return answer and answer["result"]

    def keys(self, kind: str, ids: Iterable[int]) -> list[str]:
        return sorted(filter(None, (self.target.inventory.key_of(kind, each) for each in ids)))

    def dataset_ids(self, uuids: Iterable[str]) -> list[int]:
        """One that is gone is left out, which the read-back then reports."""
        return sorted(filter(None, (self.target.inventory.id_of("dataset", k) for k in uuids)))

    def role_ids(self, names: Iterable[str]) -> list[int]:
        known = self.target.people.roles
        return sorted(known[name] for name in names if name in known)
