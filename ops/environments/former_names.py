"""What an environment used to be called, for the records that a renaming does not rewrite."""

from datetime import datetime

from sqlalchemy import select

from db.models import FormerName
from db.session import transaction


def present(name: str, moment: datetime) -> str:
    """Today's name of the environment that was called so at that moment."""
    query = select(FormerName.environment).where(
        FormerName.name == name, FormerName.since <= moment, FormerName.until > moment
    )
    with transaction() as session:
        return session.scalar(query) or name


def first(environment: str) -> str:
    query = select(FormerName.name).filter_by(environment=environment).order_by(FormerName.until)
    with transaction() as session:
        return session.scalar(query.limit(1)) or environment
