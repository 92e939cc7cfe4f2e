"""The fields of users, roles, row-level rules and reports that can be set, and what they take."""

import re
from itertools import chain
from typing import Any

from core import cron
from core.clock import now
from core.errors import InvalidInput
from core.names import fold
from core.text import Text
from db.columns import Json
from ops.editing import paths
from ops.editing.paths import Names, Title, Words
from ops.kinds import ROLE, Naming
from ops.kinds.resolver import Resolver
from ops.kinds.sets import in_order
from ops.live import Instance
from ops.objects import recipients

FIELDS: dict[str, dict[str, Any]] = {
    "user": {
        "active": bool,
        "roles": Names,
        **dict.fromkeys(("first_name", "last_name", "email"), Title),
    },
    "role": {"name": Title, "datasets": Names, "permissions": Names, "users": Names},
    "row_rule": {
        "name": Title,
        "clause": Words,
        "filter_type": paths.FilterType,
        "roles": Names,
        "datasets": Names,
        "group_key": str,
        "description": str,
    },
    "report": {
        "name": Title,
        "active": bool,
        "owners": Names,
        "recipients": Names,
        "crontab": Words,
        "timezone": Words,
        "report_format": paths.ReportFormat,
        "dashboard": Words,
        "chart": Words,
        "sql": Words,
        **dict.fromkeys(("description", "email_subject"), str),
        **dict.fromkeys(("grace_period", "working_timeout"), paths.Count),
    },
}
PERMISSION = Naming(
    kind="permission",
    title=Text("permission"),
    unique_field="name",
    aliases=lambda row: [row["name"].replace("_", " ")],  # As Superset's role editor spells it.
)


def with_value(kind: str, record: Json, path: str, value: Any, target: Instance) -> Json:
    """`roles` replaces a set, and `roles.add` or `roles.remove` changes it."""
    if "password" in path.lower():
        raise InvalidInput(Text("Dashwarden never handles passwords. Set it in Superset."))
    field, _, step = paths.ALIASES.get(path, path).partition(".")
    expected = FIELDS[kind].get(field)
    if expected is None or step not in (("", "add", "remove") if expected == Names else ("",)):
        sets = [name for name, each in FIELDS[kind].items() if each == Names]
        steps = [f"{name}.{each}" for name in sets for each in ("add", "remove")]
        raise paths.unknown(path, kind, [*FIELDS[kind], *steps])
    if value is None and expected not in (str, Names):
        raise InvalidInput(Text("{path} cannot be cleared. Give it a value.", path=path))
    value = paths.checked(path, value, expected)
    if field == "recipients":
        return record | {field: _recipients(record[field], value or [], step)}
    if expected == Names:
        return record | {field: _stepped(record[field], _keys(field, value or [], target), step)}
    if field in ("dashboard", "chart"):
        uuid, _ = target.find_one("chart" if field == "chart" else "dashboard", value)
        if uuid == record[field]:
            return record
        # `extra` has the tabs and filters of the former dashboard.
        return record | {"dashboard": None, "chart": None, "extra": None, field: uuid}
    if field == "email":
        _check_addresses([value])
    record = record | {field: None if value == "" else value}
    if field in ("crontab", "timezone"):
        cron.next_after(now(), record["crontab"], record["timezone"])
    return record


def _stepped(present: list[Any], given: list[Any], step: str) -> list[Any]:
    if step == "remove":
        return sorted(set(present) - set(given))
    return sorted({*given, *(present if step else [])})


def _keys(field: str, names: list[str], target: Instance) -> list[Any]:
    if field in ("owners", "users"):
        return [target.people.find(name).id for name in names]
    if field == "datasets":
        return list(target.find("dataset", names))
    naming: Naming
    if field == "roles":
        naming, known = ROLE, list(target.people.roles)
    else:
        naming, known = PERMISSION, target.superset.permissions()
    resolver = Resolver(naming, [{"name": name} for name in known], target.name)
    return [resolver.one(name)["name"] for name in names]


def _recipients(present: list[Json], addresses: list[str], step: str) -> list[Json]:
    """Its e-mail addresses. Slack channels stay, and so do copies unless they are removed."""
    mails = [each for each in present if each["type"] == "Email"]
    old = recipients.addresses(present, "target")
    copies = {key: recipients.addresses(present, key) for key in recipients.COPIES}
    known = {fold(one): one for one in chain(*copies.values(), old)}
    given = [known.get(fold(one), one) for text in addresses for one in recipients.split(text)]
    _check_addresses([one for one in given if one not in known.values()])
    new = _stepped(old, given, step)
    left = {
        key: ", ".join(_stepped(its, given, step))
        for key, its in copies.items()
        if step == "remove" and set(its) & set(given)
    }
    if new == sorted(set(old)) and not left:
        return present
    kept = [each for each in present if each not in mails]
    first = mails[0] if mails else {"type": "Email"}
    if not (kept or new):
        raise InvalidInput(Text("It would go to nobody. Pause it or delete it instead."))
    return in_order(kept + ([first | left | {"target": ", ".join(new)}] if new else []))


def _check_addresses(addresses: list[str]) -> None:
    if invalid := [one for one in addresses if not re.fullmatch(r"[^@\s]+@[^@\s]+", one)]:
        raise InvalidInput(Text("These are not e-mail addresses: {names}.", names=invalid))
