"""Who made an edit, and when, as far as Superset lets that be known.

Its "last modified by" is no proof: several edits leave it alone, and a mere visit can move it.
"""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import cached_property

from db.columns import Json
from db.models import ChangeState
from ops.changes import ledger
from ops.changes.payload import EXECUTOR
from ops.kinds.fields import full_name, moment
from ops.live import Instance
from ops.mirror.versions import Origin
from ops.objects import Asset
from ops.objects.assets import digest
from ops.superset.activity import (
    ACCESS_CHANGES,
    DELETIONS,
    EDITS,
    REFRESHES,
    UNSIGNED,
    WRITES,
    Call,
)

NEVER = datetime.min.replace(tzinfo=UTC)
SKEW = timedelta(minutes=2)
"""Between our clock and Superset's."""


def last_save(changed_on: str | None, asset: Asset | None, cached_colours: Json) -> Json:
    """`visits` changes with what Superset stores when somebody only looks."""
    traces = (asset and asset.content.get("query_context")) or cached_colours
    return {"changed_on": changed_on, "visits": digest(traces) if traces else None}


def is_saved(row: Json, old: Json) -> bool:
    """Since the reading whose `last_save` is `old`."""
    return (moment(row["changed_on_utc"]) or NEVER) > (moment(old.get("changed_on")) or NEVER)


class Authors:
    """For edits between `earliest` and `until`. Each has its own time `after` which it was made."""

    def __init__(self, instance: Instance, earliest: datetime, until: datetime) -> None:
        self._superset = instance.superset
        self._people = instance.people
        self._earliest = earliest
        self._until = until

    def of_first_sight(self, row: Json, save: Json) -> Origin:
        saver, _ = _saver_and_time(row, {}, save)
        at = min(moment(row["changed_on_utc"]) or self._until, self._until)
        return Origin(at, author=full_name(saver) if saver else None, is_first_sight=True)

    def of_edit(self, kind: str, row: Json, after: datetime, old: Json, new: Json) -> Origin:
        """`old` and `new` are the `last_save` of both readings."""
        if not is_saved(row, old):
            may_be_saved = kind == "dataset" and not self._superset.release.dates_column_edits
            return self._logged(kind, row["id"], after, EDITS if may_be_saved else REFRESHES)
        saver, saved_at = _saver_and_time(row, old, new)
        if saver and saver.get("id") == self._superset.user_id() and self._have_we_saved:
            saver = None
        if saver and self._has_another_followed(kind, row["id"], saver, saved_at or after):
            return Origin(self._until, after)
        author = full_name(saver) if saver else self._logged(kind, row["id"], after, EDITS).author
        # A Superset that does not run on UTC calls its local time that.
        if saved_at and after - SKEW <= saved_at <= self._until + SKEW:
            # MySQL keeps whole seconds, and a version must not seem older than it is.
            latest = saved_at + timedelta(seconds=not saved_at.microsecond)
            return Origin(min(latest, self._until), author=author)
        return Origin(self._until, after, author)

    def of_access(self, kind: str, row: Json, after: datetime, old: Json, new: Json) -> Origin:
        """Of new owners, roles or tags, which only a chart's own editor leaves its name on."""
        saved = self.of_edit(kind, row, after, old, new) if kind == "chart" else None
        if saved and saved.author:
            return saved
        return self._logged(kind, row["id"], after, ACCESS_CHANGES)

    def of_deletion(self, kind: str, number: int) -> Origin:
        return self._logged(kind, number, self._earliest, DELETIONS)

    def _has_another_followed(self, kind: str, number: int, saver: Json, at: datetime) -> bool:
        """With an edit that leaves no name, such as a new tag."""
        later = [call for call in self._calls[kind, number] if at < call.at <= self._until]
        return any(c.user_id != saver.get("id") and c.action.endswith(UNSIGNED) for c in later)

    def _logged(self, kind: str, number: int, after: datetime, verbs: tuple[str, ...]) -> Origin:
        """Refused calls are logged too, so of several people none is named."""
        calls = [c for c in self._calls[kind, number] if c.at > after and c.action.endswith(verbs)]
        if len({call.user_id for call in calls}) != 1:
            return Origin(self._until, after)
        at = min(max(call.at for call in calls), self._until)
        return Origin(at, author=self._people.name_of(calls[0].user_id))

    @cached_property
    def _have_we_saved(self) -> bool:
        """A banner, or a change that was rolled back, leaves our name on what it did not edit."""
        changes = ledger.written_since(self._superset.name, self._earliest)
        return any(c.executor != EXECUTOR or c.state is not ChangeState.APPLIED for c in changes)

    @cached_property
    def _calls(self) -> defaultdict[tuple[str, int], list[Call]]:
        return self._superset.activity.calls(WRITES, self._earliest)


def _saver_and_time(row: Json, old: Json, new: Json) -> tuple[Json | None, datetime | None]:
    """Who and when. Only a chart's row keeps them apart from those of a later visit."""
    is_visited = new["visits"] != old.get("visits")
    changed_on, saved_at = moment(row["changed_on_utc"]), moment(row.get("last_saved_at"))
    if (saved_at or NEVER) > (moment(old.get("changed_on")) or NEVER):
        return row["last_saved_by"] or None, saved_at if is_visited else changed_on
    return (None, None) if is_visited else (row["changed_by"] or None, changed_on)
