"""The stored calls whose arguments name an environment."""

from typing import TypeVar

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from core.names import fold
from db.models import Change, Job, Schedule
from tools.arguments import ALWAYS_ENVIRONMENTS
from tools.catalogue import catalogue

Call = TypeVar("Call", Change, Job, Schedule)


def calls(
    session: Session, table: type[Call], environment: str, *conditions: ColumnElement[bool]
) -> list[Call]:
    rows = session.scalars(select(table).where(*conditions).order_by(table.created_at))
    return [row for row in rows if arguments(row, environment)]


def arguments(call: Change | Job | Schedule, environment: str) -> list[str]:
    """Those that name it, however it was spelt. The tool may have been taken out since."""
    tool = catalogue().get(call.tool)
    names = tool.environment_arguments if tool else ALWAYS_ENVIRONMENTS
    return [
        name for name in names if fold(str(call.arguments.get(name) or "")) == fold(environment)
    ]
