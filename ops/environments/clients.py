"""A signed-in client for each environment, under the account of whoever is acting."""

from sqlalchemy import select

from access.roles import BUILT_IN_ADMIN
from core import identity, runtime, vault
from core.errors import Refused
from core.text import Text
from db.models import Environment, OwnAccount
from db.session import transaction
from ops.environments import headers
from ops.environments.registry import everything, find, get
from ops.superset import Connection, Reader, Superset
from ops.superset.rest.reader import RestReader


class _Clients:
    def __init__(self) -> None:
        self._made: dict[Connection, Superset] = {}

    def get(self, connection: Connection) -> Superset:
        return self._made.get(connection) or self._made.setdefault(connection, Superset(connection))

    def close(self) -> None:
        for made in self._made.values():
            made.close()


def connect(name: str) -> Superset:
    """A client for whoever is acting. Each account's is shared, so that it signs in once."""
    environment = get(name)
    if account := _account(environment, identity.user.get()):
        return client(environment, account)
    raise Refused(
        Text(
            "{name} needs your own Superset sign-in. Enter it in Settings, under My account.",
            name=environment.name,
        )
    )


def as_service(name: str) -> Superset:
    """For probes and set-up, whose answers hold nobody's content."""
    environment = get(name)
    return client(environment, environment)


def reader(name: str) -> Reader:
    """Return a new look at the environment, as whoever is acting."""
    return RestReader(connect(name))


def service_reader(name: str) -> Reader:
    return RestReader(as_service(name))


def viewpoint(*some: Environment) -> str:
    """Whose view `connect` gives, of these servers or of all. Put it in any cache's key."""
    user, seen = identity.user.get(), some or everything()
    is_personal = any(_is_personal(environment, user) for environment in seen)
    return f"{user if is_personal else BUILT_IN_ADMIN} on {[each.server for each in seen]}"


def is_personal(environment: Environment) -> bool:
    """Whether `connect` uses the account of whoever is acting."""
    return _is_personal(environment, identity.user.get())


def accounts(user: str, *names: object) -> dict[str, str | None]:
    """The Superset account through which the user reaches each known environment among these."""
    found: dict[str, str | None] = {}
    for environment in filter(None, (find(str(name)) for name in names if name)):
        account = _account(environment, user)
        found[environment.name] = account.username if account else None
    return found


def client(environment: Environment, account: Environment | OwnAccount) -> Superset:
    return runtime.shared(_Clients).get(connection(environment, account))


def connection(environment: Environment, account: Environment | OwnAccount) -> Connection:
    return Connection(
        name=environment.name,
        url=environment.url,
        username=account.username,
        password=vault.decrypt(account.encrypted_password),
        saved_as=account.encrypted_password,
        provider="ldap" if environment.provider == "ldap" else "db",
        ca_certificate=environment.ca_certificate,
        headers=headers.of(environment),
    )


def _is_personal(environment: Environment, user: str | None) -> bool:
    """Whether the user must bring an account of their own, in place of the environment's."""
    return environment.own_sign_in and user != BUILT_IN_ADMIN


def _account(environment: Environment, user: str | None) -> Environment | OwnAccount | None:
    if not _is_personal(environment, user):
        return environment
    query = select(OwnAccount).filter_by(
        environment=environment.name, url=environment.url, user=user
    )
    with transaction() as session:
        return session.scalar(query)
