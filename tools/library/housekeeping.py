"""Copying a dashboard, and handing assets to another owner."""

from typing import Annotated

from pydantic import Field

from core.text import Text
from ops.housekeeping import copying, handover
from ops.live import Instance
from ops.plan import Plan
from tools.arguments import NameList, Names, Target, UpFront
from tools.calls import MissingArguments
from tools.spec import Arguments, Context, Dashboard, Dashboards, Name, Risk, tool


class Copy(Arguments):
    environment: Target
    dashboard: Dashboard
    title: Name = Field(max_length=500, description="The copy's title")
    duplicate_charts: Annotated[bool, UpFront()] = Field(
        False, description="Give the copy charts of its own"
    )


@tool(Text("Copy a dashboard"), risk=Risk.CHANGE)
def copy_dashboard(context: Context, args: Copy) -> Plan:
    """Make a copy of a dashboard under a new title, in the same environment.

    The user sees a plan and confirms it before anything changes.
    """
    target = Instance.of(args.environment)
    return copying.plan(target, args.dashboard, args.title, duplicate_charts=args.duplicate_charts)


class Transfer(Arguments):
    environment: Target
    to_user: Annotated[Name, Names("user")] = Field(
        description="A Superset user's name or e-mail address"
    )
    from_user: Annotated[Name | None, UpFront(), Names("user")] = Field(
        None, description="The owner to replace. By default, all"
    )
    dashboards: Annotated[Dashboards | None, UpFront()] = None
    reports: Annotated[NameList | None, Names("report")] = None
    deactivate: Annotated[bool | None, UpFront()] = Field(
        None, description="For somebody who has left: also end from_user's sign-in"
    )


@tool(Text("Transfer ownership"), risk=Risk.CHANGE)
def transfer_ownership(context: Context, args: Transfer) -> Plan:
    """Give a Superset user all that another owns, reports too, or only some dashboards with their
    charts and datasets. With deactivate, offboard somebody who has left.

    The user sees a plan and confirms it before anything changes.
    """
    if not args.from_user and (args.deactivate or not (args.dashboards or args.reports)):
        raise MissingArguments(transfer_ownership, ["from_user"])
    return handover.plan(
        Instance.of(args.environment),
        args.to_user,
        args.from_user,
        dashboards=args.dashboards or (),
        reports=args.reports or (),
        deactivate=bool(args.deactivate),
    )
