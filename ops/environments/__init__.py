"""The Superset instances that Dashwarden knows, how they are reached, and how they correspond."""

from ops.environments.clients import accounts, as_service, client, connect, viewpoint
from ops.environments.editing import PROVIDERS, remove, save
from ops.environments.registry import NONE_YET, check_unused, everything, find, get, names
from ops.environments.visibility import visible_to

__all__ = [
    "NONE_YET",
    "PROVIDERS",
    "accounts",
    "as_service",
    "check_unused",
    "client",
    "connect",
    "everything",
    "find",
    "get",
    "names",
    "remove",
    "save",
    "viewpoint",
    "visible_to",
]
