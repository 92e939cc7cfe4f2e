"""Who may read what was once read from an environment and kept: a job's result, or a report."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, SQLColumnExpression, and_, func, select

from db.models import Environment


def visible_to(
    user: str | None,
    *,
    author: SQLColumnExpression[str],
    places: Sequence[SQLColumnExpression[str | None]],
) -> ColumnElement[bool]:
    """Under "Own sign-in" only its author, whenever and through whichever account it was read.

    `places` name the environments that it came from. Some may be null.
    """
    personal = select(func.lower(Environment.name)).where(Environment.own_sign_in)
    shared = [func.lower(func.coalesce(place, "")).not_in(personal) for place in places]
    return (author == user) | and_(*shared)
