"""What a look finds."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from core.text import Text
from db.columns import Json


class Trouble(BaseModel):
    """One cause, with all that it affects."""

    version: Literal[1] = 1
    key: str
    """The same at every look for as long as the cause lasts."""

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


@dataclass
class Look:
    found: dict[str, Trouble] = field(default_factory=dict)
    watched: set[str] | None = None
    """The UUIDs of the dashboards. None if Superset did not answer, so that nothing was judged."""

    unjudged: set[str] = field(default_factory=set)
    """The subjects that it did not reach, or could not tell about. Their incidents stay."""

    notes: list[Text] = field(default_factory=list)

    def add(self, trouble: Trouble, subjects: list[str]) -> None:
        known = self.found.setdefault(trouble.key, trouble)
        known.subjects = sorted({*known.subjects, *subjects})
