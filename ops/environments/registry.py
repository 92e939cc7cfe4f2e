"""The Superset instances that Dashwarden knows."""

from sqlalchemy import select

from core.errors import InvalidInput, NotFound
from core.names import fold
from core.text import Text
from db.models import Environment
from db.session import transaction

NONE_YET = Text(
    "No environment is connected yet. Add one in Settings or with `dashwarden env add`."
)


def everything() -> list[Environment]:
    with transaction() as session:
        return list(session.scalars(select(Environment).order_by(Environment.created_at)))


def names() -> list[str]:
    return [environment.name for environment in everything()]


def find(name: str | None) -> Environment | None:
    wanted = fold(name or "")
    return next((known for known in everything() if fold(known.name) == wanted), None)


def get(name: str) -> Environment:
    if environment := find(name):
        return environment
    if known := names():
        raise NotFound(
            Text("There is no environment {name}. Use one of: {known}.", name=name, known=known)
        )
    raise NotFound(NONE_YET)


def check_unused(name: str) -> None:
    if known := find(name):
        raise InvalidInput(
            Text("There is an environment {name} already. Choose another name.", name=known.name)
        )
