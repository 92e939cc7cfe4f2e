"""The state of each alert and report, and how to mend it."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from access.readers import Restricted, Topic
from core import cron, parallel, steps
from core.clock import now
from core.errors import InvalidInput
from core.names import fold, nonzero
from core.text import Text, verbatim
from db.columns import Json
from ops.checks import ChartStatus, charts, check_charts
from ops.kinds import reports
from ops.kinds.fields import full_name, moment, without
from ops.live import Instance, entries
from ops.live.edits import goes_unfiltered
from ops.numbers import quoted_rules
from ops.permissions import reading, runners
from ops.permissions.rights import Rights
from ops.results import Notes, Offers, Result, Table, Tally, offer
from ops.superset.activity import WORKING
from ops.superset.secrets import without_secrets

GRACE = timedelta(minutes=15)
"""For Superset's scheduler and its queue."""
MOST_OFFERS = 8
ADDRESSEE = re.compile(r"@|#[a-z]|channel|webhook|recipient", re.IGNORECASE)


class Status(StrEnum):
    """From worst to best."""

    FAILING = "failing"
    STUCK = "stuck"
    AT_RISK = "at_risk"
    PAUSED = "paused"
    OK = "ok"


TROUBLE = (Status.FAILING, Status.STUCK, Status.AT_RISK)


class Finding(NamedTuple):
    status: Status
    message: Text
    mend: Json | None = None


def check(
    target: Instance, progress: steps.Progress = steps.unwatched, *, runs_charts: bool = True
) -> Result:
    """Raises Closed if Superset has no reports, or the account may not see them."""
    rows = list(target.required_rows("report").values())
    tried = [row for row in rows if row["active"] and runs_charts]
    broken = _broken(target, tried, progress)
    unfiltered = {
        row["id"]
        for row in tried
        if row["dashboard_id"]
        and goes_unfiltered(
            row, reports.subject_of(row, target.inventory.key_of)["dashboard"], target
        )
    }
    examiner = _Examiner(
        target, broken, unfiltered, reading.rights_if_open(target) if rows and runs_charts else None
    )
    found = sorted(
        zip(rows, parallel.each(examiner.findings, rows), strict=True),
        key=lambda each: (list(Status).index(each[1][0].status), each[0]["name"]),
    )
    table = [
        {
            "name": row["name"],
            "url": target.superset.link("report", row["id"]),
            "id": row["id"],
            "type": row["type"],
            "status": findings[0].status.value,
            "message": _joined([each.message for each in findings]),
            "owners": entries.owners(row),
            "last_run": moment(row["last_eval_dttm"]),
        }
        for row, findings in found
    ]
    counts = Counter(findings[0].status for _, findings in found)
    tally = {status.value: counts[status] for status in Status}
    others = nonzero(
        Text("{count:#} stuck", count=counts[Status.STUCK]),
        Text("{count:#} at risk", count=counts[Status.AT_RISK]),
        Text("{count:#} paused", count=counts[Status.PAUSED]),
        Text("{count:#} working", count=counts[Status.OK]),
    )
    summary = Text(
        "{name} has {total:# alert or report|# alerts and reports}: {counts}.",
        name=target.name,
        total=len(rows),
        counts=[Text("{count:#} failing", count=counts[Status.FAILING]), *others],
    )
    if not rows:
        summary = Text("{name} has no alerts or reports.", name=target.name)
    elif not runs_charts:
        summary = Text("{summary} What they send was not tried.", summary=summary)
    mends = [each.mend for _, findings in found for each in findings if each.mend]
    offers = [mend for at, mend in enumerate(mends) if mend not in mends[:at]][:MOST_OFFERS]
    is_partial = not target.people.account_is_admin and runs_charts
    notes = [Text("The account is not an admin, so it may see only some of them.")] * is_partial
    if rows and runs_charts and target.superset.known_release.has_subjects:
        notes.append(
            Text("On Superset 7, whether a report's editor can open what it sends is not checked.")
        )
    return Result.of(
        summary,
        Tally(tally),
        Table(reports=table),
        Offers(offers),
        *Notes.if_any(notes),
        is_trouble=any(counts[status] for status in TROUBLE),
    )


def missed_run(row: Json) -> datetime | None:
    """The first time at which it should have run and did not. An edit may have ended a pause."""
    created, changed, ran = (
        moment(row[key]) for key in ("created_on", "changed_on", "last_eval_dttm")
    )
    assert created is not None
    edited = changed if changed and changed - created > timedelta(seconds=1) else None
    since = max(filter(None, [ran or created, edited]))
    due = cron.next_after(since, row["crontab"], row["timezone"])
    return due.astimezone(UTC) if due < now() - GRACE else None


def _working_since(runs: list[Json]) -> datetime | None:
    """Return when the first of the runs began that have not ended.

    Each turn that Superset skips meanwhile is logged as working too, and moves `last_eval_dttm`.
    """
    unended = list(takewhile(lambda each: each["state"] == WORKING, runs))
    return moment(unended[-1]["start_dttm"]) if unended else None


class _Examiner:
    def __init__(
        self,
        target: Instance,
        broken: dict[tuple[str, int], Text],
        unfiltered: set[int],
        rights: Rights | None,
    ) -> None:
        self._unfiltered, self._rights = unfiltered, rights
        self._target, self._broken = target, broken
        self._deactivated = target.people.deactivated if target.rows("report") else set()

    def findings(self, row: Json) -> list[Finding]:
        """The worst first, and never none."""
        if not row["active"]:
            return [Finding(Status.PAUSED, Text("It is switched off."))]
        found = [
            *self._of_runs(row),
            *self._of_owners(row),
            *self._of_runner(row),
            *self._of_content(row),
        ]
        if row["last_state"] == WORKING:
            fine = Text("It is running now.")
        elif row["last_eval_dttm"]:
            fine = Text("Its last run went well.")
        else:
            fine = Text("It has not run yet.")
        return found or [Finding(Status.OK, fine)]

    def _of_runs(self, row: Json) -> Iterator[Finding]:
        ran = moment(row["last_eval_dttm"])
        is_in_doubt = row["last_state"] in ("Error", WORKING)
        runs = self._target.superset.activity.report_log(row["id"]) if is_in_doubt else []
        # A run that is under way says nothing yet, so the one before it is judged.
        ended = next((each["state"] for each in runs if each["state"] != WORKING), None)
        if "Error" in (row["last_state"], ended):
            yield Finding(Status.FAILING, self._last_error(row, runs), self._pause(row))
        if row["last_state"] == WORKING and ran:
            limit = (self._target.record("report", row) or {}).get("working_timeout") or 3600
            if (began := _working_since(runs) or ran) < now() - timedelta(seconds=limit):
                message = Text("It has been running since {time:time}.", time=began)
                title = Text("Pause “{name}”, which resets it", name=row["name"])
                yield Finding(Status.STUCK, message, self._pause(row, title))
            return
        try:
            if due := missed_run(row):
                message = Text(
                    "It is overdue since {time:time}. Check that Superset's Celery beat and "
                    "workers run.",
                    time=due,
                )
                yield Finding(Status.STUCK, message)
        except InvalidInput as error:
            message = Text("Whether it is overdue is not known. {cause}", cause=error.text)
            yield Finding(Status.AT_RISK, message)

    def _last_error(self, row: Json, runs: list[Json]) -> Text:
        """Superset logs its mail to the owners as an error too, after the real one."""
        errors = (each["error_message"] for each in runs if each["state"] == "Error")
        told = (text for text in errors if text and text != "Notification sent with error")
        if (message := next(told, None)) is None:
            return Text("Its last run failed, and Superset no longer has the message.")
        cause = verbatim(without_secrets(message))
        if quoted_rules.may_filter_anybody(self._target.superset, self._datasets_of(row)):
            cause = quoted_rules.restricted(cause)
        if self._may_name_recipient(row, message):
            instead = Text(
                "Superset's message may name a recipient, so only operators can read it."
            )
            cause = Restricted(Topic.RECIPIENTS, cause, instead=instead)
        return Text("Its last run failed: {cause}", cause=cause)

    def _datasets_of(self, row: Json) -> set[int]:
        """Return the ids of the datasets whose charts it sends."""
        return {
            chart["datasource_id"]
            for chart in self._target.inventory.by_id("chart").values()
            if chart["id"] == row["chart_id"]
            or any(board["id"] == row["dashboard_id"] for board in chart["dashboards"])
        }

    def _may_name_recipient(self, row: Json, message: str) -> bool:
        """Tell by its present recipients, and for former ones by the look of an address."""
        recipients = (self._target.record("report", row) or {}).get("recipients", [])
        targets = [
            target
            for each in recipients
            for listed in without(each, "type").values()
            for target in re.findall(r"[^\s,;#]+", str(listed or ""))
        ]
        return bool(ADDRESSEE.search(message)) or any(fold(t) in fold(message) for t in targets)

    def _of_owners(self, row: Json) -> Iterator[Finding]:
        if not row["owners"]:
            title = Text("Give “{name}” an owner…", name=row["name"])
            mend = self._offer(title, "transfer_ownership", reports=[self._handle(row)])
            yield Finding(Status.AT_RISK, Text("It has no owner, so it cannot run."), mend)
        for owner in (each for each in row["owners"] if each["id"] in self._deactivated):
            name = full_name(owner)
            number = str(owner["id"])
            handle = Restricted(Topic.PEOPLE, owner.get("email") or number, instead=number)
            title = Text("Hand over what {user} owns…", user=name)
            message = Text("Its owner {user} is deactivated, and cannot run it.", user=name)
            yield Finding(
                Status.AT_RISK, message, self._offer(title, "transfer_ownership", from_user=handle)
            )

    def _of_runner(self, row: Json) -> Iterator[Finding]:
        users = reports.runners({each["id"]: full_name(each) for each in row["owners"]}, row)
        sent = reports.subject_of(row, self._target.inventory.key_of)
        if self._rights and (cause := runners.obstacle(self._rights, users, self._target, **sent)):
            title = Text("Give “{name}” an owner…", name=row["name"])
            mend = self._offer(title, "transfer_ownership", reports=[self._handle(row)])
            yield Finding(Status.AT_RISK, cause, mend)

    def _of_content(self, row: Json) -> Iterator[Finding]:
        if row["id"] in self._unfiltered:
            message = Text(
                "It goes out unfiltered, as a filter that it sets is gone or on another column. "
                "Set the filter again in Superset."
            )
            yield Finding(Status.AT_RISK, message, self._pause(row))
        for kind in ("dashboard", "chart"):
            if cause := self._broken.get((kind, row[f"{kind}_id"])):
                its = self._target.inventory.by_id(kind)[row[f"{kind}_id"]]
                boards = [its] if kind == "dashboard" else its["dashboards"][:1]
                title = Text("Find out why “{name}” is broken", name=its["name"])
                mend = (
                    self._offer(title, "check_dashboard", dashboards=[str(boards[0]["id"])])
                    if boards
                    else self._offer(title, "get_asset", kind="chart", name=its["uuid"])
                )
                yield Finding(Status.AT_RISK, cause, mend)

    def _pause(self, row: Json, title: Text | None = None) -> Json:
        title = title or Text("Pause “{name}”", name=row["name"])
        names = [self._handle(row)]
        return self._offer(
            title, "update_assets", kind="report", names=names, set={"active": False}
        )

    def _handle(self, row: Json) -> str:
        return self._target.inventory.resolver("report").handle(row)

    def _offer(self, title: Text, tool: str, **arguments: object) -> Json:
        return offer(title, tool, environment=self._target.name, **arguments)


def _broken(
    target: Instance, sending: list[Json], progress: steps.Progress
) -> dict[tuple[str, int], Text]:
    """Why, for each chart and dashboard that the reports send and that shows an error."""
    boards, singles = (
        sorted(
            {n for row in sending if (n := row[f"{kind}_id"]) and n in target.inventory.by_id(kind)}
        )
        for kind in ("dashboard", "chart")
    )
    checks = check_charts(target.superset, boards, progress=progress, with_gaps=True)
    found = [(("dashboard", check.dashboard_id), check) for check in checks]
    rows = [target.inventory.by_id("chart")[number] for number in singles]
    alone = parallel.each(lambda row: charts.check_chart(target.superset, row), rows)
    found += [(("chart", check.id), check) for check in alone]
    return {
        key: Text("The chart “{name}” is broken: {cause}", name=check.name, cause=check.message)
        for key, check in reversed(found)
        if check.status is ChartStatus.BROKEN
    }


def _joined(messages: list[Text]) -> Text:
    first, *rest = messages
    return Text("{first} {rest}", first=first, rest=_joined(rest)) if rest else first
