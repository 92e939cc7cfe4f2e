"""Tools that mend, edit and delete assets where they are."""

from typing import Annotated, Any, Literal

from pydantic import Field

from core.text import Text
from ops import environments, mirror
from ops.editing import deleting, records, updating
from ops.kinds import AnyKind, is_asset
from ops.live import Instance
from ops.plan import Plan
from tools.arguments import OF_KIND, Database, Datasets, Hint, NameList, Names, Target, UpFront
from tools.calls import MissingArguments
from tools.joining import Further
from tools.spec import Arguments, Context, Name, Risk, tool


class Replacement(Arguments):
    environment: Target
    kind: Literal["column", "metric", "table"]
    old: Name
    new: Name
    table: Annotated[Name | None, UpFront(), Names("dataset")] = Field(
        None, description="The table or dataset that has the column or metric"
    )
    database: Database | None = None
    ahead: bool | None = Field(
        None, description="Only if the user chose it: go on although the new name is not there yet"
    )


@tool(Text("Repair a rename"), risk=Risk.CHANGE)
def replace_references(context: Context, args: Replacement) -> Plan:
    """A column, metric or table was renamed: mend every dataset, chart, filter, row-level rule
    and alert that uses the old name.

    The user sees a plan and confirms it before anything changes.
    """
    from ops.repair import replacing  # It loads sqlglot, which most commands never need.

    with mirror.looking(args.environment, context.progress) as view:
        return replacing.plan(
            view,
            args.kind,
            args.old,
            args.new,
            table=args.table,
            database=args.database,
            ahead=bool(args.ahead),
        )


class Refresh(Arguments):
    environment: Target
    datasets: Datasets


@tool(Text("Refresh datasets"), risk=Risk.CHANGE)
def refresh_datasets(context: Context, args: Refresh) -> Plan:
    """Bring datasets' columns in line with their tables: add new ones and drop those that are gone.

    The user sees a plan and confirms it before anything changes.
    """
    from ops.repair import refreshing

    return refreshing.plan(Instance.of(args.environment), args.datasets)


class Some(Arguments):
    environment: Target
    kind: Annotated[AnyKind | None, UpFront()] = None
    names: Annotated[NameList, Names(OF_KIND)] = Field(description="Names, ids or UUIDs")


class FurtherEdit(Arguments):
    kind: AnyKind | None = None
    names: NameList
    set: dict[str, Any] = Field(min_length=1)
    pin: bool | None = None


class Update(Some):
    set: Annotated[dict[str, Any], Hint('{"published": true}')] = Field(
        min_length=1,
        description="Values by path. null clears. Such as published, title, slug, tags.add, "
        "certified_by, description, cache_timeout, params.row_limit, sql, "
        "filters.NAME.default, metrics.NAME.expression, "
        "columns.NAME.description. User: active, roles.add, roles.remove. "
        "Role: datasets.add, users.add. Row rule: clause, roles. Report: active, crontab, owners, "
        "recipients.add",
    )
    pin: bool | None = Field(
        None,
        description="true makes the paths in set this environment's own, which no migration "
        "changes or takes along. false releases them",
    )
    also: Annotated[list[FurtherEdit] | None, Further(("kind", "names", "set", "pin"))] = Field(
        None, description="Edits with other values, for the same plan"
    )


@tool(Text("Edit assets"), risk=Risk.CHANGE)
def update_assets(context: Context, args: Update) -> Plan:
    """Edit a dashboard, chart, dataset, user, role, row-level rule or e-mail report: publish,
    certify, retitle, tag, describe, deactivate, pause, reschedule, or change a setting or a metric.
    Also calculated columns and a dataset's SQL. It sets or clears any field.

    The user sees a plan and confirms it before anything changes.
    """
    given: list[Update | FurtherEdit] = [args, *(args.also or [])]
    edits = [updating.Request(each.kind, each.names, each.set, each.pin) for each in given]
    if any("*" in edit.names and not edit.kind for edit in edits):
        raise MissingArguments(update_assets, ["kind"])
    is_guarded = context.by_model and environments.get(args.environment).protected
    target = Instance.of(args.environment)
    return updating.plan(target, edits, may_run_sql=not is_guarded)


@tool(Text("Delete assets"), risk=Risk.CHANGE)
def delete_assets(context: Context, args: Some) -> Plan:
    """Delete dashboards, charts, datasets, roles, row-level rules or reports that nothing needs.
    It can be undone.

    The user sees a plan and confirms it before anything changes.
    """
    if "*" in args.names and not args.kind:
        raise MissingArguments(delete_assets, ["kind"])
    if args.kind is not None and not is_asset(args.kind):
        return records.delete(Instance.of(args.environment), args.kind, args.names)
    with mirror.looking(args.environment, context.progress) as view:
        return deleting.plan(view, args.kind, args.names)
