"""Which server an environment is, apart from its name and its address."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from core import vault
from core.clock import now
from core.errors import Unavailable
from db.columns import short_id
from db.models import Environment, Server, UnansweredWrite
from db.session import transaction
from ops.environments import known_assets, recognition
from ops.environments.clients import connection
from ops.superset import Connection, Superset

CONNECTION = TypeAdapter(Connection)


@dataclass(frozen=True)
class Finding:
    server: str
    """A new identity, unless it is one that the environment has or once had."""
    is_known: bool
    is_provisional: bool = False
    """The address did not let us in, so it may yet turn out to be a known server."""


def id_of(session: Session, environment: str) -> str:
    """Empty if the environment is gone."""
    return session.scalar(select(Environment.server).filter_by(name=environment)) or ""


def of_legacy(name: str, made_at: datetime) -> str | None:
    """The server of something that 0.1 stored under this name, if that is certain."""
    with transaction() as session:
        server = session.get(Server, name)
    return server.id if server and server.created_at <= made_at else None


def is_provisional(environment: Environment) -> bool:
    with transaction() as session:
        return session.get_one(Server, environment.server).is_provisional


def identify(stored: Environment | None, wanted: Environment) -> Finding:
    """Ask the Supersets which server `wanted` leads to. `stored` is what it is to replace."""
    known = _known(wanted.name)
    if not known:
        return Finding(short_id(), is_known=False)
    present = next((each for each in known if stored and each.id == stored.server), None)
    with Superset(connection(wanted, wanted)) as new:
        is_open = recognition.lets_in(new)
        for server in known:
            was_left_by_an_edit = stored and server.left_at and server.left_at > stored.created_at
            is_return = was_left_by_an_edit and server.url == wanted.url
            if is_return and not (is_open and recognition.is_replaced(new, server)):
                return Finding(server.id, is_known=True)
        for server in known if is_open else []:
            if server is present and server.url == wanted.url:
                continue
            old = _connection_of(stored) if stored and server is present else _kept(server)
            if recognition.is_server(new, server, old):
                return Finding(server.id, is_known=not server.is_provisional)
    if present and present.is_provisional and present.url == wanted.url:
        return Finding(present.id, is_known=False, is_provisional=not is_open)
    return Finding(short_id(), is_known=False, is_provisional=not is_open)


def adopt(
    session: Session, stored: Environment | None, edited: Environment, finding: Finding
) -> None:
    """Give the edited environment the identity that was found. `stored` is how it was before."""
    if stored and stored.server != finding.server:
        left = leave(session, stored)
        if left and finding.is_provisional and (old := _connection_of(stored)):
            left.encrypted_connection = vault.encrypt(CONNECTION.dump_json(old).decode())
    server = session.get(Server, finding.server) or Server(id=finding.server)
    server.environment, server.url, server.left_at = edited.name, edited.url, None
    server.is_provisional = finding.is_provisional
    session.add(server)
    if not finding.is_provisional:
        forget_connections(session, edited.name)
    if edited.server != server.id:
        edited.server, edited.server_since = server.id, now()


def leave(session: Session, environment: Environment) -> Server | None:
    """Returns the server, unless it was only provisional, and so is forgotten."""
    session.execute(delete(UnansweredWrite).filter_by(environment=environment.name))
    server = session.get_one(Server, environment.server)
    if server.is_provisional:
        session.delete(server)
        return None
    server.left_at = now()
    return server


def forget_connections(session: Session, environment: str) -> None:
    statement = update(Server).filter_by(environment=environment)
    session.execute(statement.values(encrypted_connection=None))


def note_writing(environment: str, written: Mapping[str, str], rows: known_assets.Rows) -> None:
    """After a verified change to these UUIDs of these kinds. It also ends a provisional state."""
    with transaction() as session:
        server = session.get_one(Server, id_of(session, environment))
    marks = known_assets.after_writing(server, written, rows)
    with transaction() as session:
        statement = update(Server).filter_by(id=server.id)
        session.execute(statement.values(landmarks=marks, is_provisional=False))
        forget_connections(session, environment)


def _known(environment: str) -> list[Server]:
    """The likeliest first: the present one, the latest to be left, and a provisional one last."""
    order = (Server.is_provisional, Server.left_at.desc().nulls_first())
    query = select(Server).filter_by(environment=environment).order_by(*order)
    with transaction() as session:
        return list(session.scalars(query))


def _connection_of(environment: Environment) -> Connection | None:
    with suppress(Unavailable):  # The key was lost, and the password is being entered again.
        return connection(environment, environment)
    return None


def _kept(server: Server) -> Connection | None:
    with suppress(Unavailable):
        if server.encrypted_connection:
            return CONNECTION.validate_json(vault.decrypt(server.encrypted_connection))
    return None
