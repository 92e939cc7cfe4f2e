"""Extra headers, for a gateway in front of Superset. They are secrets, so no error quotes one."""

import json
import re

from core import vault
from core.errors import InvalidInput, Unavailable
from core.text import Text
from db.models import Environment

Headers = tuple[tuple[str, str], ...]

LINE = re.compile(r"([A-Za-z0-9!#$%&'*+.^_`|~-]+):[ \t]*(.*)")
VALUE = re.compile(r"[\t -~]+")
LONGEST = 8000
"""Of them all together. By default nginx and gunicorn refuse a longer line."""

RESERVED = frozenset(
    {
        *("accept", "accept-encoding", "authorization", "cookie", "referer", "x-csrftoken"),
        *("connection", "content-encoding", "content-length", "content-type", "expect", "host"),
        *("transfer-encoding", "upgrade"),
    }
)


def encrypted(text: str) -> str:
    """From lines of `Name: value`. Empty if there are none."""
    if len(text) > LONGEST:
        raise InvalidInput(
            Text(
                "The extra headers may have up to {count:# character|# characters} in all.",
                count=LONGEST,
            )
        )
    found: dict[str, tuple[str, str]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            name, value = _read(number, line.strip())
            if name.lower() in found:
                raise InvalidInput(
                    Text("The header {name} is given twice. Keep one of them.", name=name)
                )
            found[name.lower()] = name, value
    return vault.encrypt(json.dumps(list(found.values()))) if found else ""


def of(environment: Environment) -> Headers:
    if not environment.encrypted_headers:
        return ()
    try:
        stored = vault.decrypt(environment.encrypted_headers)
    except Unavailable:
        raise Unavailable(
            Text(
                "The extra headers of {name} were encrypted with another key. Put the original "
                "key back, or enter them again in Settings.",
                name=environment.name,
            )
        ) from None
    return tuple((name, value) for name, value in json.loads(stored))


def _read(number: int, line: str) -> tuple[str, str]:
    if not (parts := LINE.fullmatch(line)):
        raise InvalidInput(
            Text(
                "Line {number} of the extra headers must look like X-Gateway-Key: value, with "
                "only Latin letters, digits and dashes in the name.",
                number=number,
            )
        )
    name, value = parts.groups()
    if name.lower() in RESERVED:
        raise InvalidInput(
            Text(
                "Dashwarden needs the header {name} for Superset itself. Have the gateway read "
                "another one, such as Proxy-Authorization.",
                name=name,
            )
        )
    if not VALUE.fullmatch(value):
        raise InvalidInput(
            Text(
                "The header on line {number} needs a value of printable ASCII characters. "
                "Copy it again.",
                number=number,
            )
        )
    return name, value
