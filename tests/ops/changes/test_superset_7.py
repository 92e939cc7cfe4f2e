"""Superset 7 is read and never written to. Here dev is a 6.1 behind a relay with 7's shapes."""

import pytest

from core.text import localised
from ops import environments
from ops.backups import archive
from ops.live import Instance
from ops.numbers import quoted_rules
from ops.objects import Access
from ops.superset import Unsupported
from ops.superset.addresses import site_of
from ops.superset.memory import MemoryReader
from ops.superset.rest import relisting
from ops.superset.rest.reader import RestReader
from tests.support.calls import Request, blockers, differences, done, migrate, migration, run
from tests.support.people import add_report, add_role, sees
from tests.support.seven import FINANCE, Seven, of_role, of_user
from tests.support.viewers import add_rule
from tools.catalogue import catalogue
from tools.spec import Risk

DEV = {"environment": "dev"}
REFUSAL = "dev runs Superset 7 or later, which Dashwarden reads but does not change"


@pytest.fixture
def upgrade(shop, source):
    """Calling it makes dev a Superset 7."""
    if source.version < (6, 1):
        pytest.skip("The relay starts from the answers of 6.1.")
    with Seven(source) as relay:

        def switch():
            environments.save("admin", "dev", url=relay.url)
            return relay

        yield switch


@pytest.fixture
def seven(upgrade):
    return upgrade()


@pytest.fixture
def ann(shop, source):
    number = source.add_user("ann")
    source.add_user("bob")  # His user id is her subject id.
    source.update("dashboard", "Shop", owners=[number])
    return number


def data(tool, **arguments):
    return localised(done(tool, **DEV, **arguments).data)


def owned_by(owner):
    return [row["name"] for row in data("search_assets", kind="dashboard", owner=owner)["items"]]


def versions():
    found = data("get_asset_history", fresh=True)["versions"]
    return [(row["name"], row["action"], [f["path"] for f in row["fields"]]) for row in found]


def definitions():
    instance = Instance.of("dev")
    return instance.read(instance.dashboards(["Shop"]))


def test_editors_and_viewers_are_shown_as_what_they_are(ann, seven, source):
    shop = source.id("dashboard", "Shop")
    seven.add("dashboard", shop, "editors", FINANCE, of_role(source.role("Alpha")))
    seven.add("dashboard", shop, "viewers", FINANCE, of_user(ann), of_role(source.role("Gamma")))

    shown = data("get_dashboard", dashboard="Shop")

    assert shown["owners"] == ["ann Doe", "Finance (group)", "Alpha (role)"]
    assert shown["roles"] == ["Finance (group #1)", "Gamma", f"ann Doe (user #{of_user(ann)})"]
    [row] = data("search_dashboards", query="shop")["dashboards"]
    assert row["url"] == f"{seven.url}/dashboard/{shop}/"
    assert site_of(row["url"]) == seven.url

    def related(kind, name, table):
        return [row["name"] for row in data("get_asset", kind=kind, name=name).get(table, [])]

    assert "Shop" in related("user", "ann", "owns")
    assert "Shop" not in related("user", "bob", "owns") + related("user", "admin", "owns")
    assert (related("role", "Gamma", "used_by"), related("role", "Admin", "used_by")) == (
        ["Shop"],
        [],
    )


def test_an_account_that_may_not_list_subjects_takes_nobody_for_another(ann, seven, source):
    seven.lists_subjects = False

    instance = Instance.of("dev")
    [owner] = instance.dashboard_row("Shop")["owners"]

    assert owner["id"] not in instance.rows("user")
    assert owned_by("ann") == ["Shop"]
    mine = [row["name"] for row in data("search_assets", kind="chart", owner="me")["items"]]
    assert {"Regions", "Revenue"} <= {*mine} and "Shop" not in owned_by("me")


def test_every_read_answers(ann, seven, source):
    add_rule(source, "EU", "orders", "region = 'EU'")
    add_report(source, "Daily", "ann")
    shop = {"dashboards": ["Shop"]}

    for tool, arguments in {
        "search_datasets": {"query": "orders"},
        "search_assets": {"query": "revenue"},
        "get_asset": {"kind": "chart", "name": "Revenue"},
        "get_usage": {},
        "check_dashboard": shop,
        "find_dependents": {"table": "orders"},
        "find_unused_assets": {},
        "explore_database": {"database": "examples"},
        "list_maintenance": {},
        "export_assets": shop,
        "commit_changes": shop | {"message": "From 7"},
    }.items():
        done(tool, **DEV, **arguments)

    assert data("run_sql", database="examples", sql="SELECT 1")["rows"] == [[1]]
    assert data("get_chart_data", chart="Revenue")["rows"]
    health = str(data("get_health_summary"))
    assert REFUSAL in health and "failed" not in health
    assert seven.writes == []


def test_definitions_are_those_of_6_although_the_export_renumbers_charts(upgrade, source):
    revenue = source.id("chart", "Revenue")
    source.arrange("Shop", ["Revenue", "Regions"], timed_refresh_immune_slices=[revenue])
    before = definitions()

    upgrade()

    assert definitions() == before


def test_rules_and_reports_keep_their_subjects(ann, seven, source):
    rule = add_rule(source, "EU", "orders", "region = 'EU'")
    seven.add("rowlevelsecurity", rule, "subjects", FINANCE)
    seven.add("report", add_report(source, "Daily", "ann"), "editors", FINANCE)
    expected = ["Alpha", "Finance (group #1)"]

    assert data("get_asset", kind="row_rule", name="EU")["definition"]["roles"] == expected
    report = data("get_asset", kind="report", name="Daily")["definition"]
    assert report["owners"] == ["Finance (group)", "ann Doe"] and "runs_as" not in report
    assert "is not checked" in str(data("check_reports"))
    assert quoted_rules.may_filter_us(environments.reader("dev"), source.id("dataset", "orders"))

    twin = Instance(MemoryReader(environments.reader("dev")))
    [row] = twin.rows("row_rule").values()
    assert sorted(role["name"] for role in row["roles"]) == expected
    assert twin.record("row_rule", row)["roles"] == expected


@pytest.mark.parametrize(("field", "kind"), [("viewers", "chart"), ("subjects", "row_rule")])
def test_an_answer_without_them_is_not_taken_for_one_that_has_none(field, kind, seven, source):
    add_rule(source, "EU", "orders", "region = 'EU'")
    seven.withheld.add(field)

    with pytest.raises(Unsupported, match=field):
        environments.reader("dev").rows(kind)


def test_who_can_open_what_is_not_guessed(ann, seven, source):
    seven.add("dashboard", source.id("dashboard", "Shop"), "viewers", FINANCE)

    audit = done("audit_permissions", **DEV, dashboard="Shop", user="ann")

    assert "cannot work out who can open what" in str(audit.summary)
    assert audit.data["complete"] is False and "allowed" not in audit.data
    assert audit.data["dashboards"][0]["roles"] == ["Finance (group #1)"]


def test_a_backup_holds_every_subject(ann, seven, source, home):
    shop = source.id("dashboard", "Shop")
    seven.add("dashboard", shop, "editors", FINANCE)
    seven.add("dashboard", shop, "viewers", of_user(ann))
    seven.add("chart", source.id("chart", "Revenue"), "viewers", FINANCE)
    seven.add("rowlevelsecurity", add_rule(source, "EU", "orders", "1 = 1"), "subjects", FINANCE)

    backup_id = data("run_backup", dashboards=["Shop"])["backup_id"]

    _, state = archive.unpack(home / "backups" / f"{backup_id}.zip")
    access = {state.assets[uuid].name: each for uuid, each in state.access.items()}
    assert state.assets == definitions().assets
    owners = [(each.kind, each.username) for each in access["Shop"].owners]
    assert owners == [("group", None), ("user", "ann")]
    assert [each.kind for each in access["Shop"].viewers] == ["user"]
    assert [each.kind for each in access["Revenue"].viewers] == ["group"]
    [orders] = state.all("dataset")
    assert orders.content["row_rules"]["EU"]["roles"] == ["Alpha", "Finance (group #1)"]
    reasons = blockers("restore_backup", backup_id=backup_id, environment="prod")
    assert "limited to their viewers" in reasons and "can name only roles" in reasons


def test_access_that_has_no_subjects_is_stored_as_ever():
    stored = {"owners": [{"id": 2, "name": "Ann Doe"}], "roles": {"Gamma": 4}}

    access = Access.model_validate(stored)

    assert access.model_dump(exclude_defaults=True) == stored
    assert access.essence() == {"owners": [2], "roles": [4], "tags": [], "embedded_on": None}


def test_an_upgrade_is_no_edit_and_later_ones_are_in_the_history(ann, upgrade, source):
    source.update("dashboard", "Shop", roles=[source.role("Gamma")])
    add_rule(source, "EU", "orders", "region = 'EU'")
    before = versions()

    seven = upgrade()
    assert versions() == before

    source.set_params("Revenue", row_limit=5)
    seven.add("dashboard", source.id("dashboard", "Shop"), "viewers", FINANCE)
    assert sorted(each for each in versions() if each not in before) == [
        ("Revenue", "change", ["params.row_limit"]),
        ("Shop", "change", ["roles"]),
    ]


def test_the_mirror_follows_a_chart_into_the_bin_and_out_of_it(seven, source, monkeypatch):
    """A soft deletion hides the row, and restoring shows it again with its id and its UUID."""
    monkeypatch.setattr(relisting, "PAGE", 3)  # So that these short lists are read as long ones.
    whole = data("get_asset", kind="dashboard", name="Shop")["definition"]
    versions()
    source.instance.metadata_store.save("before_the_bin")

    source.delete("chart", "Revenue")
    assert ("Revenue", "remove") in [each[:2] for each in versions()]

    source.instance.metadata_store.restore("before_the_bin")
    assert ("Revenue", "create") in [each[:2] for each in versions()]
    assert data("get_asset", kind="dashboard", name="Shop")["definition"] == whole


def test_every_tool_that_writes_is_refused_in_the_same_words(migrated, upgrade, source):
    done("update_assets", **DEV, kind="chart", names=["Revenue"], set={"description": "Net"})
    backup_id = data("run_backup", dashboards=["Shop"])["backup_id"]
    seven, shop = upgrade(), DEV | {"dashboards": ["Shop"]}
    calls = {
        "undo_change": {},
        "grant_access": shop | {"role": "Gamma"},
        "revoke_access": shop | {"role": "Gamma"},
        "restore_backup": DEV | {"backup_id": backup_id},
        "execute_migration": {"source": "prod", "target": "dev", "dashboards": ["Shop"]},
        "deploy_dashboard": {"ref": "main", "target": "dev", "dashboards": ["Shop"]},
        "import_assets": {"target": "dev"},
        "copy_dashboard": DEV | {"dashboard": "Shop", "title": "Copy"},
        "transfer_ownership": shop | {"to_user": "admin"},
        "start_maintenance": shop,
        "end_maintenance": DEV,
        "replace_references": DEV | {"kind": "column", "old": "a", "new": "b", "table": "orders"},
        "refresh_datasets": DEV | {"datasets": ["orders"]},
        "update_assets": DEV | {"names": ["Shop"], "set": {"published": False}},
        "delete_assets": DEV | {"names": ["Shop"]},
        "run_llm_documentation": DEV | {"dataset": "orders"},
        "restore_version": DEV | {"name": "Revenue"},
        "sync_variants": DEV | {"dashboard": "Shop", "variants": [{"name": "Acme"}]},
        "apply_release": {"steps": [{"tool": "start_maintenance", "args": shop}]},
        "import_dbt_docs": DEV | {"file": "target"},
        "watch_dashboards": shop,
    }
    changing = {name for name, tool in catalogue().items() if tool.risk is Risk.CHANGE}
    assert calls.keys() == changing - {"commit_changes"}

    client = environments.connect("dev")
    for tool, arguments in calls.items():
        # These lack a commit, a file or a model, and say so before they ask Superset anything.
        if not tool.startswith(("deploy_", "import_", "run_llm_")):
            client._version, client._lists_editors = None, False  # As in a new process.
        assert REFUSAL in str(run(tool, **arguments).summary), tool

    assert seven.writes == []


@pytest.mark.parametrize("version", ["7.0.0", "7.0.0rc1", "0.0.0-dev"])
def test_the_client_refuses_too(version, seven):
    seven.version = version
    client = environments.connect("dev")

    for write in (
        lambda: client.post("dashboard/", json={"dashboard_title": "Draft"}),
        lambda: client.put("dashboard/1", json={}),
        lambda: client.delete("dashboard/1"),
        lambda: client.save_form("/users/edit/1", active=[]),
    ):
        with pytest.raises(Unsupported, match=REFUSAL):
            write()

    assert seven.writes == []
    assert RestReader(client).release.has_subjects


@pytest.mark.parametrize("tool", ["delete_assets", "start_maintenance"])
def test_a_plan_from_before_the_upgrade_writes_nothing(tool, upgrade):
    request = Request(tool, **DEV, **{"names" if "assets" in tool else "dashboards": ["Shop"]})
    seven = upgrade()

    assert REFUSAL in str(request.confirm().summary)
    assert seven.writes == []


def test_it_is_a_source_whose_users_arrive_as_owners(ann, seven, source, target):
    target.add_user("bob")
    target.add_user("ann")
    seven.add("dashboard", source.id("dashboard", "Shop"), "editors", FINANCE)
    add_rule(source, "EU", "orders", "region = 'EU'")

    request = Request()
    request.apply()

    assert "Finance (group)" in request.notes
    assert target.owners("dashboard", "Shop") == ["ann"]
    assert differences() == []


@pytest.mark.parametrize("viewer", ["group", "role"])
def test_a_dashboard_with_viewers_arrives_closed(viewer, seven, source, target):
    """As one of the dashboard's roles, Gamma would get data that as its viewer it may not have."""
    subject = FINANCE if viewer == "group" else of_role(source.role("Gamma"))
    seven.add("dashboard", source.id("dashboard", "Shop"), "viewers", subject)
    target.add_user("cyd", "Gamma")
    target.add_user("dan", "Alpha")

    request = Request()
    request.apply()

    assert "only the role Admin gets them" in request.warnings
    assert sees(target, "cyd") == sees(target, "dan") == []


def test_access_that_cannot_be_carried_blocks_a_migration(seven, source, target, monkeypatch):
    seven.add("dashboard", source.id("dashboard", "Shop"), "viewers", FINANCE)
    seven.add("chart", source.id("chart", "Revenue"), "viewers", FINANCE)
    seven.add("rowlevelsecurity", add_rule(source, "EU", "orders", "1 = 1"), "subjects", FINANCE)
    add_role(target, "Finance (group #1)")
    flags = {"DASHBOARD_RBAC": False}
    monkeypatch.setattr(environments.connect("prod"), "feature_flags", lambda: flags)

    reasons = blockers("execute_migration", **migration())

    assert "These charts are limited to their viewers" in reasons
    assert "DASHBOARD_RBAC is not known to be on" in reasons
    assert "can name only roles: Finance (group #1)" in reasons
    assert target.names("dashboard") == []


def test_what_the_target_already_has_keeps_its_access(migrated, seven, source, target):
    seven.add("chart", source.id("chart", "Revenue"), "viewers", FINANCE)
    source.set_params("Revenue", row_limit=5)

    migrate()

    assert target.params("Revenue")["row_limit"] == 5
