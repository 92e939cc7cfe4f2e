"""Adding, changing and removing environments."""

import re
import ssl
from urllib.parse import urlsplit, urlunsplit

from access import audit
from access.roles import require
from core import vault
from core.errors import InvalidInput
from core.text import Text
from db.models import Environment, Role
from db.session import transaction
from ops.environments.registry import find, get

NAME = re.compile(r"[^\W_][\w.-]{0,39}")
PROVIDERS = ("db", "ldap")

# People paste the address of whichever Superset page they have open.
PAGE_PATH = re.compile(
    r"/(superset/(welcome|dashboard)|login|(dashboard|chart|tablemodelview)/list|api/v1)(/.*)?$"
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
