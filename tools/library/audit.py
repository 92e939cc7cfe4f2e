"""Reading the audit log."""

from pydantic import Field

from access import audit_search
from access.readers import Topic
from core.names import fold
from core.text import Text
from ops import environments
from ops.changes import change_search
from ops.plan import Result
from ops.results import Notes, Table
from tools.spec import Arguments, Context, EnvironmentName, tool


class Search(Arguments):
    query: str | None = Field(
        None, description="Words in an action, a title or the name of an object"
    )
    user: str | None = None
    environment: EnvironmentName | None = None
    since: str | None = Field(None, description="An ISO date or time, or an age such as 7d or 12h")
    limit: int = Field(200, ge=1, le=10_000)


@tool(Text("Search the audit log"), about=Topic.AUDIT, searches_knowledge=True)
def search_audit_log(context: Context, args: Search) -> Result:
    """Find who used Dashwarden itself to request or approve a change. Newest first: each change
    with its objects, and then all calls, decisions and sign-ins."""
    wanted = audit_search.Filter(
        words=args.query or "",
        user=args.user,
        environment=_recorded_as(args.environment) if args.environment else None,
        since=audit_search.read_since(args.since) if args.since else None,
    )
    entries, total = audit_search.find(context.user, wanted, limit=args.limit)
    changes = change_search.find(context.user, wanted)
    summary = Text(
        "Found {changes:# change|# changes} and {count:# audit entry|# audit entries}.",
        changes=len(changes),
        count=total,
    )
    if max(total, len(changes)) > args.limit:
        summary = Text("{summary} Older ones are not listed.", summary=summary)
    tables = Table(
        changes=list(map(change_search.in_short, changes[: args.limit])),
        entries=list(map(audit_search.row, entries)),
    )
    return Result.of(summary, tables, *Notes.if_any(audit_search.how_read(args.since)))


def _recorded_as(name: str) -> str:
    """Return the environment's name as it is spelt in the records, which outlive it."""
    if present := environments.find(name):
        return present.name
    recorded = {fold(each): each for each in audit_search.environments()}
    return recorded.get(fold(name)) or environments.get(name).name
