"""Tools between the warehouse and Superset: a check of a change, and dbt's docs and exposures."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from core.errors import InvalidInput
from core.text import Text
from ops import mirror
from ops.live import Instance
from ops.plan import Plan, Result
from tools import files
from tools.arguments import Database, File, Multiline, Needed, Target, UpFront
from tools.calls import MissingArguments
from tools.spec import Arguments, Context, EnvironmentName, Name, Risk, tool

if TYPE_CHECKING:
    from ops.warehouse.project import Project

Artifacts = Annotated[Name, File(), Field(description="An attached ZIP of dbt's target folder")]
Connection = Annotated[
    Database | None, Field(description="The database connection, if several have such tables")
]


class WarehouseChange(Arguments):
    environment: EnvironmentName
    file: Annotated[Name | None, File(), Needed(unless=("sql",))] = Field(
        None, description="An attached ZIP of dbt's target folder, with the change"
    )
    before: Annotated[Name | None, File(), UpFront()] = Field(
        None, description="The same of production, without the change"
    )
    sql: Annotated[Name | None, Multiline(), UpFront()] = Field(
        None, description="Or a migration's DDL. It is not run"
    )
    database: Connection = None


@tool(Text("Check a warehouse change"), is_long=True)
def check_warehouse_change(context: Context, args: WarehouseChange) -> Result:
    """Say what a dbt change or a SQL migration that is not yet deployed would break: datasets,
    charts, filters, rules, alerts and reports, with owners, views, and the steps of a repair."""
    from ops.warehouse import checking  # It loads sqlglot, which most commands never need.

    if args.sql and (args.file or args.before):
        raise InvalidInput(Text("Give either dbt's artifacts or a migration's SQL, and not both."))
    if args.sql:
        with mirror.looking(args.environment, context.progress) as view:
            return checking.of_migration(view, args.sql, args.database)
    if not args.file:
        raise MissingArguments(check_warehouse_change, ["file"])
    after = _project(context, args.file)
    before = _project(context, args.before) if args.before else None
    with mirror.looking(args.environment, context.progress) as view:
        return checking.of_project(view, after, before, args.database)


class Docs(Arguments):
    environment: Target
    file: Artifacts
    database: Connection = None
    overwrite: bool = Field(False, description="Only if the user asked: replace existing text")


@tool(Text("Import dbt's descriptions"), risk=Risk.CHANGE)
def import_dbt_docs(context: Context, args: Docs) -> Plan:
    """Give datasets and their columns the descriptions of their dbt models.

    The user sees a plan and confirms it before anything changes.
    """
    from ops.warehouse import descriptions

    project, target = _project(context, args.file), Instance.of(args.environment)
    return descriptions.plan(target, project, args.database, overwrite=args.overwrite)


class Exposures(Arguments):
    environment: EnvironmentName
    file: Artifacts
    database: Connection = None


@tool(Text("Export dbt exposures"), risk=Risk.LOCAL, is_long=True)
def export_dbt_exposures(context: Context, args: Exposures) -> Result:
    """Save the dashboards that read a dbt project's models as exposures in YAML, with owners and
    links."""
    from ops.warehouse import exposures

    project = _project(context, args.file)
    with mirror.looking(args.environment, context.progress) as view:
        return exposures.save(view, project, args.database)


def _project(context: Context, name: str) -> "Project":
    from ops.warehouse import artifacts

    return artifacts.read(*files.find(context, name))
