"""What a look finds."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from core.text import Text
from db.columns import Json

DEPTHS = {"database": 4, "table": 3, "column": 2, "metric": 2, "no": 2, "failure": 1}
"""For the kinds of trouble that break a chart. A deeper one hides whatever else ails it."""


class Trouble(BaseModel):
    """One cause, with all that it affects."""

    version: Literal[1] = 1
    key: str
    """The same at every look for as long as the cause lasts. Its first word is the kind."""

    cause: Text
    detail: Text | None = None
    """What the database or Superset said. That can quote a row, so no notice has it."""

    subjects: list[str] = []
    """The UUIDs of the charts and datasets in which it shows."""

    dashboards: list[Json] = []
    """Each a `uuid`, a `title` and a `url`."""

    owners: list[str] = []
    changed_before: list[Text] = []
    fix: Json | None = None
    """A step of a release."""

    @property
    def kind(self) -> str:
        return self.key.partition(" ")[0]

    @property
    def depth(self) -> int:
        return DEPTHS.get(self.kind, 0)

    @property
    def can_be_an_edit(self) -> bool:
        """Tell whether an edit in Superset can cause it by itself."""
        return self.kind in ("metric", "failure", "empty", "slow", "no")


@dataclass
class Look:
    found: dict[str, Trouble] = field(default_factory=dict)
    watched: set[str] | None = None
    """The UUIDs of the dashboards. None if Superset did not answer, so that nothing was judged."""

    unwatched: set[str] = field(default_factory=set)
    """The UUIDs of the other dashboards that Superset has."""

    unjudged: set[str] = field(default_factory=set)
    """The subjects that it did not reach, or could not tell about. Their incidents stay."""

    notes: list[Text] = field(default_factory=list)

    def add(self, trouble: Trouble, subjects: list[str]) -> None:
        """Keep it in the place of an earlier one with its key, for the subjects of both."""
        known = self.found.get(trouble.key, trouble)
        self.found[trouble.key] = trouble
        trouble.subjects = sorted({*known.subjects, *subjects})
        trouble.detail = known.detail or trouble.detail

    def in_doubt(self, trouble: Trouble) -> set[str]:
        """Return those of an earlier trouble's subjects that may have it still, unseen."""
        deeper = (each.subjects for each in self.found.values() if each.depth > trouble.depth)
        return self.unjudged.union(*deeper).intersection(trouble.subjects)
