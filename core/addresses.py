"""Where notices go. An address holds a token or a password, so it is only ever stored sealed."""

import re

from core import vault

SEALED = re.compile(r"sealed:(?P<service>\w*):(?P<token>gAAAA[\w=-]+)")


def sealed(address: str) -> str:
    """Return it encrypted, but for its service. One that is sealed already stays as it is."""
    if SEALED.fullmatch(address := address.strip()):
        return address
    service = re.match(r"(\w{1,20})://", address)
    return f"sealed:{service[1] if service else ''}:{vault.encrypt(address)}"


def unsealed(address: str) -> str:
    found = SEALED.fullmatch(address)
    return vault.decrypt(found["token"]) if found else address


def masked(text: str) -> str:
    """Return the text with each sealed address as people read it: `slack://…`."""
    return SEALED.sub(r"\g<service>://…", text)
