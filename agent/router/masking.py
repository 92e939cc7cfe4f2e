"""Hides what is only a name, so that the dashboard "Backup Costs" does not ask for a backup."""

import re
from typing import NamedTuple

from agent.router.names import Names
from agent.router.words import words

SQL = re.compile(
    r"```.*?```|`[^`]+`|\bselect\s+(?:distinct\s+)?(?:\*|\d|\w+\(|[\w.]+\s*,|[\w.]+\s+from\s).*"
    r"|\bwith\s+\w+\s+as\s*\(.*",
    re.IGNORECASE | re.DOTALL,
)


class Masked(NamedTuple):
    text: str
    hidden: list[tuple[str, str]]
    """The kind and the words of each thing that was replaced with its kind in brackets."""


def mask(text: str, names: Names) -> Masked:
    hidden = [("sql", found) for found in SQL.findall(text)]
    text = SQL.sub(" [sql] ", text)
    message = words(text)
    spans = [
        (word.start, word.end, "dashboard" if names.title(word.quote) else "name")
        for word in message
        if word.quote
    ]
    for kind, name, first, end in names.mentions(message):
        start = message[first].start
        # A dashboard called "Backups" must not swallow the ordinary word.
        if end - first > 1 or text[start] == name[0]:
            spans.append((start, message[end - 1].end, kind))
    hidden += [(kind, text[start:end]) for start, end, kind in sorted(spans)]
    for start, end, kind in sorted(set(spans), reverse=True):
        text = f"{text[:start]}[{kind}]{text[end:]}"
    return Masked(" ".join(text.split()), hidden)
