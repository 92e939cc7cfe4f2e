"""The Superset instances that Dashwarden knows, how they are reached, and how they correspond."""

from ops.environments.clients import (
    accounts,
    as_service,
    client,
    connect,
    is_personal,
    reader,
    service_reader,
    viewpoint,
)
from ops.environments.editing import EDITED_MEANWHILE, PROVIDERS, save, valid_name
from ops.environments.registry import NONE_YET, check_unused, everything, find, get, names
from ops.environments.visibility import visible_to

__all__ = [
    "EDITED_MEANWHILE",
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
    "is_personal",
    "names",
    "reader",
    "save",
    "service_reader",
    "valid_name",
    "viewpoint",
    "visible_to",
]
