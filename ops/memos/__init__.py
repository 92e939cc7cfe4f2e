"""What Dashwarden keeps about an environment's assets, and Superset has no place for.

A memo changes only with a plan, so it is approved, audited and undone like any write.
"""

from ops.memos.store import Memo, read, taken_back, write

__all__ = ["Memo", "read", "taken_back", "write"]
