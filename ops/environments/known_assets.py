"""Assets as we left them on a server, by which it is known once its old address is gone.

Another Superset may hold the same asset, even under the same number, but not with the same time of
change. Only a copy of the metadata database that was made since has that too.
"""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from db.columns import Json
from db.models import Server
from ops.superset import Superset
from ops.superset.rest import probes

MOST = 50

Standing = Literal["untouched", "edited", "absent"]
Rows = Callable[[str], Mapping[str, Json]]
"""Gives the list of a kind, by UUID."""


class Landmark(NamedTuple):
    kind: str
    uuid: str
    id: int
    changed_on: str
    """As Superset spells it, which sorts by time. No list tells when an asset was created."""


def after_writing(server: Server, written: Mapping[str, str], rows: Rows) -> list[Json]:
    """The server's landmarks, newest first, once these UUIDs of these kinds were written."""
    kept = [each for each in _of(server) if each.uuid not in written]
    new = [
        Landmark(kind, uuid, row["id"], row["changed_on_utc"])
        for uuid, kind in written.items()
        if (row := rows(kind).get(uuid))
    ]
    newest_first = sorted(kept + new, key=lambda each: each.changed_on, reverse=True)
    return [each._asdict() for each in newest_first[:MOST]]


def standings(server: Server, superset: Superset) -> list[Standing]:
    """How each of the server's landmarks stands on this Superset, newest first."""
    landmarks = _of(server)
    rows = {
        (kind, row["id"]): row
        for kind in {each.kind for each in landmarks}
        for row in probes.times_of_change(superset, kind)
    }
    return [_standing(each, rows.get((each.kind, each.id))) for each in landmarks]


def are_proof(found: list[Standing]) -> bool:
    """One is untouched, and no newer one is absent, as it would be from an earlier copy."""
    return next((each for each in found if each != "edited"), None) == "untouched"


def are_disproof(found: list[Standing]) -> bool:
    return set(found) == {"absent"}


def _of(server: Server) -> list[Landmark]:
    return [Landmark(**stored) for stored in server.landmarks]


def _standing(landmark: Landmark, row: Json | None) -> Standing:
    # The lists of 4.1 have no UUIDs.
    if row is None or row.get("uuid", landmark.uuid) != landmark.uuid:
        return "absent"
    if row["changed_on_utc"] == landmark.changed_on:
        return "untouched"
    return "edited" if row["changed_on_utc"] > landmark.changed_on else "absent"
