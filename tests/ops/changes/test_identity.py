"""An environment's server, through edits of its address, renaming and removal."""

from datetime import timedelta

import pytest

from access.preferences import save_preferences
from core.clock import now
from core.errors import Refused
from ops import backups, environments, memos
from ops.execution import banner_timer
from ops.maintenance import records
from sandbox.files import copy_database
from tests.support.calls import Request, done, migrate, run
from tests.support.relay import Relay
from tools.environments import removal, renaming


def point(url, **more):
    """Edit prod's address. Returns what the admin is told."""
    news = []
    environments.save("admin", "prod", url=url, tell=news.append, **more)
    return " ".join(map(str, news))


def point_at(site):
    return point(site.instance.url, password=site.instance.password)


def refusal_to_undo(change_id):
    outcome = run("undo_change", change_id=change_id)
    assert outcome.status == "refused", str(outcome.summary)
    return str(outcome.summary)


def clone(original, copy):
    """Its users come along, so the copy takes the original's password."""
    if original.version != copy.version or original.instance.engine != "sqlite":
        pytest.skip("It needs one schema on both, in a file that can be copied")
    copy_database(original.instance.metadata, copy.instance.metadata)


def test_nothing_meant_for_one_server_reaches_another_that_has_the_same_dashboard(
    migrated, source, target, monkeypatch
):
    here = {"environment": "prod", "dashboards": ["Shop"]}
    banner = done("start_maintenance", **here, starts="1h")
    waiting = Request("copy_dashboard", environment="prod", dashboard="Shop", title="Copy")
    theirs, known = source.rows(), memos.read("prod", "base")

    told = point_at(source)

    assert "counts as another" in told and "Banners stay behind" in told
    assert "another server" in refusal_to_undo(migrated)
    assert "another server" in str(waiting.confirm().summary)
    monkeypatch.setattr(banner_timer, "now", lambda: now() + timedelta(hours=2))
    banner_timer.run_due()
    assert "prod was before" in str(records.listing()[0]["reason"])
    assert memos.read("prod", "base") == {}
    assert source.rows() == theirs

    assert "was before" in point_at(target)
    assert memos.read("prod", "base") == known != {}
    banner_timer.run_due()
    assert "Maintenance" in str(target.position("Shop"))
    done("undo_change", change_id=banner.change_id)
    done("undo_change", change_id=migrated)
    assert target.names("dashboard") == []


def test_a_server_is_recognised_at_a_new_address_and_after_mistakes(migrated, target):
    with Relay(target.instance.url) as first:
        assert "the same server" in point(first.url)
    with Relay(target.instance.url) as second, Relay(target.instance.url) as third:
        assert "the same server" in point(second.url)  # By landmarks, as the first is gone.

        assert "for now it counts as another" in point(first.url)
        assert "another server" in refusal_to_undo(migrated)
        assert "for now it counts as another" in point(third.url, password="mistyped")
        assert "was before" in point(None, password=target.instance.password)

        done("undo_change", change_id=migrated)
    assert target.names("dashboard") == []


def test_a_copy_of_the_metadata_database_is_another_server(migrated, source, target):
    clone(target, source)

    assert "counts as another" in point(source.instance.url)
    assert "another server" in refusal_to_undo(migrated)


def test_a_copy_from_before_the_last_change_is_not_taken_for_a_server_that_is_gone(
    migrated, source, target
):
    with Relay(target.instance.url) as relay:
        point(relay.url)
        clone(target, source)
        done("start_maintenance", environment="prod", dashboards=["Shop"])

    assert "counts as another" in point(source.instance.url)


def test_a_backup_of_an_earlier_server_leaves_owners_alone_and_outlives_retention(
    migrated, source, target
):
    target.update("dashboard", "Shop", owners=[target.add_user("olga")])
    source.update("dashboard", "Shop", owners=[source.add_user("ivan")], css="a {}")
    source.add_database("warehouse")
    old = done("run_backup", environment="prod").data["backup_id"]
    point_at(source)
    save_preferences("admin", backups.BackupRetention(keep_last=1))
    done("run_backup", environment="prod")

    restore = Request("restore_backup", backup_id=old, environment="prod")

    assert "another server" in restore.warnings
    restore.apply()
    assert (source.owners("dashboard", "Shop"), source.get("dashboard", "Shop")["css"] or "") == (
        ["ivan"],
        "",
    )


def test_undo_backups_and_waiting_plans_follow_a_renaming(migrated, source, target):
    backup = done("run_backup", environment="prod").data["backup_id"]
    banner = done("start_maintenance", environment="prod", dashboards=["Shop"])
    source.set_params("Revenue", row_limit=20)
    waiting = Request()

    renaming.rename("admin", "prod", "live")
    renaming.rename("admin", "dev", "prod")

    edit = waiting.apply()
    assert target.params("Revenue")["row_limit"] == 20
    assert done("list_backups", environment="prod").data["backups"] == []
    assert done("list_backups", environment="live").data["backups"][0]["backup_id"] == backup
    assert Request("restore_backup", backup_id=backup, environment="live").warnings == ""
    assert migrate(source="prod", target="live").change_id is None
    for change_id in (edit.change_id, banner.change_id, migrated):
        done("undo_change", change_id=change_id)
    assert (target.names("dashboard"), "Shop" in source.names("dashboard")) == ([], True)


def test_removing_takes_banners_down_and_a_namesake_inherits_nothing(
    migrated, source, target, relay
):
    def add(site):
        account = {"username": site.instance.username, "password": site.instance.password}
        environments.save("admin", "prod", url=site.instance.url, **account)

    original = target.position("Shop")
    done("start_maintenance", environment="prod", dashboards=["Shop"])
    assert "taken down from: Shop" in str(removal.consequences("admin", "prod"))
    environments.save("admin", "prod", four_eyes=True)
    with pytest.raises(Refused, match=r"still up on: Shop.*four eyes"):
        removal.remove("admin", "prod")
    environments.save("admin", "prod", four_eyes=False)
    relay.down = True
    with pytest.raises(Refused, match=r"still up on: Shop.*Cannot reach prod.*--abandon"):
        removal.remove("admin", "prod")
    relay.down = False
    environments.connect("prod").breaker.reset()

    removal.remove("admin", "prod")

    assert target.position("Shop") == original
    assert "has been removed" in refusal_to_undo(migrated)
    add(source)
    assert "another server" in refusal_to_undo(migrated)

    removal.remove("admin", "prod")
    relay.down = True
    add(target)
    done("undo_change", change_id=migrated)
    assert target.names("dashboard") == []
