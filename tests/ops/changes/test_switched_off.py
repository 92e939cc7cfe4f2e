"""dev has no dashboard roles and no reports, and prod no security API."""

import pytest

from sandbox import Sandbox
from tests.support.calls import Request, done, migrate, run
from tests.support.people import add_role, regions_shown, roles_of, security, sees, user_id

SHOP = {"environment": "dev", "dashboards": ["Shop"]}


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory, superset_versions):
    folder = tmp_path_factory.mktemp("switched-off")
    (folder / "dev_config.py").write_text("FEATURE_FLAGS = {}")
    (folder / "prod_config.py").write_text("FAB_ADD_SECURITY_API = False")
    with Sandbox(folder, versions=superset_versions) as box:
        yield box


@pytest.fixture(scope="module")
def stages(tmp_path_factory):
    """Those of the session belong to other Supersets."""
    return tmp_path_factory.mktemp("stages")


def test_without_dashboard_roles_access_goes_by_datasets(shop, source):
    source.warehouse_sql("INSERT INTO orders VALUES ('EU', 2)")
    source.add_user("maria", "Gamma")
    source.update("dashboard", "Shop", roles=[add_role(source, "Sales", users=["maria"])])
    before = security(source)
    assert sees(source, "maria") == []

    done("grant_access", **SHOP, user="maria", row_filter="region = 'EU'")
    assert (sees(source, "maria"), regions_shown(source, "maria")) == (["Shop"], ["EU"])

    done("revoke_access", **SHOP, user="maria")
    assert sees(source, "maria") == []

    for entry in done("search_audit_log", environment="dev").data["changes"]:
        done("undo_change", change_id=entry["change_id"])
    assert security(source) == before


def test_no_edit_of_a_user_costs_them_their_password(shop, source):
    source.add_user("maria", "Gamma")
    source.add_user("ann", "Alpha")
    edit = {"environment": "dev", "kind": "user", "names": ["maria"]}

    done("update_assets", **edit, set={"roles": ["Alpha"]})
    run("update_assets", **edit, set={"last_name": "Lopez"})

    assert (roles_of(source, "maria"), roles_of(source, "ann")) == (["Alpha"], ["Alpha"])
    assert "Shop" in sees(source, "maria")
    done("update_assets", **edit, set={"active": False})
    assert sees(source, "maria") is None
    done("undo_change")
    assert "Shop" in sees(source, "maria")


def test_without_reports_the_flag_is_named_and_offboarding_works(shop, source):
    source.add_user("greg", "Alpha")
    source.update("dashboard", "Shop", owners=[user_id(source, "greg")])

    assert "ALERT_REPORTS" in str(run("check_reports", environment="dev").summary)
    assert "Not working" not in str(done("get_health_summary", environment="dev").summary)

    done(
        "transfer_ownership", environment="dev", from_user="greg", to_user="admin", deactivate=True
    )
    assert sees(source, "greg") is None
    assert [each["id"] for each in source.get("dashboard", "Shop")["owners"]] == [1]


def test_without_the_security_api_the_setting_is_named_and_the_rest_works(shop, target):
    migrate("Shop")
    target.add_user("maria", "Gamma")
    here = {"environment": "prod", "dashboards": ["Shop"]}
    before = security(target)

    for outcome in (
        run("grant_access", **here, user="maria"),
        run("search_assets", environment="prod", kind="user"),
    ):
        assert "FAB_ADD_SECURITY_API" in str(outcome.summary)
    assert security(target) == before

    target.update("dashboard", "Shop", roles=[add_role(target, "Finance")])
    add_role(target, "Sales", users=["maria"])
    Request("grant_access", **here, role="Sales").apply()
    assert sees(target, "maria") == ["Shop"]
