"""Datasets of an export that would share a table's place on the target, which holds only one."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from core.names import some
from core.text import Text
from ops.live.warehouse import Place
from ops.objects import Asset, State


def settled(
    state: State, paths: Mapping[str, str], with_catalogs: Collection[str]
) -> tuple[State, list[Text], list[Text]]:
    """Without the twins that nothing uses. Also returns warnings and blockers."""
    places: defaultdict[Place, list[Asset]] = defaultdict(list)
    for dataset in state.all("dataset"):
        place = Place.of(dataset)
        places[place if place.database in with_catalogs else place._replace(catalog=None)].append(
            dataset
        )
    needed = {uuid for asset in state.all() for uuid in asset.dependencies}
    idle, clashing = [], []
    for twins in places.values():
        kept = [each for each in twins if each.uuid in needed] or twins[:1]
        idle += [each.uuid for each in twins if each not in kept]
        clashing += [each.uuid for each in kept if len(kept) > 1]
    warning = Text(
        "Left out, because nothing uses them and another dataset has their table: {files}.",
        files=some((paths[uuid] for uuid in idle), 4),
    )
    blocker = Text(
        "Superset holds one dataset for each table, and charts use several on the same: {files}. "
        "Map their databases to different connections, or import fewer dashboards.",
        files=some((paths[uuid] for uuid in clashing), 4),
    )
    rest = state.only(state.assets.keys() - set(idle))
    return rest, [warning] if idle else [], [blocker] if clashing else []
