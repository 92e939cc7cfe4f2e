"""Between an environment's own names and those that all environments share.

In shared terms a database, a schema and a catalog go by their logical names, and a dataset that
stands in for another goes by that one's UUID. The same content then reads the same everywhere.
Names inside SQL need its dialect, and are left to `sql_names`.
"""

from collections.abc import Callable, Collection, Mapping, Sequence

from sqlalchemy import select

from db.models import DatabaseMapping, DatasetAlias
from db.session import transaction
from ops.environments import mappings, servers
from ops.objects import Asset, State


def to_shared(state: State, environment: str) -> State:
    # An alias lapses once the dataset that it stood in for is there as well.
    live = {own: other for own, other in aliases(environment).items() if other not in state.assets}
    return state.updated(in_shared_databases(state.all(), environment)).renamed(live)


def in_shared_databases(assets: Sequence[Asset], environment: str) -> list[Asset]:
    names = {asset.content["database"] for asset in assets if asset.kind == "dataset"}
    known = mappings.of_databases(environment, sorted(names))
    return [
        in_shared_database(each, known[each.content["database"]])
        if each.kind == "dataset"
        else each
        for each in assets
    ]


def in_shared_database(dataset: Asset, row: DatabaseMapping) -> Asset:
    return _moved(dataset, row, row.logical_name, mappings.logical_name)


def to_local_databases(state: State, connections: Mapping[str, DatabaseMapping]) -> State:
    """`connections` is by logical name, and has every database of the state."""
    return state.updated(
        _moved(dataset, row, row.database, mappings.local_name)
        for dataset in state.all("dataset")
        for row in [connections[dataset.content["database"]]]
    )


def connections(environment: str, names: Collection[str]) -> dict[str, DatabaseMapping]:
    """The mappings of these connections, by logical name."""
    return {row.logical_name: row for row in mappings.of_databases(environment, names).values()}


def databases(state: State) -> list[str]:
    return sorted({dataset.content["database"] for dataset in state.all("dataset")})


def aliases(environment: str) -> dict[str, str]:
    """The shared UUID of each of the environment's own datasets that stands in for another."""
    with transaction() as session:
        query = select(DatasetAlias).filter_by(server=servers.id_of(session, environment))
        return {row.local_uuid: row.canonical_uuid for row in session.scalars(query)}


def _moved(
    dataset: Asset,
    row: DatabaseMapping,
    database: str,
    rename: Callable[[mappings.Names, str], str],
) -> Asset:
    content = dataset.content | {"database": database}
    for key, names in (("schema", row.schemas), ("catalog", row.catalogs)):
        if key in content:
            content[key] = rename(names, content[key])
    return dataset.holding(content)
