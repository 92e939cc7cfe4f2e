"""What has happened in Superset, as far as its logs and lists tell."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from db.columns import Json
from ops.kinds import ASSETS, Kind
from ops.kinds.fields import moment, parsed
from ops.superset.browser_events import BrowserEvents
from ops.superset.errors import Rejected, UnexpectedReply
from ops.superset.http.client import Superset
from ops.superset.resources import TAG_TYPES

DELETIONS = (".delete", ".bulk_delete")
EDITS = (".put", ".post", ".put_filters", ".put_chart_customizations", ".refresh")
TAGGINGS = ("TagRestApi.add_objects", "TagRestApi.delete_object")
"""An action in the log ends in one of these."""

REFRESHES, ACCESS_CHANGES = (".refresh",), (".put", *TAGGINGS)
UNSIGNED = (*REFRESHES, *TAGGINGS)
"""These leave nobody's name on what they change."""

WRITES = [*(f"{k.title()}RestApi{verb}" for k in ASSETS for verb in DELETIONS + EDITS), *TAGGINGS]

RECOLOURINGS = ["DashboardRestApi.put_colors"]
"""This sets a dashboard's colours without moving its time of change."""

WORKING = "Working"
"""The state of a report's run that has not ended."""

MOST_LOG_PAGES = 15
"""Of a report's log. They hold a day of turns at one a minute."""

CREATED = "created_on_delta_humanized"
"""All that Superset tells of when a dashboard was made, such as "3 months ago"."""

DAYS = {"day": 1.0, "month": 30.5, "year": 365.0}
AMOUNT = re.compile(rf"\b(\d+|a) ({'|'.join(DAYS)})")


class Call(NamedTuple):
    action: str
    at: datetime
    user_id: int | None


class Activity:
    def __init__(self, client: Superset) -> None:
        self._client = client
        self.browser_events = BrowserEvents(client)

    def calls(
        self, actions: Sequence[str], after: datetime
    ) -> defaultdict[tuple[str, int], list[Call]]:
        """Return the event log's calls by the kind and the id of what they were about.

        Refused calls are among them. There are none if the log is off, or closed to the account.
        """
        filters: list[Json] = [
            {"col": "dttm", "opr": "gt", "value": f"{after.astimezone(UTC):%Y-%m-%dT%H:%M:%S.%f}"},
            {"col": "action", "opr": "in", "value": list(actions)},
        ]
        columns = ["action", "dttm", "json", "user_id"]
        try:
            rows = self._client.list("log", columns=columns, filters=filters)
        except (Rejected, UnexpectedReply):  # A busy log may never hold still for its pages.
            rows = []
        found = defaultdict(list)
        for row in rows:
            if row["action"] in actions and (at := moment(row["dttm"])):
                for key in _objects(row):
                    found[key].append(Call(row["action"], at, row["user_id"]))
        return found

    def last_edited_by_us(self, kind: Kind) -> set[int]:
        filters = [{"col": "changed_by", "opr": "rel_o_m", "value": self._client.user_id()}]
        return {row["id"] for row in self._client.list(kind, columns=["id"], filters=filters)}

    def least_ages(self) -> dict[int, timedelta]:
        """Return how old each dashboard is at the least."""
        rows = self._client.list("dashboard", columns=["id", CREATED])
        return {row["id"]: least_age(row[CREATED] or "") for row in rows}

    def report_log(self, report: int) -> list[Json]:
        """Return a report's latest entries, newest first. Those of one run share their start.

        Skipped turns can fill pages, so it reads on to a run that has ended.
        """
        order = {"order_column": "start_dttm", "order_direction": "desc", "page_size": 100}
        entries: list[Json] = []
        for number in range(MOST_LOG_PAGES):
            page = self._client.page(f"report/{report}/log", page=number, **order)
            entries += page["result"]
            if len(entries) >= page["count"] or any(e["state"] != WORKING for e in entries):
                break
        return sorted(entries, key=lambda e: (e["start_dttm"] or "", e["id"]), reverse=True)


def least_age(words: str) -> timedelta:
    """Return the youngest that the words can mean, as months and years may be rounded up."""
    parts = [(1 if n == "a" else int(n), DAYS[unit]) for n, unit in AMOUNT.findall(words)]
    rounding = parts[-1][1] // 2 if parts else 0
    return timedelta(sum(count * days for count, days in parts) - rounding)


def _objects(row: Json) -> list[tuple[str, int]]:
    details = parsed(row["json"])
    kind = row["action"].partition("RestApi")[0].lower()
    ids = details.get("rison") or [details.get("pk")]
    if row["action"] in TAGGINGS:
        by_type = {str(number): name for name, number in TAG_TYPES.items()}
        kind, ids = by_type.get(str(details.get("object_type")), kind), [details.get("object_id")]
    return [(kind, int(number)) for number in ids if str(number).isdecimal()]
