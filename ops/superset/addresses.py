"""A Superset's address, from that of whichever of its pages somebody had open."""

import re
from urllib.parse import urlsplit, urlunsplit

from core.errors import InvalidInput
from core.text import Text

PAGES = (
    r"superset/(welcome|profile|tags|all_entities|file-handler)",
    r"superset/(dashboard|explore|slice)/(?!list\b|new\b)(p/)?[^/]+",
    r"welcome|dashboard/(\d+|p/[^/]+)",
    r"explore(/p/[^/]+)?",
    r"sqllab(/history|/p/[^/]+)?",
    r"\w+/(list|add)",
    r"\w+/(show|edit)/\d+",
    r"(alert|report|annotationlayer)/\d+/(log|annotation)",
    r"dataset/\d+|dashboard/new|embedded/[^/]+",
    r"login(/\w+)?|logout|register|registrations|users|roles|list_groups|user_info",
    r"(api|swagger)/v1(/.*)?",
)
PAGE = re.compile(rf"/({'|'.join(PAGES)})$")
"""Only at the end of a path, since the site's own prefix may be any of these words."""


def site_of(url: str) -> str:
    """Return the site's address from that of any of its pages.

    `https://bi.test/team/sqllab/?id=3` gives `https://bi.test/team`.
    """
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
    prefix = PAGE.sub("", parts.path.rstrip("/")).rstrip("/")
    return urlunsplit((parts.scheme, parts.netloc, prefix, "", ""))
