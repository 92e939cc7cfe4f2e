"""Reading and writing dashboards' layouts as Superset stores them, banners and all."""

import json
from collections.abc import Iterable

from core import parallel
from db.columns import Json
from ops.kinds.fields import parsed
from ops.live import Instance, journal


def read(target: Instance, uuids: Iterable[str]) -> dict[str, Json]:
    """By UUID, for those of the dashboards that exist."""
    paths = {uuid: _path(target, uuid) for uuid in uuids if target.has("dashboard", uuid)}
    answers = parallel.each(target.superset.get, paths.values())
    return {
        uuid: parsed(answer["result"]["position_json"])
        for uuid, answer in zip(paths, answers, strict=True)
    }


def write(target: Instance, uuid: str, position: Json) -> None:
    """Sends the layout alone, since Superset resets whatever a `json_metadata` leaves out."""
    path, body = _path(target, uuid), {"position_json": json.dumps(position) if position else None}
    journal.send(target, lambda: target.superset.put(path, json=body), "dashboard", uuid)


def _path(target: Instance, uuid: str) -> str:
    return f"dashboard/{target.inventory.by_key('dashboard')[uuid]['id']}"
