"""The mirror holds what Superset holds, and shows nobody more than they may see."""

import json
import random
from datetime import timedelta

import httpx
import pytest
from sqlalchemy import func, select, update

from access.preferences import save_preferences
from core import runtime
from core.clock import now
from core.text import localised
from db.models import AssetVersion, Mirror, MirroredAsset
from db.session import transaction
from ops import environments, mirror
from ops.environments import own_accounts
from ops.live import Instance
from ops.mirror import MirrorOptions, View, lists, retention, stored_rows, upkeep, versions
from ops.objects import KINDS, listed_access
from ops.promotion import overview
from ops.superset.rest import relisting
from tests.support.calls import differences, done, run
from tests.support.viewers import add_rule
from tools.spec import Context


def count(table):
    with transaction() as session:
        return session.scalar(select(func.count()).select_from(table))


def found(kind, query=None, **arguments):
    outcome = done("search_assets", environment="prod", kind=kind, query=query, **arguments)
    return [item["name"] for item in outcome.data["items"]]


@pytest.fixture
def requests(monkeypatch):
    monkeypatch.setattr(lists, "SAME_SECOND", timedelta(0))  # Or MySQL's newest row is read again.
    sent, send = [], httpx.Client.send

    def note(client, request, **options):
        sent.append(request.url.path)
        return send(client, request, **options)

    monkeypatch.setattr(httpx.Client, "send", note)
    return sent


class Editor:
    """Each method is an edit that Superset's pages can make."""

    def __init__(self, site, dice):
        self.site, self.dice = site, dice
        self.owner = site.add_user("ann")

    def any(self, kind):
        return self.dice.choice(self.site.names(kind))

    def word(self):
        return f"w{self.dice.getrandbits(32)}"

    def set_params(self):
        self.site.set_params(self.any("chart"), row_limit=self.dice.randint(1, 999))

    def add_chart(self):
        self.site.add_chart(self.word(), "orders")

    def delete_chart(self):
        self.site.delete("chart", self.any("chart"))

    def relink_chart(self):
        board = self.site.id("dashboard", self.any("dashboard"))
        self.site.update("chart", self.any("chart"), dashboards=self.dice.choice([[], [board]]))

    def add_dashboard(self):
        self.site.add_dashboard(self.word(), [self.any("chart")])

    def arrange(self):
        self.site.arrange(self.any("dashboard"), self.dice.sample(self.site.names("chart"), 2))

    def delete_dashboard(self):
        self.site.delete("dashboard", self.any("dashboard"))

    def set_access(self):
        self.site.update("dashboard", self.any("dashboard"), owners=[self.owner])
        self.site.add_tag(self.any("dashboard"), self.word())

    def delete_column(self):
        dataset = self.site.get("dataset", "orders")
        for column in dataset["columns"][:1]:
            self.site.api.delete(f"dataset/{dataset['id']}/column/{column['id']}")

    def refresh(self):
        self.site.warehouse_sql(f"ALTER TABLE orders ADD COLUMN {self.word()} TEXT")
        self.site.api.put(f"dataset/{self.site.id('dataset', 'orders')}/refresh", json={})

    def add_rule(self):
        add_rule(self.site, self.word(), "orders", "1 = 1")

    def rename_database(self):
        self.site.sql("UPDATE dbs SET database_name = ?", self.word())


EDITS = [edit for edit in vars(Editor).values() if callable(edit)][3:]


@pytest.mark.parametrize("seed", [0, 1])
def test_after_any_edits_it_equals_a_full_reading(seed, migrated, target, monkeypatch):
    monkeypatch.setattr(
        relisting, "PAGE", 3
    )  # So that these short lists are read as long ones are.
    dice = random.Random(seed)
    editor = Editor(target, dice)
    for edit in [editor.add_chart, editor.add_chart, editor.add_dashboard] * 3:
        edit()
    target.instance.keep_event_log(bool(seed % 2))
    edits = dice.sample(EDITS, len(EDITS))

    for batch in [[], edits[:2], edits[2:4], edits[4:8], edits[8:]]:
        for edit in batch:
            edit(editor)
        with mirror.looking("prod") as view:
            view.refresh()
        live = Instance.of("prod")
        scope = {uuid: kind for kind in KINDS for uuid in live.inventory.by_key(kind)}
        assert view.assets(view.held()) == live.fetch(scope).assets, batch

    view = mirror.with_history("prod")
    view.refresh()
    for uuid, past in view.versions(scope).items():
        row = live.inventory.by_key(scope[uuid])[uuid]
        assert versions.access_of(past[-1]).essence() == listed_access(row).essence()


def test_a_second_look_asks_little_and_stores_nothing(migrated, target, requests):
    assert found("chart", "REGION") == ["Regions"]
    stored = count(AssetVersion)
    requests.clear()

    assert found("chart", "revenue") == ["Revenue"]
    assert not [path for path in requests if "export" in path]
    assert found("dataset", "sum(amount)", fresh=True) == ["orders"]
    assert any("dashboard/export" in path for path in requests)
    assert count(AssetVersion) == stored


@pytest.fixture
def loads(monkeypatch):
    """Collect the mirrors whose rows are loaded from our database."""
    loaded, load = [], stored_rows._loaded
    monkeypatch.setattr(stored_rows, "_loaded", lambda each: loaded.append(each.id) or load(each))
    return loaded


def test_looks_share_the_rows_and_leave_them_as_stored(migrated, target, loads, monkeypatch):
    monkeypatch.setattr(relisting, "PAGE", 1)
    differences()
    loads.clear()

    target.set_params("Revenue", row_limit=5)
    assert found("chart", "revenue") == ["Revenue"]
    done("find_dependents", environment="prod", table="orders")
    done("find_unused_assets", environment="prod")
    assert len(differences()) == 1

    assert loads == []
    known = mirror.last_known("prod").mirror
    assert stored_rows.stored(known) == stored_rows._loaded(known)


def test_rows_that_another_process_stored_replace_those_in_memory(migrated, target):
    found("chart")
    target.update("chart", "Revenue", slice_name="Takings")
    with runtime.running():
        found("chart")

    assert "Takings" in [row["name"] for row in mirror.last_known("prod").rows("chart").values()]


def test_only_so_many_rows_stay_in_memory(migrated, loads, monkeypatch):
    monkeypatch.setattr(stored_rows, "MOST_ROWS", 4)  # Those of prod.
    mirror.listed("prod")
    mirror.listed("prod")
    loads.clear()
    mirror.listed("prod")
    assert loads == []

    monkeypatch.setattr(stored_rows, "MOST_ROWS", 3)
    mirror.listed("prod")
    assert found("chart") == ["Regions", "Revenue"]
    assert len(loads) == 1


def test_drift_and_a_lost_table_load_no_chart_that_they_do_not_need(migrated, monkeypatch):
    differences()
    kinds, assets = set(), View.assets

    def note(view, uuids):
        loaded = assets(view, uuids)
        kinds.update(each.kind for each in loaded.values())
        return loaded

    monkeypatch.setattr(View, "assets", note)

    assert differences() == []
    assert len(done("find_dependents", environment="prod", table="orders").data["charts"]) == 2
    assert "chart" not in kinds


def test_a_reading_that_broke_off_goes_on_where_it_was(source, requests):
    def crash(done, total):
        if done:
            raise KeyboardInterrupt

    source.add_dataset("spare", sql="SELECT 1 AS one")
    with pytest.raises(KeyboardInterrupt), mirror.looking("dev", crash) as view:
        view.refresh()
    half = upkeep.standing(environments.get("dev"))
    requests.clear()

    upkeep.keep_up()

    assert 0 < half.unread < half.total
    assert upkeep.standing(environments.get("dev")).unread == 0
    assert not any("dashboard/export" in path for path in requests)
    requests.clear()
    upkeep.keep_up()
    assert requests == []


def test_an_edit_in_supersets_own_database_is_caught_within_a_day(migrated, target):
    assert found("chart", "behind") == []
    target.sql("UPDATE slices SET description = 'behind its back' WHERE slice_name = 'Revenue'")
    with transaction() as session:
        day_ago = now() - timedelta(days=1, minutes=1)
        session.execute(update(MirroredAsset).values(read_at=day_ago, stale_at=day_ago))

    assert found("chart", "behind") == ["Revenue"]


def test_old_versions_go_and_the_present_ones_stay(migrated, target):
    found("chart", "any")
    target.set_params("Revenue", row_limit=5)
    target.delete("dashboard", "Shop")
    found("chart", "any")
    with transaction() as session:
        session.execute(update(AssetVersion).values(seen_at=now() - timedelta(days=400)))

    retention.prune()

    assert (count(AssetVersion), count(MirroredAsset)) == (3, 3)
    assert found("chart", "revenue") == ["Revenue"]


def test_switched_off_it_keeps_nothing_and_reads_still_work(migrated, target):
    save_preferences("admin", MirrorOptions(is_on=False))
    target.set_params("Revenue", row_limit=5)
    upkeep.keep_up()

    assert [row["field"] for row in differences()] == ["params.row_limit"]
    assert "The mirror is off" in str(run("get_asset_history", environment="prod").summary)
    assert (count(Mirror), count(AssetVersion)) == (0, 0)


def test_an_environment_that_is_away_is_shown_as_last_known(migrated, relay):
    overview.table()
    relay.down = True

    table = overview.table()

    assert next(row for row in table.rows if row.title == "Shop").standings["prod"] == "same"
    assert list(table.as_of) == ["prod"]
    assert run("compare_environments", source="dev", target="prod").code in (
        "UNAVAILABLE",
        "DEGRADED",
    )


def test_under_own_sign_in_nobody_learns_what_their_account_cannot_see(migrated, target):
    def all_that_is_shown():
        context = Context("operator")
        calls = [
            run("get_asset_history", context=context, environment="prod"),
            run("search_assets", context=context, environment="prod", kind="dashboard", query="s"),
            run("get_asset_history", context=context, environment="prod", name="Secre"),
        ]
        assert calls[0].status == calls[1].status == "done"
        return json.dumps(localised([call.public() for call in calls]), ensure_ascii=False)

    target.add_user("ann")
    target.add_dashboard("Secret", ["Revenue"], roles=[target.role("Admin")])
    upkeep.keep_up()
    environments.save("admin", "prod", own_sign_in=True)
    own_accounts.save("operator", "prod", "ann", target.instance.password)

    assert "Shop" in all_that_is_shown() and "Secret" not in all_that_is_shown()

    target.update("dashboard", "Shop", roles=[target.role("Admin")])
    assert "Shop" not in all_that_is_shown()


def test_a_change_asks_only_for_the_charts_that_it_concerns(migrated, source, target, requests):
    def requests_for_an_edit(row_limit):
        source.set_params("Revenue", row_limit=row_limit)
        requests.clear()
        done("execute_migration", source="dev", target="prod", dashboards=["Shop"])
        return requests.count("/api/v1/chart/")

    few = requests_for_an_edit(1)
    times = "CURRENT_TIMESTAMP, CURRENT_TIMESTAMP"
    target.sql(
        "INSERT INTO slices (slice_name, viz_type, datasource_type, created_on, changed_on) VALUES "
        + ", ".join([f"('Other', 'table', 'table', {times})"] * 250)
    )

    assert requests_for_an_edit(2) == few or target.version < (6, 0)


@pytest.mark.parametrize(("check_seconds", "is_swept"), [(1, True), (76, False)])
def test_a_read_leaves_slow_whole_lists_to_the_server(migrated, check_seconds, is_swept):
    found("dashboard")
    earlier = now() - timedelta(minutes=20)
    with transaction() as session:
        session.execute(update(Mirror).values(swept_at=earlier, check_seconds=check_seconds))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(relisting, "PAGE", 1)  # A list of one page is always read whole.
        found("dashboard")

    with transaction() as session:
        assert (session.scalar(select(func.max(Mirror.swept_at))) > earlier) is is_swept
