"""The names that a form offers for an argument."""

from datetime import timedelta

from access.readers import may_read, present_role, topic_of_kind
from core.errors import DashwardenError
from db.columns import Json
from ops import backups, mirror
from ops.git.repository import Repository
from tools.arguments import BACKUP, OF_KIND, REF, Source
from tools.spec import Tool

NAMES_MAX_AGE = timedelta(seconds=30)
"""A form is drawn again at every click."""


def on_offer(tool: Tool, kind: str, earlier: Json) -> list[str]:
    """Given the fields before this one. Names can still be typed if none can be listed."""
    kind = (earlier.get("kind") or "dashboard") if kind == OF_KIND else kind
    try:
        if kind == REF:
            return list(Repository().branches())
        for name, value in earlier.items():
            if value and tool.fields[name].marker(Source):
                return (
                    _in_backup(value) if tool.fields[name].names == BACKUP else _in_git(value, kind)
                )
    except DashwardenError:
        return []
    has_source = any(argument.marker(Source) for argument in tool.fields.values())
    place = next(map(earlier.get, tool.environment_arguments), None)
    return names_on(place, kind) if place and not has_source else []


def names_on(environment: str, kind: str) -> list[str]:
    if not may_read(present_role(), topic_of_kind(kind)):
        return []
    try:
        rows = mirror.listed(environment, max_age=NAMES_MAX_AGE).rows(kind)
        return sorted({row["name"] for row in rows.values()} - {""})
    except DashwardenError:
        return []  # The tool will report the cause.


def _in_backup(backup_id: str) -> list[str]:
    saved = [each for each in backups.listing().backups if each.id == backup_id]
    return [entry.title for backup in saved for entry in backup.dashboards]


def _in_git(ref: str, kind: str) -> list[str]:
    repository = Repository()
    assets = repository.state(repository.commit_of(ref)).all()
    return [asset.name for asset in assets if asset.kind == kind]
