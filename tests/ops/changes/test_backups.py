"""Backups, and getting things back from them."""

import io
from datetime import timedelta
from zipfile import ZipFile

import pytest

from access.preferences import save_preferences
from core.errors import InvalidInput, Refused
from core.text import localised
from ops import backups
from ops.backups import BackupRetention, archive, retention
from ops.environments import mappings
from ops.environments.mappings import Side
from tests.support.calls import Request, blockers, differences, done, run


def back_up(*dashboards, environment="dev"):
    return done("run_backup", environment=environment, dashboards=dashboards or ["Shop"])


def listed(**arguments):
    return [row["backup_id"] for row in done("list_backups", **arguments).data["backups"]]


@pytest.fixture
def backup_id(shop):
    return back_up().data["backup_id"]


@pytest.fixture
def file(backup_id, home):
    return home / "backups" / f"{backup_id}.zip"


# https://github.com/apache/superset/issues/21000
def test_a_deleted_dashboard_comes_back_with_its_access_and_annotations(shop, source):
    layer = {"annotationType": "EVENT", "sourceType": "NATIVE", "value": source.add_layer("Sale")}
    source.set_params("Revenue", annotation_layers=[layer])
    ann = source.add_user("ann")
    source.update("dashboard", "Shop", owners=[ann], roles=[source.role("Gamma")])
    source.update("chart", "Revenue", owners=[])
    source.add_tag("Shop", "gold")
    source.embed("Shop", "example.com")
    backup_id = back_up().data["backup_id"]
    for kind, name in (("dashboard", "Shop"), ("chart", "Revenue"), ("dataset", "orders")):
        source.delete(kind, name)

    request = Request("restore_backup", backup_id=backup_id, environment="dev")
    request.apply()

    assert source.charts_on("Shop") == ["Regions", "Revenue"]
    assert source.params("Revenue")["annotation_layers"] == [layer]
    assert source.params("Regions")["datasource"] == f"{source.id('dataset', 'orders')}__table"
    assert (source.owners("dashboard", "Shop"), source.owners("chart", "Revenue")) == (["ann"], [])
    assert [role["name"] for role in source.get("dashboard", "Shop")["roles"]] == ["Gamma"]
    assert source.tags("dashboard", "Shop") == ["gold"]
    assert source.embedding("Shop")["allowed_domains"] == ["example.com"]
    assert "new embedding id" in request.warnings


def test_restoring_in_place_shows_and_resets_access_and_can_be_undone(backup_id, source):
    source.update("dashboard", "Shop", owners=[source.add_user("ann")])
    source.add_tag("Shop", "gold")

    request = Request("restore_backup", backup_id=backup_id, environment="dev")
    request.apply()
    assert request.changes("Shop") == {
        "owners": ("ann Doe", "Sandbox Admin"),
        "tags": ("gold", None),
    }
    assert done("restore_backup", backup_id=backup_id, environment="dev").change_id is None

    done("undo_change")
    assert (source.owners("dashboard", "Shop"), source.tags("dashboard", "Shop")) == (
        ["ann"],
        ["gold"],
    )


def test_a_restore_warns_of_the_pinned_value_that_it_replaces(backup_id):
    done("update_assets", environment="dev", names=["Revenue"], set={"cache_timeout": 60}, pin=True)

    request = Request("restore_backup", backup_id=backup_id, environment="dev")

    assert "This replaces pinned values of “Revenue”: cache_timeout." in request.warnings


def test_part_of_a_backup_restores_elsewhere_through_a_mapping_made_later(shop, source, target):
    mappings.unmap("admin", Side("dev", "examples"))
    source.add_dashboard("Store")
    backup = {"backup_id": back_up("Shop", "Store").data["backup_id"], "environment": "prod"}
    assert "env map dev:examples prod:warehouse" in blockers("restore_backup", **backup)
    assert "Did you mean: Shop" in str(run("restore_backup", **backup, dashboards="Shopp").summary)

    mappings.map_databases("admin", Side("prod", "warehouse"), Side("dev", "examples"))
    done("restore_backup", **backup, dashboards=["shop"])

    assert target.names("dashboard") == ["Shop"]
    assert differences() == []


# https://github.com/apache/superset/issues/44309
def test_a_backup_says_when_it_is_taken_what_it_could_not_restore(shop, source):
    source.add_chart("Lost", source.add_dataset("gone", sql="SELECT 1 AS one"))
    source.arrange("Shop", ["Revenue", "Lost"])
    source.delete("dataset", "gone")

    outcome = back_up()
    assert "Warning: The chart “Lost” has lost its dataset" in str(outcome.summary)

    source.delete("dashboard", "Shop")
    restore = {"backup_id": outcome.data["backup_id"], "environment": "dev"}
    done("restore_backup", **restore, skip_broken_charts=True)
    assert source.charts_on("Shop") == ["Lost", "Revenue"]


def rewritten(content, edit):
    buffer = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as old, ZipFile(buffer, "w") as new:
        for name in old.namelist():
            if (member := edit(name, old.read(name))) is not None:
                new.writestr(name, member)
    return buffer.getvalue()


def test_a_damaged_backup_is_refused_and_nothing_is_written(backup_id, file, target):
    sound, before = file.read_bytes(), target.rows()
    damages = [
        b"",
        sound[: len(sound) // 2],
        rewritten(sound, lambda _, member: member.replace(b"SUM(", b"AVG(")),
        rewritten(sound, lambda name, member: None if "regions" in name else member),
        rewritten(sound, lambda name, member: None if name == "SHA256SUMS" else member),
    ]
    for damaged in damages:
        file.write_bytes(damaged)
        outcome = run("restore_backup", backup_id=backup_id, environment="prod")
        assert f"The backup {backup_id} is damaged" in str(outcome.summary)
    assert target.rows() == before

    file.write_bytes(b"")
    assert "is damaged" in localised(done("list_backups").data["warnings"])[0]


def test_no_flipped_byte_goes_unnoticed_or_crashes(file):
    sound, original = file.read_bytes(), archive.unpack(file)
    for at in range(0, len(sound), 3):
        file.write_bytes(sound[:at] + bytes([sound[at] ^ 0x0D]) + sound[at + 1 :])
        try:
            assert archive.unpack(file) == original
        except InvalidInput as error:
            assert "is damaged" in str(error)


def test_a_backup_is_downloaded_by_operators_and_holds_no_connection(backup_id, file, source):
    name, content = backups.download("operator", backup_id)

    assert (name, content) == (file.name, file.read_bytes())
    with ZipFile(file) as zipped:
        text = b"".join(map(zipped.read, zipped.namelist())).decode()
    assert "SUM(amount)" in text
    assert str(source.instance.warehouse) not in text
    with pytest.raises(Refused):
        backups.download("viewer", backup_id)
    outside = run("restore_backup", backup_id=f"../backups/{backup_id}", environment="dev")
    assert outside.code == "NOT_FOUND"


def test_a_backup_that_cannot_be_written_leaves_no_file(shop, home, monkeypatch):
    def disk_full(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)

    outcome = run("run_backup", environment="dev", dashboards=["Shop"])

    assert "No space left on device" in str(outcome.summary)
    assert list((home / "backups").iterdir()) == []


def test_retention_is_off_until_set_and_spares_a_dashboards_only_copy(shop, source, monkeypatch):
    source.add_dashboard("Store")
    elsewhere = back_up("*", environment="prod").data["backup_id"]
    store, first, second = (back_up(name).data["backup_id"] for name in ("Store", "Shop", "Shop"))
    assert listed() == [second, first, store, elsewhere]

    save_preferences("admin", BackupRetention(keep_last=2, keep_days=7))
    third = back_up().data["backup_id"]
    assert listed(environment="dev") == [third, second, first, store]

    next_month = retention.now() + timedelta(days=30)
    monkeypatch.setattr(retention, "now", lambda: next_month)
    outcome = back_up()
    assert f"Retention deleted older backups: {second}, {first}." in str(outcome.summary)
    assert listed() == [outcome.data["backup_id"], third, store, elsewhere]
