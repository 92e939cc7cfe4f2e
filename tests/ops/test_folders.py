"""A dataset's folders, on a Superset that has them switched on."""

import json
from uuid import uuid4

import pytest

from sandbox import Sandbox
from tests.support.calls import done
from tests.support.site import Site


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory):
    folder = tmp_path_factory.mktemp("folders")
    switch = 'IS_FEATURE_ENABLED_FUNC = lambda flag, is_on: is_on or flag == "DATASET_FOLDERS"'
    (folder / "dev_config.py").write_text(switch)
    with Sandbox(folder) as box:
        yield box


def test_folders_follow_their_columns_to_new_uuids(connected, dev, dev_api):
    site = Site(dev, dev_api)
    site.add_table("orders")
    site.add_dataset("orders")
    site.add_chart("Count", "orders", metrics=["count"])
    site.add_dashboard("Shop", ["Count"])

    def names():
        return {c["uuid"]: c["column_name"] for c in site.get("dataset", "orders")["columns"]}

    def filed():
        [(text,)] = site.sql("SELECT folders FROM tables WHERE table_name = 'orders'")
        [folder] = json.loads(text)
        return sorted(names()[child["uuid"]] for child in folder["children"])

    children = [{"uuid": uuid, "type": "column"} for uuid in names()]
    folder = {"uuid": str(uuid4()), "type": "folder", "name": "Sales", "children": children}
    site.update("dataset", "orders", folders=[folder])
    backup = done("run_backup", environment="dev", dashboards=["Shop"]).data["backup_id"]
    for kind, name in [("dashboard", "Shop"), ("chart", "Count"), ("dataset", "orders")]:
        site.delete(kind, name)

    done("restore_backup", environment="dev", backup_id=backup)
    assert filed() == ["amount", "region"]

    site.warehouse_sql("ALTER TABLE orders DROP COLUMN region")
    done("refresh_datasets", environment="dev", datasets=["orders"])
    assert filed() == ["amount"]
    done("undo_change")
    assert filed() == ["amount", "region"]
