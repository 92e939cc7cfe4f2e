"""Reading the audit log."""

from pydantic import Field

from access import audit_search
from core.text import Text
from db.models import Role
from ops.plan import Result
from ops.results import Table
from tools.spec import Arguments, Context, tool


class Search(Arguments):
    query: str | None = Field(None, description="Words in the action, environment or details")
    user: str | None = None
    since: str | None = Field(None, description="An ISO date or time, or an age such as 7d or 12h")
    limit: int = Field(200, ge=1, le=10_000)


@tool(Text("Search the audit log"), role=Role.OPERATOR, searches_knowledge=True)
def search_audit_log(context: Context, args: Search) -> Result:
    """Find who did what in Dashwarden, newest first: calls, approvals, changes and sign-ins."""
    wanted = audit_search.Filter(
        words=args.query or "",
        user=args.user,
        since=audit_search.read_since(args.since) if args.since else None,
    )
    entries, total = audit_search.find(context.user, wanted, limit=args.limit)
    summary = Text("Audit entries found: {count}.", count=total)
    if total > len(entries):
        summary = Text("{summary} Older ones are not listed.", summary=summary)
    return Result.of(summary, Table(entries=list(map(audit_search.row, entries))))
