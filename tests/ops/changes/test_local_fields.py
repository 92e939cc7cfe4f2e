"""What stays behind in a promotion still comes back on its own server."""

import pytest

from core.text import Text
from ops.backups import archive, storage
from ops.execution.asset_executor import AssetExecutor
from tests.support.calls import differences, done, migrate, run

ASSETS = {"dashboard": "Shop", "chart": "Revenue", "dataset": "orders"}


def marks(site):
    """The three locks, and whether the dataset came from SQL Lab."""
    shown = {kind: site.get(kind, name) for kind, name in ASSETS.items()}
    locks = [each["is_managed_externally"] for each in shown.values()]
    return {*map(bool, [*locks, shown["dataset"]["is_sqllab_view"]])}


def mark(site, value):
    for kind, name in ASSETS.items():
        site.update(kind, name, is_managed_externally=value)
    site.update("dataset", "orders", is_sqllab_view=value)


def delete_all(site):
    site.delete("chart", "Regions")
    for kind, name in ASSETS.items():
        site.delete(kind, name)


def back_up():
    return done("run_backup", environment="dev", dashboards=["Shop"]).data["backup_id"]


@pytest.fixture
def locked(shop, source):
    mark(source, True)


def test_a_restore_brings_them_back_at_home_and_nothing_takes_them_elsewhere(
    locked, source, target
):
    backup = back_up()
    delete_all(source)

    done("restore_backup", environment="dev", backup_id=backup)
    assert marks(source) == {True}

    done("restore_backup", environment="prod", backup_id=backup)
    assert marks(target) == {False} and differences() == []
    done("undo_change")
    migrate()
    assert marks(target) == {False}

    mark(source, False)
    done("restore_backup", environment="dev", backup_id=backup)
    assert marks(source) == {True}
    done("undo_change")
    assert marks(source) == {False}


def test_a_backup_from_before_they_were_kept_leaves_them_alone(locked, source):
    path = storage.find(backup := back_up())
    manifest, state = archive.unpack(path)
    for access in state.access.values():
        access.local = {}
    path.unlink()
    with archive.packing(path) as packer:
        packer.add(state)
        packer.finish(manifest)
    source.update("chart", "Revenue", description="Later")

    done("restore_backup", environment="dev", backup_id=backup)

    assert marks(source) == {True} and not source.get("chart", "Revenue")["description"]


def test_an_undo_and_a_rollback_bring_them_back(locked, source, monkeypatch):
    deletion = {"environment": "dev", "names": [*ASSETS.values(), "Regions"]}
    done("delete_assets", **deletion)
    done("undo_change")
    assert marks(source) == {True}

    monkeypatch.setattr(AssetExecutor, "verify", lambda *_: [Text("none")])
    assert run("delete_assets", **deletion).status == "failed"
    assert marks(source) == {True}


def test_a_restored_version_brings_them_back(locked, source):
    done("get_asset_history", environment="dev")
    delete_all(source)
    done("get_asset_history", environment="dev")

    done("restore_version", environment="dev", kind="dashboard", name="Shop")

    assert marks(source) == {True}
