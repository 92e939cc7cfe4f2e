"""Tools about what reaches people: the dashboards that they open, and the reports that they get."""

from typing import Annotated

from pydantic import Field

from core.text import Text
from ops import mirror
from ops.live import Instance
from ops.plan import Result
from ops.reports import checking
from ops.usage import report
from tools.arguments import Fresh, UpFront
from tools.spec import Arguments, Context, Dashboards, EnvironmentName, tool


class Usage(Arguments):
    environment: EnvironmentName
    days: Annotated[int, UpFront()] = Field(30, ge=1, le=3650, description="How far back to count")
    dashboards: Dashboards | None = None
    fresh: Fresh = None


@tool(Text("Show usage"), is_long=True)
def get_usage(context: Context, args: Usage) -> Result:
    """Count people's views of each dashboard, also of those that nobody opened, with the trend by
    day, and tell which charts load slowly."""
    listing = mirror.listed(args.environment)
    return report.of(listing, args.days, args.dashboards, context.progress, fresh=bool(args.fresh))


class Place(Arguments):
    environment: EnvironmentName


@tool(Text("Check alerts and reports"), is_long=True)
def check_reports(context: Context, args: Place) -> Result:
    """Find Superset's alerts and scheduled reports that are failing, stuck or overdue, or at risk
    because their owner has left or their chart is broken."""
    return checking.check(Instance.of(args.environment), context.progress)
