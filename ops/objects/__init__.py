"""Assets and records as plain data. Nothing here talks to Superset.

An asset is a dashboard, a chart or a dataset. It is keyed by UUID and holds no instance id: it
refers to charts and datasets by UUID, and to databases, annotation layers and themes by name.
Defaults and whatever Superset works out for itself are left out, so the same content is the same
asset on any instance and any version.

A record is a user, a role, a row-level rule or a report, and stays in its environment. In its flat
form roles go by name, users by id and assets by UUID. So it still means the same once an undo has
brought a role or a dataset back under another id.
"""

from ops.kinds import Kind
from ops.objects.assets import KINDS, Access, Asset, Scope, State, Subject, listed_access
from ops.objects.edit import Edit
from ops.objects.transition import Transition

__all__ = [
    "KINDS",
    "Access",
    "Asset",
    "Edit",
    "Kind",
    "Scope",
    "State",
    "Subject",
    "Transition",
    "listed_access",
]
