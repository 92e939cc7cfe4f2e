"""How Dashwarden last left each asset, so that a plan can say whose edits it would overwrite."""

from collections.abc import Collection, Mapping

from sqlalchemy import select
from sqlalchemy.orm import Session

from db.models import Baseline
from db.session import transaction
from ops.environments import servers


def of(environment: str) -> dict[str, str]:
    with transaction() as session:
        return {uuid: row.fingerprint for uuid, row in _rows(session, environment).items()}


def record(
    session: Session, environment: str, fingerprints: Mapping[str, str], removed: Collection[str]
) -> None:
    rows, server = _rows(session, environment), servers.id_of(session, environment)
    for uuid, fingerprint in fingerprints.items():
        row = rows.get(uuid) or Baseline(server=server, uuid=uuid)
        row.fingerprint = fingerprint
        session.add(row)
    for uuid in rows.keys() & removed:
        session.delete(rows[uuid])


def _rows(session: Session, environment: str) -> dict[str, Baseline]:
    query = select(Baseline).filter_by(server=servers.id_of(session, environment))
    return {row.uuid: row for row in session.scalars(query)}
