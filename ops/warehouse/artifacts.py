"""Reading `manifest.json` and `catalog.json` from dbt's `target` folder, or from a ZIP of it."""

import json
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

from core.errors import InvalidInput
from core.text import Text
from db.columns import Json
from ops.warehouse.project import Macro, Model, Project

MANIFEST, CATALOG = "manifest.json", "catalog.json"
VERSIONS = {MANIFEST: range(7, 13), CATALOG: range(1, 2)}
"""Version 7 of the manifest came with dbt 1.3, and 12 with dbt 1.8."""
MOST_MEGABYTES = 500

WITH_TABLES = ("model", "seed", "snapshot", "source")
BACKENDS = {"sqlserver": "mssql", "fabric": "mssql", "synapse": "mssql", "postgres": "postgresql"}
"""By dbt's adapter, where Superset has another name for it."""
CONFIG_CALL = re.compile(r"\bconfig\s*\((.*?)\)\s*-?}}", re.DOTALL)
PLACING = re.compile(r"\b(database|schema|alias)\s*=\s*([^,\n]+)")
LITERAL = re.compile(r"""(['"])[^'"]*\1""")


def read(path: Path, name: str) -> Project:
    """Return the project. `name` is what the user calls the file."""
    try:
        with _opened(path, name) as files:
            manifest = _loaded(files, MANIFEST, name, _manifest_entry)
            catalog = _loaded(files, CATALOG, name, _catalog_entry) if CATALOG in files else {}
        return _project(manifest, catalog)
    except OSError as error:
        cause = error.strerror or str(error)
        raise InvalidInput(
            Text("Cannot open {path}: {cause}. Check the path.", path=name, cause=cause)
        ) from error
    except (BadZipFile, EOFError, RuntimeError, zlib.error) as error:
        raise _damaged(name, str(error)) from error
    except (AttributeError, KeyError, TypeError) as error:  # It is JSON, but not as dbt writes it.
        raise _damaged(name, repr(error)) from error


def are_in(archive: Path) -> bool:
    with ZipFile(archive) as opened:
        return any(PurePosixPath(name).name == MANIFEST for name in opened.namelist())


Files = dict[str, Callable[[], IO[bytes]]]


@contextmanager
def _opened(path: Path, name: str) -> Iterator[Files]:
    """Also takes the project's own folder, and the manifest itself."""
    if path.is_dir() or path.name == MANIFEST:
        folder = path if path.is_dir() else path.parent
        folder = folder if (folder / MANIFEST).exists() else folder / "target"
        yield {each: _opener(folder / each) for each in VERSIONS if (folder / each).is_file()}
        return
    with ZipFile(path) as archive:
        inside = {PurePosixPath(each.replace("\\", "/")): each for each in archive.namelist()}
        folders = [each.parent for each in inside if each.name == MANIFEST]
        depth = min((len(each.parts) for each in folders), default=0)
        folders = sorted(each for each in folders if len(each.parts) == depth)
        if len(folders) > 1:
            raise InvalidInput(
                Text(
                    "{name} has a manifest in each of these: {folders}. Pack one of them alone.",
                    name=name,
                    folders=list(map(str, folders)),
                )
            )
        yield {
            each.name: _opener(archive, stored)
            for each, stored in inside.items()
            if each.name in VERSIONS and each.parent in folders
        }


def _opener(holder: Path | ZipFile, member: str = "") -> Callable[[], IO[bytes]]:
    return lambda: holder.open("rb") if isinstance(holder, Path) else holder.open(member)


def _loaded(files: Files, file: str, name: str, slimmed: Callable[[Json], Any]) -> Json:
    """Each entry is slimmed as it is parsed, since a whole manifest takes ten times its size."""
    if file not in files:
        raise InvalidInput(
            Text(
                "{name} has no manifest.json. Give dbt's target folder after `dbt docs generate` "
                "or `dbt compile`.",
                name=name,
            )
        )
    where = f"{name} ({file})"
    try:
        content: Json = json.loads(_text(files[file], where), object_hook=slimmed)
    except ValueError as error:
        raise _damaged(where, str(error)) from error
    stated = str(content.get("metadata", {}).get("dbt_schema_version"))
    known = [f"v{number}" for number in VERSIONS[file]]
    if not stated.endswith(tuple(f"/{file.removesuffix('.json')}/{each}.json" for each in known)):
        raise InvalidInput(
            Text(
                "{name} is of an unknown version: {version}. These can be read: {known}. Write it "
                "with dbt 1.3 or later, or upgrade Dashwarden.",
                name=where,
                version=stated[-80:],
                known=known,
            )
        )
    return content


def _text(opener: Callable[[], IO[bytes]], where: str) -> str:
    with opener() as stream:
        content = stream.read(MOST_MEGABYTES * 2**20 + 1)
    if len(content) > MOST_MEGABYTES * 2**20:
        raise InvalidInput(
            Text("{name} is larger than the limit of {most} MB.", name=where, most=MOST_MEGABYTES)
        )
    return content.decode("utf-8-sig")


def _manifest_entry(entry: Json) -> Any:
    if not (isinstance(entry.get("unique_id"), str) and "resource_type" in entry):
        return entry
    if entry["resource_type"] == "macro":
        return Macro(hash(entry.get("macro_sql")), entry.get("depends_on", {}).get("macros", []))
    try:
        return _model(entry) if entry["resource_type"] in WITH_TABLES else None
    except KeyError:  # Of another version, which is told once all has been parsed.
        return entry


def _model(node: Json) -> Model:
    config, kind = node.get("config") or {}, node["resource_type"]
    needs = node.get("depends_on") or {}
    written = config | (node.get("unrendered_config") or {}) | _computed(node.get("raw_code") or "")
    is_query = kind == "model" and node.get("language", "sql") == "sql"
    return Model(
        key=node["unique_id"],
        kind=kind,
        name=node["name"],
        group=node["source_name"] if kind == "source" else node.get("package_name", ""),
        version=node.get("version"),
        is_private=node.get("access") == "private",
        catalog=node.get("database") or None,
        schema=node["schema"],
        table=node.get("alias") or node.get("identifier") or node["name"],
        relation=node.get("relation_name"),
        catalog_setting=written.get("database"),
        schema_setting=written.get("schema"),
        alias_setting=written.get("alias"),
        materialized=config.get("materialized") or kind,
        is_altered_by_hook="alter " in str(config.get("post-hook")).lower(),
        checksum=(node.get("checksum") or {}).get("checksum"),
        code=node.get("compiled_code") if is_query else None,
        parents=needs.get("nodes") or [],
        macros=needs.get("macros") or [],
        description=(node.get("description") or "").strip(),
        descriptions={
            name.strip('"`'): text
            for name, column in (node.get("columns") or {}).items()
            if (text := (column.get("description") or "").strip())
        },
    )


def _computed(code: str) -> dict[str, str]:
    """Return the expressions that place a model. dbt keeps only their values for one target."""
    settings = (each for call in CONFIG_CALL.findall(code) for each in PLACING.findall(call))
    return {name: text.strip() for name, text in settings if not LITERAL.fullmatch(text.strip())}


def _catalog_entry(entry: Json) -> Any:
    if not (isinstance(entry.get("metadata"), dict) and isinstance(entry.get("columns"), dict)):
        return entry
    return {name: column["type"] for name, column in entry["columns"].items()}


def _project(manifest: Json, catalog: Json) -> Project:
    about, made = manifest["metadata"], catalog.get("metadata", {})
    built = catalog.get("nodes", {}) | catalog.get("sources", {})
    entries = manifest["nodes"] | manifest.get("sources", {})
    models: dict[str, Model] = {key: each for key, each in entries.items() if each is not None}
    for model in models.values():
        model.built = built.get(model.key) or None
    adapter = about.get("adapter_type") or ""
    is_of_another_run = made.get("invocation_id") != about.get("invocation_id")
    is_older = str(made.get("generated_at")) < str(about.get("generated_at"))
    return Project(
        name=about.get("project_name"),
        backend=BACKENDS.get(adapter, adapter),
        models=models,
        macros=manifest.get("macros", {}),
        is_catalog_older=bool(catalog) and is_of_another_run and is_older,
    )


def _damaged(name: str, cause: str) -> InvalidInput:
    return InvalidInput(
        Text(
            "{name} is cut short or damaged, or is not dbt's ({cause}). Give dbt's target folder, "
            "or a ZIP of it, once dbt has finished.",
            name=name,
            cause=cause[:200],
        )
    )
