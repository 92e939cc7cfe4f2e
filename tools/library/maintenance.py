"""Telling a dashboard's viewers about maintenance."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from core.text import Text
from ops import environments
from ops.live import Instance
from ops.maintenance import plans, records
from ops.plan import Plan, Result
from ops.results import Table
from tools.arguments import Hint, NameList, Names, Needed, Target, UpFront
from tools.calls import MissingArguments
from tools.spec import Arguments, Context, Dashboards, EnvironmentName, Name, Risk, tool

Tables = Annotated[NameList, Names("dataset")]
Time = Annotated[str | None, Hint("2h, 22:00+03:00, 2030-01-31"), UpFront()]


class Start(Arguments):
    environment: Target
    dashboards: Annotated[Dashboards | None, Needed(unless=("tables",))] = None
    tables: Annotated[Tables | None, UpFront()] = Field(
        None, description="Cover all dashboards that depend on these"
    )
    message: Annotated[str | None, UpFront()] = Field(
        None, max_length=500, description="The banner's plain text"
    )
    starts: Time = Field(
        None, description="An ISO time with its offset, or a delay such as 30m. By default, now"
    )
    until: Time = Field(None, description="An ISO time with its offset, or a duration such as 2h")


@tool(Text("Start maintenance"), risk=Risk.CHANGE)
def start_maintenance(context: Context, args: Start) -> Plan:
    """Put a maintenance banner on dashboards, or on all that depend on tables, now or later.

    The user sees a plan and confirms it before anything changes.
    """
    if not (args.dashboards or args.tables):
        raise MissingArguments(start_maintenance, ["dashboards"])
    return plans.start(
        Instance.of(args.environment),
        args.dashboards or [],
        args.tables or [],
        message=args.message,
        starts=args.starts,
        until=args.until,
    )


class End(Arguments):
    environment: Target
    dashboards: Annotated[Dashboards | None, UpFront()] = None
    banner_id: Name | None = Field(None, description="End only this one of several banners")


@tool(Text("End maintenance"), risk=Risk.CHANGE)
def end_maintenance(context: Context, args: End) -> Plan:
    """Take maintenance banners down and call off scheduled ones, by default on all dashboards.

    The user sees a plan and confirms it before anything changes.
    """
    return plans.end(Instance.of(args.environment), args.dashboards or [], args.banner_id)


class Listing(Arguments):
    environment: EnvironmentName | None = None


@tool(Text("List maintenance banners"))
def list_maintenance(context: Context, args: Listing) -> Result:
    """List the maintenance banners that are up or scheduled, with their times."""
    rows = records.listing(environments.get(args.environment).name if args.environment else None)
    counts = Counter(row["status"] for row in rows)
    summary = Text(
        "{active:# banner is|# banners are} up, and {scheduled:# is|# are} scheduled.",
        active=counts["active"],
        scheduled=counts["scheduled"],
    )
    if counts["overdue"]:
        summary = Text(
            "{summary} {overdue:# is|# are} late to start or end. That needs a running Dashwarden "
            "server, and a Superset that answers.",
            summary=summary,
            overdue=counts["overdue"],
        )
    return Result.of(summary, Table(banners=rows))
