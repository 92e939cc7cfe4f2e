"""Alembic revisions, numbered 0001 upwards. The newest number is the database's format version."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from core.errors import Unavailable
from core.text import Text

FOLDER = Path(__file__).parent


def is_current(connection: Connection) -> bool:
    """Answered without Alembic, whose import would slow every command down."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    stored: str = connection.scalar(text("SELECT version_num FROM alembic_version")) or ""
    newest = max(path.name[:4] for path in (FOLDER / "versions").glob("0*.py"))
    if stored > newest:
        raise Unavailable(
            Text(
                "The database has format {stored}, and this release reads up to {newest}. "
                "Upgrade Dashwarden.",
                stored=stored,
                newest=newest,
            )
        )
    return stored == newest


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
