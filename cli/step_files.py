"""The files that a release file's steps name, which a console elsewhere cannot open."""

import json
import os
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

import yaml

from core.errors import InvalidInput
from core.text import Text


def renamed(
    content: bytes,
    files_of: Callable[[str], Collection[str]],
    send: Callable[[str, Path], str],
) -> bytes:
    """Return the release with what `send` makes of each path. Its lines keep their numbers."""
    try:
        text = content.decode("utf-8-sig")
        root = yaml.compose(text, yaml.SafeLoader)
    except (ValueError, RecursionError, yaml.YAMLError):
        return content  # The console names the fault, with its line.
    places = {
        (node.start_mark.index, node.end_mark.index): (tool, node.value)
        for tool, arguments in _steps(root)
        for name in files_of(tool)
        if isinstance(node := arguments.get(name), yaml.ScalarNode)
        if node.value.strip() and not node.tag.endswith(":null")
    }
    for (start, end), (tool, path) in sorted(places.items(), reverse=True):
        old, name = text[start:end], json.dumps(send(tool, _nearby(path)), ensure_ascii=False)
        anchor = old.split()[0] + " " if old.startswith("&") else ""
        text = text[:start] + anchor + name + "\n" * old.count("\n") + text[end:]
    return text.encode()


def _steps(root: yaml.Node | None) -> Iterator[tuple[str, dict[str, yaml.Node]]]:
    steps = _fields(root).get("steps")
    for step in map(_fields, steps.value if isinstance(steps, yaml.SequenceNode) else []):
        if isinstance(tool := step.get("tool"), yaml.ScalarNode):
            yield tool.value, _fields(step.get("args"))


def _fields(node: yaml.Node | None) -> dict[str, yaml.Node]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return {key.value: value for key, value in pairs if isinstance(key, yaml.ScalarNode)}


def _nearby(given: str) -> Path:
    """A pull request writes the release, and must not get at the rest of the runner's disk."""
    path = Path(os.path.realpath(given)) if given.isprintable() else None
    if path is None or not path.is_relative_to(Path.cwd()):
        raise InvalidInput(
            Text(
                "The release names the file {path}, which is outside the working directory. Only "
                "files within it are uploaded.",
                path=given,
            )
        )
    return path
