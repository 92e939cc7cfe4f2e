"""SQL that people and models write. Importing this loads sqlglot."""

from ops.sql.execution import run
from ops.sql.guard import read_only

__all__ = ["read_only", "run"]
