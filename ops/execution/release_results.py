"""How a release ended, from how its parts did."""

from core.text import Text
from db.columns import Json
from db.models import Change, ChangeState
from ops.changes import ledger, releases
from ops.execution import late_writes, summaries
from ops.results import Facts, Links, Numbers, Result, Table

LEFT_NOTHING = (
    ChangeState.ROLLED_BACK,
    ChangeState.WITHDRAWN,
    ChangeState.STALE,
    ChangeState.EXPIRED,
)


def of(release: Change, parts: list[Change]) -> tuple[ChangeState, Result]:
    plan = ledger.plan_of(release)
    results = {part.id: Result.model_validate(part.result) for part in parts if part.result}
    if parts and all(part.state is ChangeState.APPLIED for part in parts):
        summary = summaries.of_objects(plan)
        links: dict[str, Json] = {
            link["url"]: link for each in results.values() for link in each.data.get("links", [])
        }
        numbers = [row for each in results.values() for row in each.data.get("numbers", [])]
        for part in (part for part in parts if part.environment is None):  # A commit names itself.
            summary = Text("{first} {rest}", first=summary, rest=results[part.id].summary)
        return ChangeState.APPLIED, Result.of(
            summary,
            Links([*links.values()]),
            Facts(warnings=[*plan.warnings]),
            *([Table(by_hand=[*plan.by_hand])] if plan.by_hand else []),
            *([Numbers(numbers)] if numbers else []),
        )
    cause = releases.progress_of(release).cause or Text("The change was interrupted.")
    left = [part for part in parts if part.state not in LEFT_NOTHING and ledger.snapshot_of(part)]
    if not left:
        summary = Text(
            "The release was rolled back, and nothing of it stays. Cause: {cause}", cause=cause
        )
        if any(part.watched_until for part in parts):
            summary = late_writes.caveat(summary)
        return ChangeState.ROLLED_BACK, Result(summary=summary)
    problems = [results[part.id].summary for part in left]
    summary = Text("The release failed, and part of it stays. {problem}", problem=problems[0])
    return ChangeState.FAILED, Result.of(summary, Facts(problems=[cause, *problems]))
