"""JSON and JSON Lines. Each list of objects becomes a table, and the rest stays text."""

import json
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from core.fences import unfenced
from core.text import Text
from documents import limits
from documents.limits import Unreadable
from documents.readers.content import Content, Grid, Source
from documents.readers.decoding import clean, decode

MOST_TABLES = 50


def read(source: Source) -> Content:
    text, notes = decode(source.path.read_bytes(), source.choices.encoding)
    value = _parse(unfenced(text))
    _check_nesting(value)
    grids: list[Grid] = []
    if isinstance(value, list) and value and not any(isinstance(v, dict | list) for v in value):
        value = [{"value": item} for item in value]
    rest = _without_tables(value, "", grids)
    pages = [] if grids and isinstance(value, list) else [_dump(rest, indent=1)]
    return Content(pages=pages, grids=grids, notes=notes)


def _parse(text: str) -> Any:
    try:
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            lines = [line for line in text.split("\n") if line.strip()]
            if error.msg != "Extra data" or not all(line.startswith("{") for line in lines):
                raise
            return json.loads(f"[{','.join(lines)}]", strict=False)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise Unreadable(
            Text(
                "The file is not valid JSON ({cause}). Correct it, or attach it as .txt.",
                cause=str(error),
            )
        ) from None


def _check_nesting(value: Any) -> None:
    level = [value]
    for _depth in range(limits.NESTING + 1):
        nests = [each for each in level if isinstance(each, dict | list)]
        if not nests:
            return
        level = [v for nest in nests for v in (nest.values() if isinstance(nest, dict) else nest)]
    raise _too_deep()


def _too_deep() -> Unreadable:
    return Unreadable(
        Text(
            "The file is nested more than {most:# level|# levels} deep. Flatten it, or attach it "
            "as .txt.",
            most=limits.NESTING,
        )
    )


def _without_tables(value: Any, path: str, grids: list[Grid]) -> Any:
    if isinstance(value, dict):
        return {
            key: _without_tables(item, f"{path}.{key}".lstrip("."), grids)
            for key, item in value.items()
        }
    is_records = isinstance(value, list) and all(isinstance(item, dict) for item in value)
    if not is_records or not any(value) or len(grids) == MOST_TABLES:
        return value
    records = [dict(_flat(item, "")) for item in value]
    names = list(dict.fromkeys(name for record in records for name in record))
    if len(names) > limits.COLUMNS:  # Its keys are data, not names of columns.
        return value
    limits.check_cells(len(names) * len(records))
    rows = [names, *([record.get(name, "") for name in names] for record in records)]
    grids.append(Grid(clean(path), dict(enumerate(rows, 1)), starts_with_header=True))
    return f"[table {path}]"


def _flat(record: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if isinstance(value, dict) and value:
            yield from _flat(value, f"{prefix}{key}.")
        elif isinstance(value, dict | list):
            yield prefix + key, _dump(value)
        elif isinstance(value, float):  # A float would be cut to a spreadsheet's fifteen digits.
            yield prefix + key, Decimal(repr(value))
        else:
            yield prefix + key, "" if value is None else value


def _dump(value: Any, indent: int | None = None) -> str:
    return clean(json.dumps(value, ensure_ascii=False, indent=indent))
