"""Reading the events that browsers send to Superset's log."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Any, NamedTuple
from urllib.parse import parse_qs

from db.columns import Json
from ops.kinds.fields import moment, parsed
from ops.superset.http.client import Superset

VIEW, LOAD = "mount_dashboard", "load_chart"
"""No API client sends these, so our own reads are not among them."""

COLUMNS = ["dttm", "json", "user_id", "dashboard_id", "slice_id", "referrer"]
PAGE = 100
BEGINNING = datetime(2000, 1, 1, tzinfo=UTC)


class Extent(NamedTuple):
    is_on: bool
    first: datetime
    last: datetime
    rows: int


class Event(NamedTuple):
    id: int
    at: datetime
    row: Json
    details: Json

    @property
    def is_by_a_person(self) -> bool:
        """Reports and thumbnails are screenshots that a browser takes in this mode."""
        query = (self.row["referrer"] or "").partition("?")[2]
        return parse_qs(query).get("standalone") != ["3"]

    def subject(self, kind: str) -> object:
        """Return the id of its dashboard or chart. An older Superset leaves the column empty."""
        column, details = "slice_id" if kind == "chart" else "dashboard_id", self.details
        source = details.get("source_id") if details.get("source") == kind else None
        return self.row[column] or source or details.get(column)


class BrowserEvents:
    def __init__(self, client: Superset) -> None:
        self._client = client

    def count(self) -> int:
        return self._client.count("log")

    def extent(self) -> Extent:
        """Read from when to when the log goes, and whether it is on.

        While the log is on, reading it adds a row to it.
        """
        oldest, newest = (self._one(order_direction=way) for way in ("asc", "desc"))
        times = [_time(row) for row in oldest["result"] + newest["result"]] or [BEGINNING]
        return Extent(newest["count"] != oldest["count"], times[0], times[-1], newest["count"])

    def start_of_last(self, event: str, most: int) -> datetime | None:
        """Return the time after which there are that many, or None if there are no more in all."""
        found = self._one(order_direction="desc", filters=_filters(event), page=most)["result"]
        return _time(found[0]) if found else None

    def pages(self, event: str, after: datetime) -> Iterator[tuple[list[Event], int]]:
        """Yield them oldest first, with how many are left. The log cannot be ordered by id."""
        while True:
            page = self._client.page(
                "log",
                columns=COLUMNS,
                filters=_filters(event, gt=after),
                order_column="dttm",
                order_direction="asc",
                page_size=PAGE,
            )
            events = _events(page)
            if len(events) >= page["count"] or not events:
                yield events, 0
                return
            # Rows of the same moment may go on beyond the page, so they are left to the next one.
            last = events[-1].at
            events = [each for each in events if each.at < last] or self._all_at(event, last)
            yield events, page["count"] - len(events)
            after = events[-1].at

    def _all_at(self, event: str, at: datetime) -> list[Event]:
        tick = timedelta(microseconds=1)
        filters = _filters(event, gt=at - tick, lt=at + tick)
        found: dict[int, Event] = {}
        for number in count():
            page = self._client.page(
                "log", columns=COLUMNS, filters=filters, page=number, page_size=PAGE
            )
            found |= {each.id: each for each in _events(page)}
            if len(page["result"]) < PAGE:
                break
        return list(found.values())

    def _one(self, **query: Any) -> Json:
        return self._client.page("log", columns=["dttm"], order_column="dttm", page_size=1, **query)


def _events(page: Json) -> list[Event]:
    rows = zip(page["ids"], page["result"], strict=True)
    return [Event(number, _time(row), row, parsed(row["json"])) for number, row in rows]


def _filters(event: str, **bounds: datetime) -> list[Json]:
    return [
        *(
            {"col": "dttm", "opr": k, "value": f"{at:%Y-%m-%dT%H:%M:%S.%f}"}
            for k, at in bounds.items()
        ),
        {"col": "action", "opr": "eq", "value": "log"},
        {"col": "json", "opr": "ct", "value": event},
    ]


def _time(row: Json) -> datetime:
    found = moment(row["dttm"])
    assert found is not None
    return found
