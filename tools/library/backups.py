"""Taking, listing and restoring backups."""

from typing import Annotated

from pydantic import Field

from core.text import Text
from ops import backups, environments
from ops.execution import applying
from ops.plan import Plan, Result
from ops.results import Facts, Table
from tools.arguments import BACKUP, Names, Source, Target
from tools.library.changes import WithChoices
from tools.spec import Arguments, Context, Dashboards, EnvironmentName, Name, Risk, tool


class Backup(Arguments):
    environment: EnvironmentName
    dashboards: Dashboards | None = None


@tool(Text("Back up dashboards"), risk=Risk.LOCAL, is_long=True)
def run_backup(context: Context, args: Backup) -> Result:
    """Save an environment's dashboards, or the named ones, with charts, datasets and access."""
    applying.recover()  # So that no backup holds half of a change whose process died.
    manifest, counts, deleted = backups.take(
        context.user, args.environment, args.dashboards, context.progress
    )
    summary = Text(
        "Backup {id} of {environment} is saved and checked. It holds "
        "{dashboards:# dashboard|# dashboards}, {charts:# chart|# charts} and "
        "{datasets:# dataset|# datasets}.",
        id=manifest.id,
        environment=manifest.environment,
        dashboards=len(manifest.dashboards),
        charts=counts["chart"],
        datasets=counts["dataset"],
    )
    if manifest.problems:
        summary = Text("{saved} Warning: {problem}", saved=summary, problem=manifest.problems[0])
    if deleted:
        summary = Text(
            "{saved} Retention deleted older backups: {ids}.", saved=summary, ids=deleted
        )
    titles = [entry.title for entry in manifest.dashboards]
    facts = Facts(backup_id=manifest.id, dashboards=titles, problems=manifest.problems)
    return Result.of(summary, facts, is_trouble=bool(manifest.problems))


class Listing(Arguments):
    environment: EnvironmentName | None = None


@tool(Text("List backups"))
def list_backups(context: Context, args: Listing) -> Result:
    """List the saved backups of one environment or of all, newest first."""
    found = backups.listing(environments.get(args.environment).name if args.environment else None)
    rows = [
        {
            "backup_id": backup.id,
            "environment": backup.environment,
            "at": backup.created_at.isoformat(timespec="seconds"),
            "user": backup.user,
            "dashboards": [entry.title for entry in backup.dashboards],
            "problems": backup.problems,
        }
        for backup in found.backups
    ]
    summary = (
        Text(
            "There {count:is # backup|are # backups}. The newest is {id}.",
            count=len(rows),
            id=found.backups[0].id,
        )
        if rows
        else Text("There are no backups yet. Ask for one of an environment.")
    )
    return Result.of(summary, Table(backups=rows), Facts(warnings=found.unreadable))


class Restoration(WithChoices):
    backup_id: Annotated[Name, Names(BACKUP), Source()] = Field(
        description="As list_backups gives it"
    )
    environment: Target
    dashboards: Dashboards | None = None


@tool(Text("Restore a backup"), risk=Risk.CHANGE)
def restore_backup(context: Context, args: Restoration) -> Plan:
    """Bring a backup's dashboards, or the named ones, back on an environment.

    The user sees a plan and confirms it before anything changes.
    """
    return backups.plan_restore(args.backup_id, args.environment, args.dashboards, args.choices())
