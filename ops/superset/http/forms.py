"""Reading what a browser would send from one of Flask-AppBuilder's forms."""

from collections import defaultdict
from html.parser import HTMLParser


def values_of(page: str) -> dict[str, list[str]]:
    reader = _Reader()
    reader.feed(page)
    return dict(reader.values)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.values: defaultdict[str, list[str]] = defaultdict(list)
        self._select: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        name, value = given.get("name"), given.get("value") or ""
        if tag == "select":
            self._select = name
        elif tag == "option" and self._select and "selected" in given:
            self.values[self._select].append(value)
        elif tag == "input" and name and (given.get("type") != "checkbox" or "checked" in given):
            self.values[name].append(value)
