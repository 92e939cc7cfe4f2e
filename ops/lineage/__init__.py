"""What depends on what, from tables up to dashboards. Importing this loads sqlglot."""

from ops.lineage.dependents import Dependent, Lineage, trace
from ops.lineage.unused import Unused, find_unused

__all__ = ["Dependent", "Lineage", "Unused", "find_unused", "trace"]
