"""Copying a dashboard, and handing assets to another owner."""

from typing import Annotated

from pydantic import Field

from core.text import Text
from ops.housekeeping import copying, handover
from ops.live import Instance
from ops.plan import Plan
from tools.arguments import Target, UpFront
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
    to_user: Name = Field(description="A Superset user's name or e-mail address")
    from_user: Annotated[Name | None, UpFront()] = Field(
        None, description="The owner to replace. By default, all"
    )
    dashboards: Annotated[Dashboards | None, UpFront()] = None


@tool(Text("Transfer ownership"), risk=Risk.CHANGE)
def transfer_ownership(context: Context, args: Transfer) -> Plan:
    """Give a Superset user all that another owns, or dashboards with their charts and datasets.

    The user sees a plan and confirms it before anything changes.
    """
    if not (args.from_user or args.dashboards):
        raise MissingArguments(transfer_ownership, ["from_user"])
    target = Instance.of(args.environment)
    return handover.plan(target, args.to_user, args.from_user, args.dashboards)
