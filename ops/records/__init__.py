"""Users, roles, row-level rules and reports: what stays in its environment, and is no asset.

Each has a flat form in which roles go by name, users by id and assets by UUID. So a record still
means the same once an undo has brought a role or a dataset back under another id.
"""

from ops.records.edit import Edit
from ops.records.stores import store_of

__all__ = ["Edit", "store_of"]
