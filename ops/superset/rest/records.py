"""Users, roles, row-level rules and reports, from Superset's answers to their flat form."""

import re
from collections import defaultdict

from core.text import Text
from db.columns import Json
from ops.kinds import row_rules, users
from ops.kinds.fields import parsed
from ops.kinds.references import Translate
from ops.kinds.roles import GRANTS
from ops.kinds.sets import in_order
from ops.superset.http.client import Superset
from ops.superset.resources import path_of
from ops.superset.rest import subjects

SECURITY_API = Text(
    "Superset's security API is off. Set FAB_ADD_SECURITY_API = True in its configuration, and "
    "run `superset init`."
)
SWITCHED_OFF = {
    "user": SECURITY_API,
    "role": SECURITY_API,
    "row_rule": Text("This Superset has no API for row-level security rules."),
    "report": Text(
        "Alerts and reports are off. Switch on the feature flag ALERT_REPORTS in Superset's "
        "configuration."
    ),
}

REPORT_FIELDS = (
    *("name", "type", "description", "active", "crontab", "timezone", "creation_method"),
    *("report_format", "email_subject", "context_markdown", "custom_width", "force_screenshot"),
    *("sql", "validator_type", "grace_period", "working_timeout", "log_retention"),
)
REPORT_SUBJECTS = ("dashboard", "chart", "database")

DATASET_GRANT = re.compile(r"datasource_access on .*\(id:(\d+)\)", re.DOTALL)

Grant = tuple[str, str]
"""One of a role's fields, and a member of it."""


def read(superset: Superset, kind: str, row: Json, translate: Translate) -> Json | None:
    if kind == "role":
        return _role(row, held_by(superset, row["id"], translate))
    if (answer := superset.optional(path_of(kind, row["id"]))) is None:
        return None
    if kind == "user":
        return users.as_record(answer["result"])
    [shown] = subjects.translated(superset, kind, [answer["result"]])
    return (row_rules.as_record if kind == "row_rule" else _report)(shown, translate)


def held_by(superset: Superset, role: int, translate: Translate) -> dict[int, Grant] | None:
    """Read what a role has been given, by the id of each permission."""
    if (answer := superset.optional(f"{path_of('role', role)}/permissions/")) is None:
        return None
    return {
        each["id"]: _grant(each["permission_name"], each["view_menu_name"], translate)
        for each in answer["result"]
    }


def grantable(superset: Superset, translate: Translate) -> dict[Grant, list[int]]:
    """Read the ids behind each dataset and each other permission that a role can be given."""
    found = defaultdict(list)
    for row in superset.list("security/permissions-resources"):
        if row["permission"] and row["view_menu"]:
            grant = _grant(row["permission"]["name"], row["view_menu"]["name"], translate)
            found[grant].append(row["id"])
    return dict(found)


def _grant(verb: str, subject: str, translate: Translate) -> Grant:
    permission = f"{verb} on {subject}"
    found = DATASET_GRANT.fullmatch(permission)
    uuid = found and translate("dataset", found[1])
    return ("datasets", uuid) if uuid else ("permissions", permission)


def _role(row: Json, held: dict[int, Grant] | None) -> Json | None:
    if held is None:
        return None
    grants = {
        field: sorted({key for its, key in held.values() if its == field}) for field in GRANTS
    }
    return {"name": row["name"], **grants}


def _report(shown: Json, translate: Translate) -> Json:
    recipients = [
        {"type": each["type"], **parsed(each["recipient_config_json"])}
        for each in shown["recipients"]
    ]
    return {
        **{key: None if shown.get(key) == "" else shown.get(key) for key in REPORT_FIELDS},
        **{kind: shown[kind] and translate(kind, shown[kind]["id"]) for kind in REPORT_SUBJECTS},
        "owners": sorted(owner["id"] for owner in shown["owners"]),
        "recipients": in_order(recipients),
        "validator_config_json": parsed(shown["validator_config_json"]) or None,
        "extra": shown.get("extra") or None,
    }
