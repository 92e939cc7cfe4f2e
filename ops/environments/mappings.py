"""Which database of one environment corresponds to which of another.

Connections that correspond share a logical name, and so do their schemas and catalogs. That makes
a mapping hold in both directions, and through any number of environments.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from access import audit
from access.roles import require
from core.errors import InvalidInput, NotFound
from core.text import Text
from db.models import DatabaseMapping, Role
from db.session import exclusive, transaction
from ops import environments
from ops.environments import former_names
from ops.superset import SupersetError

Names = Mapping[str, str]
"""Logical name to local name, for the names that differ."""


class Side(NamedTuple):
    environment: str
    database: str

    def __str__(self) -> str:
        return f"{self.environment}:{self.database}"


def everything() -> list[DatabaseMapping]:
    """Rows that correspond are neighbours."""
    order = (DatabaseMapping.logical_name, DatabaseMapping.environment)
    with transaction() as session:
        return list(session.scalars(select(DatabaseMapping).order_by(*order)))


def database_names(environment: str) -> list[str]:
    return sorted(environments.service_reader(environment).inventory.by_key("database"))


def of_databases(environment: str, names: Collection[str]) -> dict[str, DatabaseMapping]:
    """A mapping for each of an environment's connections, whether or not one is stored."""
    stored = everything()
    found = {row.database: row for row in stored if row.environment == environment}
    taken = {row.logical_name for row in found.values()}
    for name in sorted(set(names) - found.keys()):
        namesake = next((row for row in stored if row.database == name), None)
        found[name] = row = _copy(namesake, Side(environment, name))
        if row.logical_name in taken:  # Somebody has said that another connection plays this part.
            found[name] = row = _copy(None, Side(environment, name))
            # Logical names are in commits, so this one must outlast a renaming.
            row.logical_name = str(Side(former_names.first(environment), name))
        taken.add(row.logical_name)
    return {name: found[name] for name in names}


def unmatched(databases: Mapping[str, Collection[str]]) -> list[Side]:
    """Return those of each environment's connections to which none of another corresponds."""
    rows = [row for name, its in databases.items() for row in of_databases(name, its).values()]
    counts = Counter(row.logical_name for row in rows)
    return [_side(row) for row in rows if counts[row.logical_name] == 1]


def local_name(names: Names, logical: str) -> str:
    return names.get(logical, logical)


def logical_name(names: Names, local: str) -> str:
    return next((logical for logical, name in names.items() if name == local), local)


def map_databases(
    user: str,
    first: Side,
    second: Side,
    *,
    schemas: dict[str, str] | None = None,
    catalogs: dict[str, str] | None = None,
) -> None:
    """Make two connections correspond, in place of whatever contradicts that.

    `schemas` and `catalogs` go from the first's names to the second's. Left out, they stay as they
    were if the two already correspond.
    """
    require(user, Role.ADMIN)
    first, second = _checked(first), _checked(second)
    if first.environment == second.environment:
        raise InvalidInput(
            Text("Name databases of two different environments, such as dev:sales prod:sales.")
        )
    for names in (schemas or {}, catalogs or {}):
        if len(set(names.values())) < len(names):
            raise InvalidInput(
                Text("Two schemas or catalogs cannot map to the same one. Give each its own.")
            )
    with transaction() as session:
        exclusive(session.connection(), "audit")
        stored = list(session.scalars(select(DatabaseMapping)))
        session.expunge_all()
        rows = _rows_after_joining(stored, first, second, schemas, catalogs)
        session.execute(delete(DatabaseMapping))
        session.add_all(_copy(row, _side(row)) for row in rows)
        audit.record(
            session,
            user,
            "databases_mapped",
            first=str(first),
            second=str(second),
            schemas=schemas,
            catalogs=catalogs,
        )


def unmap(user: str, side: Side) -> None:
    """Take a connection out of its mapping. A partner that is left alone goes too."""
    require(user, Role.ADMIN)
    side = Side(environments.get(side.environment).name, side.database)
    with transaction() as session:
        row = session.get(DatabaseMapping, tuple(side))
        if row is None:
            raise NotFound(
                Text("{side} is not mapped. Settings lists the mappings.", side=str(side))
            )
        _take_out(session, row)
        audit.record(session, user, "database_unmapped", side=str(side))


def unmap_all(session: Session, environment: str) -> None:
    for row in session.scalars(select(DatabaseMapping).filter_by(environment=environment)).all():
        _take_out(session, row)


def _take_out(session: Session, row: DatabaseMapping) -> None:
    query = select(DatabaseMapping).filter_by(logical_name=row.logical_name)
    group = session.scalars(query).all()
    for member in group if len(group) <= 2 else [row]:
        session.delete(member)


def _checked(side: Side) -> Side:
    side = Side(environments.get(side.environment).name, side.database.strip())
    try:
        known = database_names(side.environment)
    except SupersetError:
        return side  # Environments may be set up before they are running.
    if side.database not in known:
        raise NotFound(
            Text(
                "{environment} has no database {name}. It has: {known}.",
                environment=side.environment,
                name=side.database,
                known=known or Text("nothing"),
            )
        )
    return side


def _rows_after_joining(
    stored: list[DatabaseMapping],
    first: Side,
    second: Side,
    schemas: Names | None,
    catalogs: Names | None,
) -> list[DatabaseMapping]:
    """All mapping rows, after giving `second` the logical name of `first`.

    Joining prod:warehouse to dev:examples gives both the logical name "examples". Connections that
    corresponded to `second` come along, unless that would put two of one environment in the group.
    """
    rows = {_side(row): row for row in stored}
    if second in rows and first not in rows:  # Logical names are in stored files, so they stay.
        return _rows_after_joining(stored, second, first, _inverse(schemas), _inverse(catalogs))
    anchor = rows.get(first) or _new_row(first, stored)
    joiner = rows.get(second) or _copy(None, second)
    known = second in rows and joiner.logical_name == anchor.logical_name
    group = [row for row in stored if row.logical_name == anchor.logical_name] or [anchor]
    followers = [row for row in stored if row.logical_name == joiner.logical_name]
    if second not in rows or {r.environment for r in group} & {r.environment for r in followers}:
        followers = [joiner]

    moved = [_copy(anchor, _side(row)) for row in followers]
    for column, pairs in (("schemas", schemas), ("catalogs", catalogs)):
        old: Names = getattr(joiner, column)
        new = (
            old if known and pairs is None else _partner_names(getattr(anchor, column), pairs or {})
        )
        for row, copy in zip(followers, moved, strict=True):
            setattr(copy, column, _rekeyed(getattr(row, column), old, new))
    displaced = [row for row in group if row.environment == second.environment]
    kept = {side: row for side, row in (rows | {first: anchor}).items() if row not in displaced}
    return list((kept | {_side(row): row for row in moved}).values())


def _new_row(side: Side, stored: list[DatabaseMapping]) -> DatabaseMapping:
    """The row for a connection that has none yet.

    staging:sales takes the logical name of a mapped dev:sales, as equal names correspond. If that
    group has another connection of staging, it gets a name of its own, "staging:sales".
    """
    row = _copy(next((row for row in stored if row.database == side.database), None), side)
    group = [other for other in stored if other.logical_name == row.logical_name]
    if any(other.environment == side.environment for other in group):
        row = _copy(None, side)
        row.logical_name = str(side)
    return row


def _partner_names(names: Names, pairs: Names) -> Names:
    """A partner's schema names by logical name, from ours and from `pairs` of ours to theirs.

    With ours {"sales": "sales_dev"} and pairs {"sales_dev": "sales_eu"}: {"sales": "sales_eu"}.
    """
    logicals = {*names, *(logical_name(names, local) for local in pairs)}
    return {logical: local_name(pairs, local_name(names, logical)) for logical in logicals}


def _rekeyed(names: Names, old: Names, new: Names) -> dict[str, str]:
    """`names` under the logical names of the group that its connection is moving to.

    `old` and `new` are one connection's names before and after the move. If its schema "eu" was
    logically "a" and is now "b", then {"a": "x"} becomes {"b": "x"}.
    """
    logicals = {*names, *old, *(logical_name(old, local) for local in new.values())}
    pairs = {logical_name(new, local_name(old, key)): local_name(names, key) for key in logicals}
    return {logical: local for logical, local in sorted(pairs.items()) if logical != local}


def _inverse(names: Names | None) -> Names | None:
    return names and {value: key for key, value in names.items()}


def _side(row: DatabaseMapping) -> Side:
    return Side(row.environment, row.database)


def _copy(model: DatabaseMapping | None, side: Side) -> DatabaseMapping:
    return DatabaseMapping(
        environment=side.environment,
        database=side.database,
        logical_name=model.logical_name if model else side.database,
        schemas=dict(model.schemas) if model else {},
        catalogs=dict(model.catalogs) if model else {},
    )
