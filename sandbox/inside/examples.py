"""`examples.py [NAME...]` unpacks Superset's bundled examples, or all of them if none is named.

It writes their tables to `warehouse.db` and their assets to `assets.json`. This takes seconds,
where `superset load-examples` takes minutes and cannot load a few.
"""

import json
import sys
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import pandas
import yaml

EXAMPLES = Path(str(distribution("apache-superset").locate_file("superset/examples")))

KINDS = {
    "datasets": ("dataset.yaml", "datasets/*.yaml"),
    "charts": ("charts/*.yaml",),
    "dashboards": ("dashboard.yaml",),
}


def main(names: list[str]) -> None:
    assets: dict[str, Any] = {}
    for name in names or sorted(path.name for path in EXAMPLES.glob("[a-z]*/")):
        for kind, asset in read_assets(EXAMPLES / name):
            path = f"{kind}/{asset['uuid']}.yaml"
            if path in assets:  # Some examples share a dataset.
                continue
            if kind == "datasets":
                load_table(
                    asset["table_name"], next((EXAMPLES / name).rglob(asset.pop("data_file")))
                )
                asset.update(schema="main", catalog=None)
            assets[path] = asset
    Path("assets.json").write_text(json.dumps(assets, default=str))


def read_assets(folder: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    for kind, patterns in KINDS.items():
        for file in sorted(file for pattern in patterns for file in folder.glob(pattern)):
            yield kind, yaml.safe_load(file.read_bytes())


def load_table(name: str, parquet: Path) -> None:
    table = pandas.read_parquet(parquet)
    for column in table.select_dtypes(object):
        table[column] = table[column].map(storable)
    table.to_sql(name, "sqlite:///warehouse.db", index=False, chunksize=10_000)


def storable(value: Any) -> Any:
    """SQLite has no arrays, so paths and polygons are kept as JSON."""
    if pandas.api.types.is_list_like(value):
        return json.dumps(value, default=lambda array: array.tolist())
    return value


if __name__ == "__main__":
    main(sys.argv[1:])
