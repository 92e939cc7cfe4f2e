"""What admins can change about the router: as a draft first, then as a published version."""

from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel, Field, ValidationError, model_validator
from sqlalchemy import select

from access import audit
from access.roles import require
from core.errors import InvalidInput, NotFound
from core.text import Text
from db.models import Role, TuningVersion
from db.preferences import Preferences
from db.session import transaction
from tools.catalogue import get_tool
from tools.vocabulary import vocabularies

MOST_SLOTS = 10
LONGEST_EXAMPLE = 300
WENT_BACK = "← "
"""Starts the note of a roll-back, which each reader gets in their own language."""


class Weights(BaseModel):
    keyword: float = Field(2.0, ge=0, le=10)
    ngram: float = Field(0.7, ge=0, le=10)
    embedding: float = Field(1.0, ge=0, le=10)


class Edits(BaseModel):
    """Kept as differences, so that what a new release adds to the vocabulary still arrives."""

    added: list[str] = []
    removed: list[str] = []

    @classmethod
    def between(cls, shipped: list[str], wanted: list[str]) -> Self:
        wanted = list(dict.fromkeys(filter(None, (entry.strip() for entry in wanted))))
        return cls(
            added=[entry for entry in wanted if entry not in shipped],
            removed=[entry for entry in shipped if entry not in wanted],
        )

    def applied_to(self, shipped: list[str]) -> list[str]:
        return [entry for entry in shipped if entry not in self.removed] + self.added


class Tuning(BaseModel, extra="forbid"):
    version: Literal[1] = 1
    weights: Weights = Weights()
    fewest_slots: int = Field(5, ge=2, le=MOST_SLOTS)
    most_slots: int = Field(MOST_SLOTS, ge=2, le=MOST_SLOTS)
    previous_slots: int = Field(2, ge=0, le=4)
    """Kept for the tools of the previous turn."""
    cut: float = Field(0.0, ge=-10, le=20)
    """Beyond the fewest, a tool needs this total to be offered."""
    keywords: dict[str, Edits] = {}
    examples: dict[str, Edits] = {}

    @model_validator(mode="after")
    def _slots_in_order(self) -> Self:
        self.fewest_slots = min(self.fewest_slots, self.most_slots)
        return self


class Draft(Preferences):
    key: ClassVar[str] = "router_draft"

    tuning: Tuning | None = None


def published() -> Tuning:
    newest = select(TuningVersion.tuning).order_by(TuningVersion.id.desc()).limit(1)
    with transaction() as session:
        return Tuning.model_validate(session.scalar(newest) or {})


def draft() -> Tuning:
    return Draft.load().tuning or published()


def save_draft(user: str, tuning: Tuning | None) -> None:
    """None discards it."""
    require(user, Role.ADMIN)
    if tuning:
        tuning.keywords = {tool: e for tool, e in tuning.keywords.items() if e != Edits()}
        tuning.examples = {tool: e for tool, e in tuning.examples.items() if e != Edits()}
    # A copy of what is published would turn into a draft as soon as that changed.
    kept = None if tuning == published() else tuning
    with transaction() as session:
        Draft(tuning=kept).store(session)


def import_draft(user: str, content: bytes) -> None:
    try:
        save_draft(user, Tuning.model_validate_json(content.decode("utf-8-sig", errors="replace")))
    except ValidationError as error:
        problem = error.errors()[0]
        cause = ": ".join([*map(str, problem["loc"]), problem["msg"]])
        raise InvalidInput(
            Text("This is not a router tuning ({cause}). Use a file exported here.", cause=cause)
        ) from None


def as_example(masked: str) -> str:
    """Of a long message, its start."""
    return masked[:LONGEST_EXAMPLE].strip()


def add_example(user: str, tool: str, example: str) -> None:
    tuning, shipped = draft(), vocabularies()[get_tool(tool).name].examples
    present = tuning.examples.get(tool, Edits()).applied_to(shipped)
    tuning.examples[tool] = Edits.between(shipped, [*present, as_example(example)])
    save_draft(user, tuning)


def publish(user: str, note: str = "") -> None:
    _add_version(user, draft(), note)
    save_draft(user, None)


def roll_back(user: str, version: int) -> None:
    """Version 0 is the router as it ships.

    A draft keeps only its own edits, or publishing it would bring back what was just given up.
    """
    stored = {row.id: row.tuning for row in versions()} | {0: Tuning().model_dump()}
    if version not in stored:
        raise NotFound(Text("There is no router version {number}.", number=version))
    restored = Tuning.model_validate(stored[version])
    edited = _with_edits(restored.model_dump(), published().model_dump(), draft().model_dump())
    _add_version(user, restored, f"{WENT_BACK}{version}")
    save_draft(user, Tuning.model_validate(edited))


def versions() -> list[TuningVersion]:
    with transaction() as session:
        return list(session.scalars(select(TuningVersion).order_by(TuningVersion.id.desc())))


def _add_version(user: str, tuning: Tuning, note: str) -> None:
    require(user, Role.ADMIN)
    with transaction() as session:
        audit.record(session, user, "router_published", note=note, tuning=tuning)
        session.add(TuningVersion(tuning=tuning.model_dump(), note=note, user=user))


def _with_edits(target: Any, before: Any, after: Any) -> Any:
    """`target` with the edits that lead from `before` to `after`. Any of them may be absent."""
    if isinstance(before or after, dict):
        sides = [side or {} for side in (target, before, after)]
        keys = dict.fromkeys(key for side in sides for key in side)
        return {key: _with_edits(*(side.get(key) for side in sides)) for key in keys}
    if isinstance(before, list) or isinstance(after, list):
        edits = Edits.between(before or [], after or [])
        return list(dict.fromkeys(edits.applied_to(target or [])))
    return target if after == before else after
