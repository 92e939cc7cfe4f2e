"""What every Reader and Writer promise: Superset's own, the twin, and the twin over Superset."""

import pytest

from ops.kinds import banners
from ops.live import Instance
from ops.objects import Edit, State, Subject
from ops.superset.memory import Blank, MemoryReader
from ops.superset.rest.reader import RestReader
from ops.superset.writing import writer_for
from tests.support import assets
from tests.support.assets import uuid_of
from tests.support.site import Site

SHOP, REVENUE, REGIONS, ORDERS = map(uuid_of, ("Shop", "Revenue", "Regions", "orders"))
RULE = {"filter_type": "Regular", "clause": "amount < 2", "roles": ["Gamma"]}


class Pair:
    """Each write and each look gets a new Reader, so that none is served from what it remembers."""

    def __init__(self, reader):
        self.reader = reader

    @property
    def writer(self):
        return writer_for(self.reader.afresh())

    def look(self):
        return Instance(self.reader.afresh())

    def state(self, uuid=SHOP, kind="dashboard"):
        look = self.look()
        return look.with_access(look.read({uuid: kind}))

    def change(self, uuid, kind="dashboard", access=None, **content):
        old = self.state(uuid, kind).only([uuid])
        new = old.assets[uuid].holding(old.assets[uuid].content | content)
        self.writer.put(
            old, State.of([new], {uuid: old.access[uuid].model_copy(update=access or {})})
        )

    def create(self, kind, name, **fields):
        self.writer.edit(Edit(kind=kind, name=name, before=None, after=fields))

    def edit(self, kind, name, before, after):
        self.writer.edit(Edit(kind=kind, name=name, before=before, after=after))

    def record(self, kind, name):
        look = self.look()
        row = look.inventory.by_key(kind).get(name)
        return row and look.record(kind, row)


@pytest.fixture(params=["superset", "twin", "twin over superset"])
def pair(request):
    """It holds the shop. A twin over Superset finds that there, and must leave it as it is."""
    if request.param == "twin":
        pair = Pair(MemoryReader(Blank("prod", ["warehouse"], ["admin", "ann"])))
        pair.writer.put(State(), assets.shop("warehouse"))
        yield pair
        return
    request.getfixturevalue("connected")
    site = Site(request.getfixturevalue("prod"), request.getfixturevalue("prod_api"))
    site.add_table("orders")
    site.add_user("ann")
    pair = Pair(RestReader(site.api))
    pair.writer.put(State(), assets.shop("warehouse"))
    if request.param == "superset":
        yield pair
        return
    before = site.rows(), site.api.list("rowlevelsecurity"), site.api.list("security/roles")
    yield Pair(MemoryReader(pair.reader))
    assert (
        site.rows(),
        site.api.list("rowlevelsecurity"),
        site.api.list("security/roles"),
    ) == before


def test_what_was_put_reads_back_with_all_that_it_needs(pair):
    look = pair.look()

    assert pair.state().assets == assets.shop("warehouse").assets
    assert look.dashboards(["shop"]) == {SHOP: "dashboard"}
    board, chart = look.dashboard_row("Shop"), look.inventory.by_key("chart")[REVENUE]
    assert (board["name"], board["published"]) == ("Shop", True)
    assert chart["dashboards"] == [{"id": board["id"]}]
    assert look.inventory.key_of("dataset", chart["datasource_id"]) == ORDERS
    assert look.rows("dataset")[chart["datasource_id"]]["database"]["database_name"] == "warehouse"


def test_a_change_keeps_the_id_and_moves_the_time(pair):
    before = pair.look().inventory.by_key("chart")[REVENUE]

    pair.change(REVENUE, "chart", name="Takings", description="Net")

    after = pair.look().inventory.by_key("chart")[REVENUE]
    assert (after["id"], after["name"]) == (before["id"], "Takings")
    assert after["changed_on_utc"] >= before["changed_on_utc"]
    assert pair.state().assets[REVENUE].content["description"] == "Net"


def test_new_assets_can_build_on_those_that_are_there(pair):
    more = assets.owned(
        assets.chart("Total", "orders"), assets.dashboard("Sum", ["Total", "Revenue"])
    )

    pair.writer.put(State(), more)

    look = pair.look()
    assert pair.state(uuid_of("Sum")).only(more.assets).assets == more.assets
    assert len(look.inventory.by_key("chart")[REVENUE]["dashboards"]) == 2


def test_a_dataset_keeps_the_order_of_its_columns(pair):
    pair.change(ORDERS, "dataset", column_order=["amount", "region"])

    assert pair.state().assets[ORDERS].content["column_order"] == ["amount", "region"]
    assert "column_order" not in pair.look().skim({ORDERS: "dataset"}).assets[ORDERS].content


def test_access_takes_only_its_own_step(pair):
    look = pair.look()
    ann, roles = look.people.find("ann"), look.people.roles
    planned_on = pair.state().only([SHOP])
    pair.change(SHOP, access={"roles": {"Alpha": roles["Alpha"]}})

    wanted = planned_on.access[SHOP].model_copy(
        update={
            "owners": [Subject(id=ann.id, name=ann.name)],
            "roles": {"Gamma": roles["Gamma"]},
            "tags": ["sales"],
            "embedded_on": ["https://shop.example"],
        }
    )
    pair.writer.put(planned_on, State(assets=planned_on.assets, access={SHOP: wanted}))

    access = pair.state().access[SHOP]
    assert ([owner.id for owner in access.owners], sorted(access.roles)) == (
        [ann.id],
        ["Alpha", "Gamma"],
    )
    assert (access.tags, access.embedded_on) == (["sales"], ["https://shop.example"])


def test_a_removed_chart_leaves_its_dashboard(pair):
    pair.writer.remove({REGIONS: "chart"})

    assert not pair.look().has("chart", REGIONS)
    assert pair.state().assets[SHOP].refers_to("chart") == [REVENUE]


def test_a_removed_dashboard_leaves_its_charts_on_none(pair):
    pair.writer.remove({SHOP: "dashboard"})

    assert pair.look().inventory.by_key("chart")[REVENUE]["dashboards"] == []


def test_a_new_dataset_gets_its_rules_and_leaves_them_when_it_goes(pair):
    ruled = assets.dataset("low", "warehouse", sql="SELECT 1 AS amount", row_rules={"low": RULE})

    pair.writer.put(State(), assets.owned(ruled))
    assert pair.look().rules_on(ruled.uuid) == {"low": RULE}
    assert pair.record("row_rule", "low")["datasets"] == [ruled.uuid]

    pair.writer.remove({ruled.uuid: "dataset"})
    assert pair.record("row_rule", "low")["datasets"] == []


def test_a_role_keeps_its_holders_under_a_new_name_and_leaves_its_rules_when_it_goes(pair):
    pair.create("role", "Sales", datasets=[ORDERS])
    pair.create("row_rule", "low", **RULE | {"roles": ["Gamma", "Sales"], "datasets": [ORDERS]})
    pair.edit("user", "ann", {"roles": []}, {"roles": ["Sales"]})

    pair.edit("role", "Sales", {"name": "Sales"}, {"name": "Trade"})
    assert pair.record("role", "Trade") == {
        "name": "Trade",
        "datasets": [ORDERS],
        "permissions": [],
    }
    assert "Trade" in pair.record("user", "ann")["roles"]
    assert pair.look().rules_on(ORDERS)["low"]["roles"] == ["Gamma", "Trade"]

    pair.edit("user", "ann", {"roles": ["Trade"]}, {"roles": ["Gamma"]})
    pair.edit("role", "Trade", {}, None)
    assert pair.record("role", "Trade") is None
    assert pair.record("row_rule", "low")["roles"] == ["Gamma"]


def test_a_user_can_be_deactivated(pair):
    pair.edit("user", "ann", {"active": True}, {"active": False})

    people = pair.look().people
    assert people.deactivated == {people.find("ann").id}


def test_the_graph_has_assets_and_records_alike(pair):
    recipients = [{"type": "Email", "target": "a@shop.example"}]
    sends = {"type": "Report", "crontab": "0 6 * * *", "dashboard": SHOP, "recipients": recipients}
    pair.create("report", "Daily", **sends, active=True, owners=[1])
    pair.create("row_rule", "low", **RULE, datasets=[ORDERS])
    look = pair.look()

    def users(kind, uuid):
        uses = look.graph.uses_of([(kind, look.inventory.id_of(kind, uuid))])
        return sorted(look.graph.name_of(use.user) for use in uses)

    assert users("dataset", ORDERS) == ["Regions", "Revenue", "Shop", "low"]
    assert users("chart", REVENUE) == ["Shop"]
    assert users("dashboard", SHOP) == ["Daily"]
    assert pair.record("report", "Daily")["recipients"] == recipients


def test_a_banner_is_no_content_and_outlives_a_change(pair):
    shown = {"one": banners.saying("Back at six")}
    pair.writer.set_position(SHOP, banners.showing(pair.reader.afresh().position(SHOP), shown))
    assert pair.state().assets == assets.shop("warehouse").assets

    pair.change(SHOP, css="a {}")

    assert banners.of(pair.reader.afresh().position(SHOP)) == shown
