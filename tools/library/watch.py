"""Knowing of trouble before a dashboard's users do."""

from datetime import timedelta
from typing import Annotated, Literal

from pydantic import Field

from access.readers import role_of
from core import durations
from core.errors import InvalidInput
from core.text import Text
from db.columns import Json
from db.models import Environment, IncidentState, Role
from ops import environments
from ops.live import Instance
from ops.plan import Plan, Result
from ops.results import Notes, Offers, Table, offer
from ops.watch import incidents, notices, rounds, settings
from tools.arguments import Hint, Secret, UpFront
from tools.spec import Arguments, Context, Dashboards, EnvironmentName, Name, Risk, Target, tool

MOST_LISTED = 200
LONGEST = timedelta(days=366)


class Watching(Arguments):
    environment: Target
    dashboards: Annotated[Dashboards | None, UpFront()] = Field(
        None, description="Added to the watch. By default the most viewed and the certified ones"
    )
    every: Annotated[Name | None, Hint("15m")] = Field(
        None, description="A duration. By default 15m"
    )
    fresh_within: Annotated[Name | None, Hint("26h"), UpFront()] = Field(
        None, description="How old their data may be, such as 26h"
    )
    notify: Annotated[list[Name] | None, Secret(), UpFront()] = Field(
        None,
        max_length=20,
        description="Apprise addresses or webhooks. They replace the earlier ones",
    )
    stop: bool | None = Field(None, description="Stop watching these dashboards, or all")


@tool(Text("Watch dashboards"), risk=Risk.CHANGE, role=Role.ADMIN)
def watch_dashboards(context: Context, args: Watching) -> Plan:
    """Monitor dashboards, or stop: keep an incident for broken, empty or slow charts, stale data,
    failing reports and outages, and notify Slack, Teams, Telegram or e-mail of each.

    The user sees a plan and confirms it before anything changes.
    """
    target, named = Instance.of(args.environment), args.dashboards or []
    if args.stop:
        return settings.plan_to_stop(target, named)
    every, age = _duration(args.every), _duration(args.fresh_within)
    return settings.plan(target, named, every=every, fresh_within=age, notify=args.notify)


def _duration(text: str | None) -> timedelta | None:
    found = durations.parse(text) if text else None
    if text and not (found and timedelta(seconds=1) <= found <= LONGEST):
        raise InvalidInput(
            Text("“{text}” is not a duration of up to a year. Write it like 30m or 26h.", text=text)
        )
    return found


class Listing(Arguments):
    environment: EnvironmentName | None = None
    status: Literal["open", "resolved"] | None = Field(
        None, description="By default both, the open ones first"
    )
    fresh: bool | None = Field(None, description="Look now, which runs the watched charts. Slow")


@tool(Text("List incidents"), is_long=True, is_private=True)
def list_incidents(context: Context, args: Listing) -> Result:
    """List the incidents that the watch has found: what is broken or stale, since when, on which
    dashboards, what changed just before, and the fix."""
    places = [environments.get(args.environment)] if args.environment else environments.everything()
    readable = [each for each in places if incidents.may_read(context.user, each)]
    notes = [n for each in readable if args.fresh for n in rounds.look_now(each, context.progress)]
    notes += [_standing(each, is_readable=each in readable) for each in places]
    by_state = {
        state: [
            incidents.row(i, each.name) for each in readable for i in incidents.of(each, [state])
        ]
        for state in IncidentState
    }
    opened, resolved = by_state[IncidentState.OPEN], by_state[IncidentState.RESOLVED]
    notes += [
        Text(
            "Seen once, and becomes an incident if the next check sees it too: {cause}",
            cause=row["cause"],
        )
        for row in by_state[IncidentState.SUSPECTED]
    ]
    rows = [row for row in opened + resolved if args.status in (None, row["status"])]
    summary = Text(
        "{open:# incident is|# incidents are} open, and {resolved:# is|# are} resolved.",
        open=len(opened),
        resolved=len(resolved),
    )
    if not any(settings.of(each.name) for each in readable):
        summary = Text(
            "Nothing is watched there, so no incident can be known. An admin can start a watch."
        )
    elif len(rows) > MOST_LISTED:
        summary = Text("{summary} Older ones are not listed.", summary=summary)
    undelivered = notices.failures() if role_of(context.user) is Role.ADMIN else []
    return Result.of(
        summary,
        Table(
            incidents=rows[:MOST_LISTED], **({"undelivered": undelivered} if undelivered else {})
        ),
        Offers([fix_of(row) for row in opened if row["fix"] and args.status != "resolved"]),
        Notes(notes),
        is_trouble=bool(opened),
    )


def fix_of(incident: Json) -> Json:
    """Return the offer of an incident's fix."""
    step = incident["fix"]
    titles = {
        "replace_references": Text(
            "Replace {old} with {new}", old=step["args"].get("old"), new=step["args"].get("new")
        ),
        "undo_change": Text("Undo that change"),
        "restore_version": Text("Take back that edit"),
    }
    return offer(titles[step["tool"]], step["tool"], **step["args"])


def _standing(environment: Environment, *, is_readable: bool) -> Text:
    about = {"name": environment.name}
    if settings.of(environment.name) is None:
        return Text("{name} is not watched.", **about)
    if not is_readable:
        return Text(
            "{name} is watched under somebody's own sign-in, so only they see its incidents.",
            **about,
        )
    if at := rounds.last_look(environment):
        return Text("{name} was last checked on {time:time}.", time=at, **about)
    return Text("{name} has not been checked yet.", **about)
