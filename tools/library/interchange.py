"""Tools that read and write Superset's own export format."""

from typing import Annotated

from pydantic import Field

from core.text import Text
from ops.live import Instance
from ops.plan import Plan, Result
from ops.results import Download, Facts, Notes
from tools import files
from tools.arguments import File, NameList, Target, UpFront
from tools.library.changes import Promoting
from tools.spec import Arguments, Context, Dashboards, EnvironmentName, Name, Risk, tool


class Import(Promoting):
    target: Target
    file: Annotated[Name | None, File(), UpFront()] = Field(
        None, description="Name of an attached ZIP. By default the latest"
    )
    dashboards: NameList | None = Field(None, description="By default all that it holds")
    databases: dict[Name, Name] | None = Field(
        None,
        description="Only if the user chose it: the target's connection for each of the file's",
    )


@tool(Text("Import an export"), risk=Risk.CHANGE)
def import_assets(context: Context, args: Import) -> Plan:
    """Bring dashboards, charts and datasets from an attached Superset export (ZIP) onto an
    environment.

    The user sees a plan and confirms it before anything changes.
    """
    from ops.interchange import importing  # No other tool should wait for this import.

    path, name = files.find(context, args.file)
    target = Instance.of(args.target)
    return importing.plan(path, name, target, args.dashboards, args.databases or {}, args.choices())


class Export(Arguments):
    environment: EnvironmentName
    dashboards: Dashboards


@tool(Text("Export dashboards"), risk=Risk.LOCAL, is_long=True)
def export_assets(context: Context, args: Export) -> Result:
    """Save dashboards with their charts and datasets as a ZIP that Superset itself can import."""
    from ops.interchange import exporting

    source = Instance.of(args.environment)
    path, bundle = exporting.save(source, args.dashboards, context.progress)
    state = bundle.state
    summary = Text(
        "Exported {dashboards:# dashboard|# dashboards}, {charts:# chart|# charts} and "
        "{datasets:# dataset|# datasets} from {name}.",
        name=source.name,
        dashboards=len(state.all("dashboard")),
        charts=len(state.all("chart")),
        datasets=len(state.all("dataset")),
    )
    warnings = [warning for some in bundle.warnings.values() for warning in some]
    note = Text(
        "Its database connections have only the settings that are known to hold no secret. "
        "Complete them after an import that creates them."
    )
    return Result.of(summary, Download(str(path)), Facts(warnings=warnings), Notes([note]))
