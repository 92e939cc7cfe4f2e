"""Where one Superset is, and how to sign in to it."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Connection:
    name: str
    """The environment's name, which every error message gives."""

    url: str
    """The address of the site, with its path prefix if it has one."""

    username: str
    password: str = field(repr=False)
    provider: Literal["db", "ldap"] = "db"

    saved_as: str = field(default="", repr=False)
    """If the password is stored, something that differs each time it is saved."""

    ca_certificate: str | None = field(default=None, repr=False)
    """PEM text, trusted in addition to the usual authorities."""

    headers: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    """Names and values that go with every request, for a gateway."""
