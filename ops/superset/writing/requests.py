"""The requests that alter an asset or a rule. Each goes through the journal."""

from collections.abc import Collection, Mapping
from functools import partial

from core.steps import batches
from db.columns import Json
from ops.objects import Kind
from ops.superset.resources import RESOURCES
from ops.superset.rest.reader import RestReader
from ops.superset.writing import bundles, journal

DELETED_AT_ONCE = 50


def import_all(target: RestReader, kind: Kind, configs: Mapping[str, Json]) -> None:
    for batch in bundles.batches(kind, configs):
        request = partial(
            target.client.post,
            f"{kind}/import/",
            data={"overwrite": "true"},
            files={"formData": ("bundle.zip", bundles.pack(kind, batch, target.inventory))},
        )
        journal.send(target, request, kind, next(iter(batch)))
    if configs:
        target.inventory.forget(kind)


def create(target: RestReader, kind: str, key: str, body: Json) -> None:
    request = partial(target.client.post, f"{RESOURCES[kind].path}/", json=body)
    journal.send(target, request, kind, key)


def update(target: RestReader, kind: str, key: str, body: Json) -> None:
    """Send an update. Before another for the same object, the inventory must forget its kind."""
    path = f"{RESOURCES[kind].path}/{target.inventory.by_key(kind)[key]['id']}"
    journal.send(target, partial(target.client.put, path, json=body), kind, key)


def delete_all(target: RestReader, kind: str, keys: Collection[str]) -> None:
    listed = target.inventory.by_key(kind) if keys else {}
    for batch in batches([key for key in keys if key in listed], DELETED_AT_ONCE):
        ids = [listed[key]["id"] for key in batch]
        request = partial(target.client.delete, f"{RESOURCES[kind].path}/", q=ids)
        journal.send(target, request, kind, batch[0])
