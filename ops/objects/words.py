"""What a search inside definitions looks at."""

from collections.abc import Iterator
from typing import Any

from core.names import fold
from ops.kinds.datasets import PARTS
from ops.kinds.fields import UUID
from ops.objects.assets import Asset


def texts_of(asset: Asset) -> Iterator[tuple[str, str]]:
    """Yield each text in its definition, folded, after the path of its field."""
    content = asset.bare().content
    for part in PARTS if asset.kind == "dataset" else ():
        yield from ((f"{part}.{name}", fold(name)) for name in content[part])
    for key, value in content.items():
        if key == "layout":
            value = [node.get("meta") for node in value.values() if isinstance(node, dict)]
        if key != "query_context":
            yield from _texts(key, value)


def _texts(path: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, str) and value and not UUID.fullmatch(value):
        yield path, fold(value)
    elif isinstance(value, list):
        for item in value:
            yield from _texts(path, item)
    elif isinstance(value, dict):
        if value.get("aggregate") and isinstance(column := value.get("column"), dict):
            yield path, fold(f"{value['aggregate']}({column.get('column_name')})")
        for key, item in value.items():
            yield from _texts(path if "." in path else f"{path}.{key}", item)
