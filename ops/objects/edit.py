"""One change to one record."""

from typing import Any

from pydantic import BaseModel

from db.columns import Json
from ops.kinds import SPECS, sets
from ops.objects import recipients

SETS = ("datasets", "owners", "permissions", "recipients", "roles")
"""Superset replaces these whole, so an edit is written onto what they hold by then."""


class Edit(BaseModel):
    kind: str
    id: int | None = None
    """Only tells namesakes apart, since Superset may give a deleted record's id to another."""
    name: str
    before: Json | None
    """The fields that change, and those relied on. None creates the record."""
    after: Json | None
    """None deletes it."""
    is_untried: bool = False
    """A rule whose clause must not run until a person has confirmed it."""
    is_tried_after: bool = False
    """A rule whose clause can run only once its datasets are written, and must work then."""

    @classmethod
    def of(cls, kind: str, row: Json, present: Json, wanted: Json) -> "Edit":
        after = {key: value for key, value in wanted.items() if present[key] != value}
        after |= {key: after.get(key, present[key]) for key in SPECS[kind].relied_on if after}
        before = {key: present[key] for key in after}
        return cls(kind=kind, id=row["id"], name=row["name"], before=before, after=after)

    @property
    def is_empty(self) -> bool:
        return self.before == self.after

    @property
    def changed(self) -> set[str]:
        before = self.before or {}
        return {key for key, value in (self.after or {}).items() if before.get(key) != value}

    @property
    def names(self) -> set[str]:
        """Two, if it renames the record."""
        return {self.name, *((side or {}).get("name", self.name) for side in self.sides)}

    @property
    def roles(self) -> set[str]:
        """Those that it names, before or after."""
        return {role for side in self.sides for role in (side or {}).get("roles", ())}

    def step(self, field: str) -> tuple[list[Any], list[Any]]:
        """Return a set as it was and as it should be. Both are empty if it is not concerned."""
        return (self.before or {}).get(field, []), (self.after or {}).get(field, [])

    @property
    def sides(self) -> tuple[Json | None, Json | None]:
        return self.before, self.after

    def is_of_same_record(self, other: "Edit") -> bool:
        return self.kind == other.kind and bool(self.names & other.names)

    def reversed(self) -> "Edit":
        return self.model_copy(update={"before": self.after, "after": self.before})

    def part(self, **after: Any) -> "Edit":
        """Return an edit of the same record that goes no further than these values."""
        assert self.before is not None
        known_by = {key: self.before[key] for key in ("name", "type") if key in self.before}
        before = {key: self.before[key] for key in after}
        return self.model_copy(update={"before": known_by | before, "after": known_by | after})

    def onto(self, present: Json) -> Json:
        """Return the fields that it changes, as they are to be in a record that is `present`."""
        before, changed = self.before or {}, self.changed
        return {
            key: _stepped(key, present, before.get(key, []), value)
            for key, value in (self.after or {}).items()
            if key in changed
        }

    def left_to_do(self, present: Json) -> Json:
        return {key: value for key, value in self.onto(present).items() if present[key] != value}

    def is_made_in(self, present: Json | None) -> bool:
        if present is None or self.after is None:
            return present is self.after
        return not self.left_to_do(present)

    def finds(self, present: Json | None) -> bool:
        """Tell whether the record is still what the edit was planned for."""
        if present is None or self.before is None:
            return present is self.before
        return all(present[key] == value for key, value in self.before.items())

    def taken_back_from(self, present: Json | None) -> "Edit":
        """Return the way back. In a set, what others have added or removed since stays."""
        wanted = self.before
        if wanted is not None and present is not None:
            made = self.after or present
            wanted = {key: _stepped(key, present, made[key], old) for key, old in wanted.items()}
            wanted = {key: value for key, value in wanted.items() if value != present[key]}
            present = {key: present[key] for key in wanted}
        elif self.after is not None:
            wanted = None  # Somebody has deleted it since.
        name = (self.after or {}).get("name", self.name)
        return Edit(kind=self.kind, id=self.id, name=name, before=present, after=wanted)

    def is_overwritten_in(self, present: Json) -> bool:
        """Tell whether taking it back would lose what somebody has done since."""
        return any(
            present[key] not in (new, (self.before or self.after or {})[key])
            for key, new in (self.after or {}).items()
            if key not in SETS or self.before is None
        )


def _stepped(field: str, present: Json, old: Any, new: Any) -> Any:
    if field == "recipients":
        return recipients.stepped(present[field], old, new)
    return sets.stepped(present[field], old, new) if field in SETS else new
