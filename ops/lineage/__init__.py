"""What depends on what, from tables up to dashboards. Importing this loads sqlglot."""

from ops.lineage.dependents import trace
from ops.lineage.unused import find_unused

__all__ = ["find_unused", "trace"]
