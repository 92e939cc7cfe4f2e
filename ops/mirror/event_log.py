"""Who called what, from Superset's event log, if it keeps one and we may read it."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from db.columns import Json
from ops.kinds import ASSETS
from ops.kinds.fields import moment, parsed
from ops.superset import Rejected, Superset, UnexpectedReply

TAGGINGS = ("TagRestApi.add_objects", "TagRestApi.delete_object")


class Call(NamedTuple):
    action: str
    at: datetime
    user_id: int | None


def calls(
    superset: Superset, actions: Sequence[str], after: datetime
) -> defaultdict[tuple[str, int], list[Call]]:
    """By the kind and the id of what they were about. Refused calls are among them."""
    filters: list[Json] = [
        {"col": "dttm", "opr": "gt", "value": f"{after.astimezone(UTC):%Y-%m-%dT%H:%M:%S.%f}"},
        {"col": "action", "opr": "in", "value": list(actions)},
    ]
    columns = ["action", "dttm", "json", "user_id"]
    try:
        rows = superset.list("log", columns=columns, filters=filters)
    except (Rejected, UnexpectedReply):  # A busy log may never hold still for its pages.
        rows = []
    found = defaultdict(list)
    for row in rows:
        if row["action"] in actions and (at := moment(row["dttm"])):
            for key in _objects(row):
                found[key].append(Call(row["action"], at, row["user_id"]))
    return found


def _objects(row: Json) -> list[tuple[str, int]]:
    details = parsed(row["json"])
    kind = row["action"].partition("RestApi")[0].lower()
    ids = details.get("rison") or [details.get("pk")]
    if row["action"] in TAGGINGS:
        by_type = {str(spec.tag_type): name for name, spec in ASSETS.items()}
        kind, ids = by_type.get(str(details.get("object_type")), kind), [details.get("object_id")]
    return [(kind, int(number)) for number in ids if str(number).isdecimal()]
