"""What preset-cli does to an export, taken back. No template is ever evaluated.

It renders each file as a template before importing it, so its export escapes the Jinja that is
meant for Superset: `{{ x }}` becomes `{{ '{{' }} x {{ '}}' }}`.
"""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from core.text import Text
from db.columns import Json
from ops.interchange.archives import METADATA, File
from ops.objects import files

# Inside JSON text, such as a chart's saved query, a line break is spelt with a backslash.
OPENING = r"\{\{|\{%-?(?:\s|\\+[nrt])*(?:if|elif|else|endif|for|endfor)"
MARKER = rf"(?:{OPENING}|\}}\}}|-?%\}})"
ESCAPED = re.compile(rf"\{{\{{ '({MARKER}(?: {MARKER})*)' \}}\}}")
"""Markers with only a space between them share one escape, as in `{{ '{% endif %}' }}`."""

OVERRIDES = ".overrides"
SUPERSETS_FOLDER = re.compile(r"_export_\d{8}T\d{6}/")


def documents(found: list[File], name: str) -> list[tuple[File, Json]]:
    """Return what each file means, with its overrides merged in. `name` is that of the export."""
    loaded = {
        file: files.load(str(file.path), file.content) for file in found if file.folder != METADATA
    }
    if not _is_supersets_own(found, loaded, name):
        loaded = {file: _unescaped_file(file, document) for file, document in loaded.items()}
    by_path = {file.path: document for file, document in loaded.items()}
    return [
        (file, _merged(document, by_path.get(_overrides_of(file.path), {})))
        for file, document in loaded.items()
        if not file.path.stem.lower().endswith(OVERRIDES)
    ]


def _is_supersets_own(found: list[File], loaded: dict[File, Json], name: str) -> bool:
    """Tell by the name of its folder, or else by Jinja that preset-cli would have escaped.

    preset-cli copies the metadata file if it was given ids, so that alone proves nothing.
    """
    metadata = [file.path for file in found if file.folder == METADATA]
    return any(SUPERSETS_FOLDER.search(f"{name}/{path}") for path in metadata) or (
        bool(metadata) and any(_has_plain_jinja(*each) for each in loaded.items())
    )


def _has_plain_jinja(file: File, document: Json) -> bool:
    """Of a database only the name is read, so its address may well be a template."""
    texts = _texts(document) if file.folder != "databases" else ()
    return any(re.search(OPENING, ESCAPED.sub(" ", text)) for text in texts)


def _unescaped_file(file: File, document: Json) -> Json:
    unescaped: Json = _unescaped(document)
    if unescaped != document and _has_plain_jinja(file, document):
        cause = Text("it is a template that preset-cli has to fill in, and none is evaluated here")
        raise files.unusable(str(file.path), cause)
    return unescaped


def _unescaped(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unescaped(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_unescaped, value))
    return ESCAPED.sub(r"\1", value) if isinstance(value, str) else value


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def _overrides_of(path: PurePosixPath) -> PurePosixPath:
    return path.with_suffix(OVERRIDES + path.suffix)


def _merged(base: Json, overrides: Json) -> Json:
    """Objects are merged key by key. Anything else, a list too, is replaced."""
    return base | {
        key: _merged(base[key], value)
        if isinstance(value, dict) and isinstance(base.get(key), dict)
        else value
        for key, value in overrides.items()
    }
