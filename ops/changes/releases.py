"""A release that cannot be one change to one environment's assets is carried out in parts.

Each part is a line of the ledger, with its own environment, executor and snapshot, so whatever
guards a change guards it too. No part counts as applied before all of them are verified.
"""

from typing import Literal

from pydantic import BaseModel
from sqlalchemy import update

from core.text import Text
from db import leases
from db.columns import Json
from db.models import Change, ChangeState
from db.session import transaction
from ops.changes import ledger
from ops.plan import Plan


class Part(BaseModel):
    plan: Plan
    server: str | None
    """Of its environment, whose name may change while the release waits."""

    steps: list[int]
    """The numbers of those that it carries out."""

    arguments: Json = {}
    """Of its step, if it has only one."""


class Payload(BaseModel):
    version: Literal[1] = 1
    parts: list[Part]


class Progress(BaseModel):
    """A release's snapshot. After a crash, it decides for all the parts alike."""

    version: Literal[1] = 1
    is_verified: bool = False
    cause: Text | None = None
    """Why it is rolled back."""


def progress_of(release: Change) -> Progress:
    return Progress.model_validate(ledger.snapshot_of(release))


def note(release: Change, progress: Progress) -> None:
    statement = update(Change).filter_by(id=release.id)
    with transaction() as session:
        leases.confirm(session)
        session.execute(statement.values(snapshot=progress.model_dump(mode="json")))


def plans_by_server(change: Change) -> list[tuple[str | None, Plan]]:
    """Return the plans of its parts in their order, or its own if it has none."""
    plan = ledger.plan_of(change)
    if change.executor != ledger.RELEASE:
        return [(change.server, plan)]
    return [(part.server, part.plan) for part in Payload.model_validate(plan.payload).parts]


def states_of_steps(release: Change, plan: Plan) -> dict[int, ChangeState]:
    """Return how each step stands, by its number."""
    found = {row["number"]: release.state for row in plan.steps}
    planned = plan.payload["parts"] if release.executor == ledger.RELEASE else []
    for part, change in zip(planned, ledger.parts_of(release), strict=False):
        found |= dict.fromkeys(part["steps"], change.state)
    return found
