"""The Superset instances that Dashwarden knows, and a signed-in client for each."""

import re
import ssl
from functools import lru_cache
from urllib.parse import urlsplit, urlunsplit

from sqlalchemy import select

from access import audit
from access.roles import BUILT_IN_ADMIN, require
from core import identity, vault
from core.errors import InvalidInput, NotFound, Refused
from core.names import fold
from core.text import Text
from db.models import Environment, OwnAccount, Role
from db.session import transaction
from ops.superset import Connection, Superset

NAME = re.compile(r"[^\W_][\w.-]{0,39}")
PROVIDERS = ("db", "ldap")
NONE_YET = Text(
    "No environment is connected yet. Add one in Settings or with `dashwarden env add`."
)

# People paste the address of whichever Superset page they have open.
PAGE_PATH = re.compile(
    r"/(superset/(welcome|dashboard)|login|(dashboard|chart|tablemodelview)/list|api/v1)(/.*)?$"
)


def everything() -> list[Environment]:
    with transaction() as session:
        return list(session.scalars(select(Environment).order_by(Environment.created_at)))


def find(name: str | None) -> Environment | None:
    wanted = fold(name or "")
    return next((known for known in everything() if fold(known.name) == wanted), None)


def get(name: str) -> Environment:
    if environment := find(name):
        return environment
    if known := [environment.name for environment in everything()]:
        raise NotFound(
            Text("There is no environment {name}. Use one of: {known}.", name=name, known=known)
        )
    raise NotFound(NONE_YET)


def check_unused(name: str) -> None:
    if known := find(name):
        raise InvalidInput(
            Text("There is an environment {name} already. Choose another name.", name=known.name)
        )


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


def viewpoint(*some: Environment) -> str | None:
    """Whose view of these environments, or of all, `connect` gives. Put it in any cache's key."""
    user = identity.user.get()
    is_personal = any(_is_personal(environment, user) for environment in some or everything())
    return user if is_personal else BUILT_IN_ADMIN


def accounts(user: str, *names: object) -> dict[str, str | None]:
    """The Superset account through which the user reaches each known environment among these."""
    found: dict[str, str | None] = {}
    for environment in filter(None, (find(str(name)) for name in names if name)):
        account = _account(environment, user)
        found[environment.name] = account.username if account else None
    return found


def client(environment: Environment, account: Environment | OwnAccount) -> Superset:
    return _client(
        Connection(
            name=environment.name,
            url=environment.url,
            username=account.username,
            password=vault.decrypt(account.encrypted_password),
            provider="ldap" if environment.provider == "ldap" else "db",
            ca_certificate=environment.ca_certificate,
        )
    )


def save(
    user: str,
    name: str,
    *,
    url: str | None = None,
    username: str | None = None,
    password: str | None = None,
    provider: str | None = None,
    ca_certificate: str | None = None,
    protected: bool | None = None,
    four_eyes: bool | None = None,
    own_sign_in: bool | None = None,
) -> Environment:
    """Add the environment, or update what is given. An empty certificate removes the stored one."""
    require(user, Role.ADMIN)
    environment = find(name) or _new(name.strip(), url, username, password)
    given = {
        "url": _site_address(url) if url else None,
        "username": username.strip() if username else None,
        "encrypted_password": vault.encrypt(password) if password else None,
        "provider": _provider(provider) if provider else None,
        "ca_certificate": _certificate(ca_certificate.strip())
        if ca_certificate
        else ca_certificate,
        "protected": protected,
        "four_eyes": four_eyes,
        "own_sign_in": own_sign_in,
    }
    updates = {column: value for column, value in given.items() if value is not None}
    with transaction() as session:
        environment = session.merge(environment)
        for column, value in updates.items():
            setattr(environment, column, None if value == "" else value)
        audit.record(
            session, user, "environment_saved", environment=environment.name, changed=updates
        )
    return environment


def remove(user: str, name: str) -> None:
    """Forget the environment and its mappings. Superset itself is not touched."""
    require(user, Role.ADMIN)
    environment = get(name)
    with transaction() as session:
        session.delete(session.merge(environment))
        audit.record(session, user, "environment_removed", environment=environment.name)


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


@lru_cache(maxsize=256)
def _client(connection: Connection) -> Superset:
    return Superset(connection)


def _new(name: str, url: str | None, username: str | None, password: str | None) -> Environment:
    if not NAME.fullmatch(name):
        raise InvalidInput(
            Text(
                "“{name}” cannot name an environment. Use one word of up to 40 letters, digits, "
                "dots, dashes or underscores, such as prod.",
                name=name,
            )
        )
    if not (url and username and password):
        raise InvalidInput(Text("A new environment needs an address, a user name and a password."))
    return Environment(name=name)


def _site_address(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or "@" in parts.netloc or " " in parts.netloc:
        raise InvalidInput(
            Text(
                "The address must look like https://superset.example.com, "
                "with no user name or password in it."
            )
        )
    return urlunsplit(
        (parts.scheme, parts.netloc, PAGE_PATH.sub("", parts.path).rstrip("/"), "", "")
    )


def _provider(provider: str) -> str:
    if provider not in PROVIDERS:
        raise InvalidInput(Text("The sign-in provider must be one of: {known}.", known=PROVIDERS))
    return provider


def _certificate(pem: str) -> str:
    try:
        ssl.create_default_context(cadata=pem)
    except (ssl.SSLError, TypeError, ValueError):
        raise InvalidInput(
            Text(
                "The CA certificate cannot be read. Give PEM text, from its BEGIN line to its END."
            )
        ) from None
    return pem
