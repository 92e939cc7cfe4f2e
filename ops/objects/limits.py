"""Bounds on a file from git or a backup, which anybody may have written."""

import yaml

from core.text import Text

LARGEST_FILE = 16 * 2**20
MOST_VALUES = 100_000
DEEPEST = 100
MOST_GROWTH = 10
"""How many times its own size YAML's aliases may make a file."""


def excess_of_size(size: int) -> Text | None:
    if size <= LARGEST_FILE:
        return None
    return Text("it is larger than {megabytes} MB", megabytes=LARGEST_FILE // 2**20)


def excess_in(content: bytes) -> Text | None:
    """Return why loading this YAML would cost too much, by its events, which are cheap."""
    size = 0
    opened: list[tuple[str | None, int]] = []
    anchored: dict[str | None, int] = {}
    for count, event in enumerate(yaml.parse(content, yaml.CSafeLoader)):
        match event:
            case yaml.CollectionStartEvent():
                opened.append((event.anchor, size))
                size += 1
            case yaml.CollectionEndEvent():
                anchor, size_before = opened.pop()
                anchored[anchor] = size - size_before
            case yaml.ScalarEvent():
                anchored[event.anchor] = 1 + len(event.value)
                size += anchored[event.anchor]
            case yaml.AliasEvent():
                size += anchored.get(event.anchor, 0)
        if size > MOST_GROWTH * len(content):
            return Text("its aliases make it over {times} times as large", times=MOST_GROWTH)
        if count > MOST_VALUES or len(opened) > DEEPEST:
            return Text(
                "it has more than {values:# value|# values}, or more than "
                "{levels:# level|# levels}",
                values=MOST_VALUES,
                levels=DEEPEST,
            )
    return None
