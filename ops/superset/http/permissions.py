"""Which Superset permission guards a request. A 403 does not say."""

import re

from ops.superset.resources import RESOURCES

MODELS = {each.path: each.permission for each in RESOURCES.values() if each.permission}

ENDPOINTS = {
    "assets/export": "can export on ImportExportRestApi",
    "assets/import": "can import on ImportExportRestApi",
    "chart/data": "can read on Chart",
    "security/csrf_token": "can read on SecurityRestApi",
    "security/groups": "can get on Group",
    "security/permissions-resources": "can get on PermissionViewMenu",
    "log": "can read on Log",
    "security/roles": "can get on Role",
    "security/users": "can get on User",
    "sqllab/execute": "can execute sql query on SQLLab",
}

ACTIONS = [
    (r"GET export", "can export"),
    (r"GET (_info|[^/]*|[^/]+/(charts|datasets|related_objects|schemas|tables))", "can read"),
    (r"POST (import|[^/]+/copy|)", "can write"),
    (r"(PUT|DELETE) \d*", "can write"),
]


def permission_for(method: str, path: str) -> str | None:
    """Return the permission as Superset's role editor spells it, if we can be sure of it."""
    path = path.strip("/")
    resource, _, rest = path.partition("/")
    if path in ENDPOINTS and (method == "GET" or resource != "security"):
        return ENDPOINTS[path]
    if resource not in MODELS:
        return None
    for pattern, action in ACTIONS:
        if re.fullmatch(pattern, f"{method} {rest}"):
            return f"{action} on {MODELS[resource]}"
    return None
