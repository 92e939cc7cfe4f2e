"""The requests that alter an asset or a rule. Each goes through the journal."""

from collections.abc import Collection, Mapping
from functools import partial

from core.steps import batches
from db.columns import Json
from ops.assets import Kind
from ops.kinds import SPECS
from ops.live import bundles, journal
from ops.live.instance import Instance

DELETED_AT_ONCE = 50


def import_all(target: Instance, kind: Kind, configs: Mapping[str, Json]) -> None:
    for batch in bundles.batches(configs):
        request = partial(
            target.superset.post,
            f"{kind}/import/",
            data={"overwrite": "true"},
            files={"formData": ("bundle.zip", bundles.pack(kind, batch, target.inventory))},
        )
        journal.send(target, request, kind, next(iter(batch)))
    if configs:
        target.inventory.forget(kind)


def create(target: Instance, kind: str, key: str, body: Json) -> None:
    request = partial(target.superset.post, f"{SPECS[kind].resource}/", json=body)
    journal.send(target, request, kind, key)


def update(target: Instance, kind: str, key: str, body: Json) -> None:
    """Before another request for the same object, the inventory must forget its kind."""
    path = f"{SPECS[kind].resource}/{target.inventory.by_key(kind)[key]['id']}"
    journal.send(target, partial(target.superset.put, path, json=body), kind, key)


def delete_all(target: Instance, kind: str, keys: Collection[str]) -> None:
    listed = target.inventory.by_key(kind) if keys else {}
    for batch in batches([key for key in keys if key in listed], DELETED_AT_ONCE):
        ids = [listed[key]["id"] for key in batch]
        request = partial(target.superset.delete, f"{SPECS[kind].resource}/", q=ids)
        journal.send(target, request, kind, batch[0])
