"""Adding an environment, and changing how it is reached and guarded."""

import re
import ssl
from collections.abc import Callable
from contextlib import nullcontext

from sqlalchemy import update

from access import audit
from access.roles import require
from core import vault
from core.errors import InvalidInput, Refused
from core.steps import Progress, unwatched
from core.text import Text
from db import leases
from db.columns import Json
from db.models import Environment, Mirror, Role
from db.session import exclusive, transaction
from ops.environments import headers as extra_headers
from ops.environments import moving, servers
from ops.environments.registry import find
from ops.superset.addresses import site_of

NAME = re.compile(r"[^\W_][\w.-]{0,39}")
PROVIDERS = ("db", "ldap")

EDITED_MEANWHILE = Text("Somebody else has just edited this environment. Look again, and retry.")


def save(
    user: str,
    name: str,
    *,
    url: str | None = None,
    username: str | None = None,
    password: str | None = None,
    provider: str | None = None,
    ca_certificate: str | None = None,
    headers: str | None = None,
    protected: bool | None = None,
    four_eyes: bool | None = None,
    own_sign_in: bool | None = None,
    tell: Callable[[Text], object] = lambda _news: None,
    progress: Progress = unwatched,
) -> Environment:
    """Add the environment, or update what is given. Empty certificates or headers are removed.

    A new address is asked which server it is, and `tell` gets the answer with all that follows.
    """
    require(user, Role.ADMIN)
    stored = find(name)
    name = stored.name if stored else valid_name(name)
    if not (stored or (url and username and password)):
        raise InvalidInput(Text("A new environment needs an address, a user name and a password."))
    given = {
        "url": site_of(url) if url else None,
        "username": username.strip() if username else None,
        "encrypted_password": vault.encrypt(password) if password else None,
        "provider": _provider(provider) if provider else None,
        "ca_certificate": _certificate(ca_certificate.strip())
        if ca_certificate
        else ca_certificate,
        "encrypted_headers": headers and extra_headers.encrypted(headers),
        "protected": protected,
        "four_eyes": four_eyes,
        "own_sign_in": own_sign_in,
    }
    updates = {column: value for column, value in given.items() if value is not None}
    wanted = _updated(Environment(**_columns(stored) if stored else {"name": name}), updates)
    if stored and headers is None:
        _check_headers_stay(stored, wanted)
    is_settled = stored and stored.url == wanted.url and not servers.is_provisional(stored)
    finding = None if is_settled else servers.identify(stored, wanted)
    progress(1, 2)
    is_move = stored and finding and finding.server != stored.server
    with moving.away(name) if is_move else nullcontext():
        saved = _store(user, name, stored, updates, finding)
    for sentence in moving.news(stored, saved, finding) if finding else []:
        tell(sentence)
    return saved


def valid_name(name: str) -> str:
    if not name.strip():
        raise InvalidInput(Text("Give the environment a name, such as prod."))
    if not NAME.fullmatch(name.strip()):
        raise InvalidInput(
            Text(
                "“{name}” cannot name an environment. Use one word of up to 40 letters, digits, "
                "dots, dashes or underscores, such as prod.",
                name=name.strip(),
            )
        )
    return name.strip()


def _store(
    user: str, name: str, stored: Environment | None, updates: Json, finding: servers.Finding | None
) -> Environment:
    """Onto the row as it is by now, since asking the Supersets can take a while."""
    with transaction() as session:
        exclusive(session.connection(), "audit")
        leases.confirm(session)
        present = session.get(Environment, name)
        if _whereabouts(present) != _whereabouts(stored):
            raise Refused(EDITED_MEANWHILE)
        saved = _updated(present or Environment(name=name), updates)
        if finding:
            servers.adopt(session, stored, saved, finding)
        session.add(saved)
        # A reading that failed with the old values says nothing of the new ones.
        mirrors = update(Mirror).filter_by(server=saved.server)
        session.execute(mirrors.values(problem=None, tried_at=None))
        hidden = {"encrypted_headers": "***"} if updates.get("encrypted_headers") else {}
        audit.record(
            session,
            user,
            "environment_saved",
            environment=name,
            changed=updates | hidden,
            server=saved.server,
        )
    return saved


def _columns(environment: Environment) -> Json:
    return {column.name: getattr(environment, column.name) for column in Environment.__table__.c}


def _updated(environment: Environment, updates: Json) -> Environment:
    for column, value in updates.items():
        setattr(environment, column, None if value == "" else value)
    return environment


def _whereabouts(environment: Environment | None) -> tuple[str, str] | None:
    return (environment.server, environment.url) if environment else None


def _check_headers_stay(stored: Environment, wanted: Environment) -> None:
    if stored.encrypted_headers and stored.url != wanted.url:
        raise InvalidInput(
            Text(
                "The extra headers of {name} go only to {url}. Along with the new address, enter "
                "them again or remove them.",
                name=stored.name,
                url=stored.url,
            )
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
