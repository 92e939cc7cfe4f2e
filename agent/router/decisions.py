"""What the router decided in real turns."""

from sqlalchemy import String, cast, select

from access.roles import require
from db.models import Role, Turn
from db.session import transaction


def newest(user: str, *, offset: int, limit: int) -> list[Turn]:
    """Those in which the model called a tool outside the first offer come first."""
    require(user, Role.ADMIN)
    has_misses = cast(Turn.misses, String) != "[]"
    was_routed = Turn.direct.is_not(None) | (cast(Turn.offered, String) != "[]")
    query = (
        select(Turn)
        .where(was_routed, Turn.command.is_(None))
        .order_by(has_misses.desc(), Turn.created_at.desc())
    )
    with transaction() as session:
        return list(session.scalars(query.offset(offset).limit(limit)))
