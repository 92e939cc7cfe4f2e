"""Every dashboard in every environment. One that cannot be read does not hinder the rest."""

from contextlib import ExitStack
from datetime import datetime
from itertools import combinations
from typing import Literal, NamedTuple

from core import parallel, steps
from core.clock import now
from core.errors import DashwardenError
from core.names import fold
from core.text import Text
from ops import environments, mirror
from ops.objects import Kind
from ops.promotion.comparison import Comparison
from ops.promotion.sides import Side
from ops.superset import Unreachable

Standing = Literal["reference", "same", "differs", "missing", "unread", "unreachable"]


class DriftRow(NamedTuple):
    uuid: str
    title: str
    standings: dict[str, Standing]
    """By environment. The first that has the dashboard is the reference for the others."""
    other_titles: dict[str, str]
    """By environment, where it is called something else."""


class DriftTable(NamedTuple):
    environments: list[str]
    rows: list[DriftRow]
    failures: dict[str, Text]
    """Why an environment could not be read."""
    as_of: dict[str, datetime]
    """For those that are away, and are shown as they were last known."""
    at: datetime


def table(progress: steps.Progress = steps.unwatched) -> DriftTable:
    names = environments.names()
    shares = dict(zip(names, steps.shares(progress, len(names)), strict=True))
    failures: dict[str, Text] = {}

    def side_of(name: str) -> Side | None:
        try:
            view = opened.enter_context(mirror.looking(name, shares[name]))
            view.refresh()
        except DashwardenError as error:
            failures[name] = error.text
            last = mirror.last_known(name) if isinstance(error, Unreachable) else None
            return Side(last) if last else None
        return Side(view)

    with ExitStack() as opened:
        sides = list(filter(None, parallel.each(side_of, names)))
        progress(1, 1)  # Or else a stop would pass for a failure of each environment.
        found = rows(names, sides, "dashboard")
    as_of = {side.name: side.view.at for side in sides if side.name in failures}
    return DriftTable(names, found, failures, as_of, now())


def rows(names: list[str], sides: list[Side], kind: Kind) -> list[DriftRow]:
    """By title. One also differs if something that it needs does."""
    found: dict[str, DriftRow] = {}
    for side in sides:
        for own, row in side.view.inventory.by_key(kind).items():
            if (uuid := side.shared(own)) not in found:
                standings: dict[str, Standing] = dict.fromkeys(names, "unreachable")
                standings |= {each.name: "missing" for each in sides}
                found[uuid] = DriftRow(uuid, row["name"], standings | {side.name: "reference"}, {})
            elif row["name"] != found[uuid].title:
                found[uuid].other_titles[side.name] = row["name"]
    for reference, other in combinations(sides, 2):
        pair = Comparison(reference, other, with_loose_parts=kind != "dashboard")
        differs, unread = map(pair.users_of, (pair.differing.keys(), pair.unread))
        for uuid in found.keys() & other.held.keys():
            if found[uuid].standings[reference.name] == "reference":
                found[uuid].standings[other.name] = (
                    "differs" if uuid in differs else "unread" if uuid in unread else "same"
                )
    return sorted(found.values(), key=lambda row: (fold(row.title), row.uuid))
