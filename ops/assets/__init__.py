"""The canonical form of dashboards, charts and datasets. Nothing here talks to Superset.

An asset is keyed by UUID and holds no instance id: it refers to charts and datasets by UUID, and
to databases, annotation layers and themes by name. Defaults and whatever Superset works out for
itself are left out, so the same content is the same asset on any instance and any version.
"""

from ops.assets.model import KINDS, Access, Asset, Person, Scope, State
from ops.kinds import Kind

__all__ = ["KINDS", "Access", "Asset", "Kind", "Person", "Scope", "State"]
