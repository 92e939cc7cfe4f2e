"""Reading a release file, so that any fault in it can be given with its line."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from core.errors import InvalidInput
from core.text import Text
from db.columns import Json
from ops.objects import limits

MOST_BYTES = 1_000_000


class _Loader(yaml.SafeLoader):
    """YAML 1.1 would make a number of the time 18:00, and let the last of two keys win."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                problem = f"{key.value} is given twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)

    def construct_yaml_int(self, node: yaml.ScalarNode) -> Any:
        return node.value if ":" in node.value else super().construct_yaml_int(node)


_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.construct_yaml_int)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _loader, node: node.value)


class ReleaseFile:
    def __init__(self, path: Path, name: str) -> None:
        self._name = name
        try:
            with path.open("rb") as file:
                content = file.read(MOST_BYTES + 1)
            if len(content) > MOST_BYTES:
                raise self._at(
                    1, Text("a release file can have up to {most:# byte|# bytes}", most=MOST_BYTES)
                )
            if excess := limits.excess_in(content):
                raise self._at(1, excess)
            self._root = yaml.compose(content, _Loader)
            document = yaml.load(content, _Loader)
        except OSError as error:
            cause = Text(
                "Cannot open {path}: {cause}. Check the path.", path=name, cause=error.strerror
            )
            raise InvalidInput(cause) from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise self._at(line, " ".join(filter(None, [error.context, error.problem]))) from None
        except (yaml.YAMLError, ValueError) as error:
            raise self._at(1, " ".join(str(error).split())) from None
        if not isinstance(document, dict):
            raise self._at(1, Text("it holds no fields"))
        self.content: Json = document

    def fault(self, place: Sequence[int | str], cause: object) -> InvalidInput:
        """Return the error for the value under these keys, or for the nearest that is there."""
        node, line = self._root, 1
        for step in place:
            if isinstance(node, yaml.MappingNode):
                found = next(((key, value) for key, value in node.value if key.value == step), None)
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                found = node.value[step], node.value[step]
            else:
                found = None
            if found is None:
                break
            line, node = found[0].start_mark.line + 1, found[1]
        return self._at(line, cause)

    def _at(self, line: int, cause: object) -> InvalidInput:
        return InvalidInput(
            Text("{name}, line {line}: {cause}", name=self._name, line=line, cause=cause)
        )
