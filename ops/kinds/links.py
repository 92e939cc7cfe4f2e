"""Links to Superset's pages, in Markdown, descriptions, templates or SQL."""

import re
from functools import partial

from ops.kinds.fields import UUID
from ops.kinds.references import WRITTEN_KEY, Visit, visit_written

SITE = "<site>"
"""In the canonical form, the address of whichever Superset holds the text."""

URL = re.compile(rf"""(?<![\w.:/-])(?:{SITE}|https?:)?/(?:[^\s"'<>()\[\]]|<{UUID.pattern}>)*""")
PAGE = re.compile(r"/(?:superset/(?:dashboard|slice)|explore)/")
PERMALINK = re.compile(r"/(?:dashboard|explore)/p/")

_KEY = rf"(?P<key>{WRITTEN_KEY})(?![\w-])"
PLACES = (
    ("dashboard", re.compile(rf"(?P<before>/superset/dashboard/|[?&]dashboard_id=){_KEY}")),
    ("chart", re.compile(rf"(?P<before>/superset/slice/|[?&]slice_id=){_KEY}")),
    ("chart", re.compile(rf"(?P<before>%22slice_id%22(?:%3A|:)(?:%20|\+)?){_KEY}")),
    ("dataset", re.compile(rf"(?P<before>[?&]datasource_id=){_KEY}")),
)


def visited(text: str, visit: Visit) -> str:
    def key(kind: str, found: re.Match[str]) -> str:
        return found["before"] + visit_written(visit, kind, found["key"], is_link=True)

    def link(found: re.Match[str]) -> str:
        url = found[0]
        for kind, place in PLACES if PAGE.search(url) and not _has_host(url) else ():
            url = place.sub(partial(key, kind), url)
        return url

    return URL.sub(link, text) if PAGE.search(text) else text


def moved(text: str, old: str, new: str) -> str:
    """With the links to pages of one site leading to another. A permalink works only at home."""

    def link(found: re.Match[str]) -> str:
        path = found[0].removeprefix(old)
        stays = path == found[0] or not PAGE.match(path) or PERMALINK.search(path)
        return found[0] if stays else new + path

    return URL.sub(link, text) if old in text else text


def untranslatable(text: str) -> list[str]:
    """Links to Superset's pages that are permalinks, or name a host that is not known as ours."""
    urls = URL.findall(text) if PAGE.search(text) else []
    return [url for url in urls if PAGE.search(url) and (_has_host(url) or PERMALINK.search(url))]


def _has_host(url: str) -> bool:
    return url.startswith(("http", "//"))
