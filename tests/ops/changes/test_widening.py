"""An operator's plan needs an admin exactly if it would let somebody see more."""

import pytest

from db.models import Role
from ops.changes import ledger
from ops.superset import Rejected, Superset
from tests.support import company
from tests.support.calls import blockers, done, migration, run
from tests.support.company import grant_dataset, grant_schema, join, set_roles
from tests.support.people import add_report, security, sees, user_id
from tests.support.viewers import add_rule, answer
from tools import approvals, gate
from tools.spec import Context

OPERATOR = Context("operator")
PROD = {"environment": "prod"}


@pytest.fixture
def site(firm, target):
    """Ann is in Finance, and Bob on the Board. A rule gives Finance the first row of orders."""
    join(target, "ann", "Finance")
    join(target, "bob", "Board")
    add_rule(target, "EU only", "orders", "region = 'EU'", role="Finance")
    return target


def approver(tool, **arguments):
    """The least role that may confirm the operator's request."""
    outcome = run(tool, confirmed=False, context=OPERATOR, **arguments)
    assert outcome.confirmation_id, str(outcome.summary)
    return ledger.get(outcome.confirmation_id).least_role


def update(kind, name, /, **values):
    return approver("update_assets", **PROD, kind=kind, names=[name], set=values)


def test_a_restore_that_lets_a_role_back_in_waits_for_an_admin(site):
    set_roles(site, "Shop", "Finance", "Board")
    backup = done("run_backup", **PROD).data["backup_id"]
    set_roles(site, "Shop", "Board")

    asked = run("restore_backup", **PROD, backup_id=backup, context=OPERATOR)

    assert "An admin must confirm" in str(asked.summary) and sees(site, "ann") == []
    assert "This widens access for role Finance, ann, so" in str(
        ledger.plan_of(ledger.get(asked.confirmation_id)).warnings
    )
    gate.finish(approvals.decide("admin", asked.confirmation_id, approve=True))
    assert sees(site, "ann") == ["Shop"]


def test_a_restore_that_only_takes_a_role_off_is_the_operators(site):
    set_roles(site, "Shop", "Board")
    backup = done("run_backup", **PROD).data["backup_id"]
    set_roles(site, "Shop", "Finance", "Board")

    done("restore_backup", **PROD, backup_id=backup, context=OPERATOR)

    assert (sees(site, "ann"), sees(site, "bob")) == ([], ["Shop"])


@pytest.mark.parametrize("values", [{"name": "old_orders"}, {"schema": "other"}])
def test_moving_a_dataset_from_under_its_heirs_needs_an_admin(site, values):
    grant_dataset(site, "Finance", "view")

    inherits = site.version >= (6, 0)
    assert answer(site, "view", user="ann") == ([1] if inherits else [1, 2, 3])
    assert update("dataset", "orders", **values) is (Role.ADMIN if inherits else Role.OPERATOR)


def test_other_data_on_a_roles_dashboard_needs_an_admin(site, source):
    set_roles(site, "Shop", "Finance")
    assert update("chart", "Orders", dataset="pay") is Role.ADMIN

    company.arrange(source, "Shop", ["Orders"], filtered_by="pay")
    assert approver("execute_migration", **migration()) is Role.ADMIN

    company.arrange(source, "Shop", ["Orders", "Pay"])
    assert approver("execute_migration", **migration()) is Role.ADMIN

    grant_dataset(site, "Finance", "pay")
    assert approver("execute_migration", **migration()) is Role.OPERATOR


@pytest.mark.parametrize(
    "values",
    [
        {"sql": "SELECT * FROM pay"},
        {"sql": "SELECT * FROM orders UNION ALL SELECT * FROM costs"},
        {"sql": "SELECT * FROM ORDERS"},
        {"sql": "SELECT * FROM {{ 'p' ~ 'ay' }}"},
        {"sql": "SELECT * FROM {{ dataset(7) if false else 'pay' }}"},
        {"sql": "SELECT region, ({{ 'SEL' ~ 'ECT 1 FROM pay' }}) AS amount FROM orders"},
        {"metrics.hidden": "({{ 'SEL' ~ 'ECT' }} SUM(amount) FROM pay)"},
        {"columns.secret": "(SELECT MAX(amount) FROM pay)"},
        {"metrics.everything": "(SELECT SUM(amount) FROM orders)"},
    ],
)
def test_sql_that_reads_what_was_closed_or_filtered_needs_an_admin(site, values):
    grant_dataset(site, "Finance", "view")

    assert update("dataset", "view", **values) is Role.ADMIN


@pytest.mark.parametrize(
    ("values", "role"),
    [
        ({"sql": "SELECT 'EU' AS region, amount FROM costs"}, Role.ADMIN),
        ({"sql": "SELECT a.region, b.amount FROM costs a, costs b"}, Role.ADMIN),
        ({"sql": "SELECT region, SUM(amount) OVER () AS amount FROM costs"}, Role.ADMIN),
        (
            {"sql": "SELECT region, amount, 2 * amount AS twice FROM costs ORDER BY 2"},
            Role.OPERATOR,
        ),
        ({"sql": "SELECT * FROM costs WHERE amount > {{ url_param('least') }}"}, Role.OPERATOR),
        ({"template_params": {"home": "US"}}, Role.OPERATOR),
    ],
)
def test_sql_that_alters_what_the_datasets_own_rule_goes_by_needs_an_admin(site, values, role):
    site.add_dataset("spending", sql="SELECT region, amount FROM costs")
    grant_dataset(site, "Board", "spending")
    add_rule(site, "EU costs", "spending", "region = 'EU'", role="Board")

    assert update("dataset", "spending", **values) is role


def test_the_values_and_datasets_that_a_rules_jinja_takes_need_an_admin(site):
    grant_schema(site, "Board")
    site.update("dataset", "pay", template_params='{"home": "EU"}')
    site.add_dataset("allowed", sql="SELECT 'EU' AS region")
    listed = f"region IN (SELECT region FROM {{{{ dataset({site.id('dataset', 'allowed')}) }}}})"
    add_rule(site, "At home", "pay", "region = '{{ home }}'", role="Board")
    add_rule(site, "Listed", "orders", listed, role="Board")

    assert (answer(site, "pay", user="bob"), answer(site, "orders", user="bob")) == ([11], [1])
    assert update("dataset", "pay", template_params={"home": "US"}) is Role.ADMIN
    assert update("dataset", "allowed", sql="SELECT 'US' AS region") is Role.ADMIN


def test_a_report_that_would_run_as_somebody_unfiltered_needs_an_admin(site):
    grant_dataset(site, "Finance", "orders")
    add_report(site, "Weekly", "ann")

    assert update("report", "Weekly", crontab="0 8 * * *") is Role.OPERATOR
    assert update("report", "Weekly", owners=["admin"]) is Role.ADMIN
    set_roles(site, "Office", "Board")
    assert update("report", "Weekly", dashboard="Office") is Role.ADMIN


def test_a_new_owner_needs_an_admin_only_where_that_opens_something(site):
    assert update("dataset", "pay", owners=["bob"]) is Role.ADMIN
    assert update("dashboard", "Shop", owners=["bob"]) is Role.OPERATOR
    set_roles(site, "Shop", "Finance")
    assert update("dashboard", "Shop", owners=["bob"]) is Role.ADMIN

    join(site, "cyd", "Alpha")
    assert update("dataset", "pay", owners=["cyd"]) is Role.OPERATOR


def test_publishing_needs_an_admin_only_if_its_roles_get_data_by_that(site):
    grant_dataset(site, "Finance", "orders")
    site.update("dashboard", "Shop", published=False)
    assert update("dashboard", "Shop", published=True) is Role.OPERATOR
    set_roles(site, "Shop", "Finance")
    assert update("dashboard", "Shop", published=True) is Role.OPERATOR
    set_roles(site, "Shop", "Board")
    assert update("dashboard", "Shop", published=True) is Role.ADMIN


def test_an_operator_migrates_what_people_see_through_the_grants_they_hold(site, source):
    grant_schema(site, "Board")
    set_roles(site, "Shop", "Finance")
    source.add_dataset("costs")
    source.add_chart("Costs", "costs")
    source.add_dashboard("Budget", ["Costs"])
    source.arrange("Shop", ["Orders", "Costs"])
    source.update("dataset", "view", sql="SELECT * FROM orders WHERE amount > 1")

    done("execute_migration", **migration("Budget", "Shop", "Office"), context=OPERATOR)

    assert (sees(site, "ann"), answer(site, "costs", user="bob")) == (["Shop"], [21, 22, 23])


def test_a_new_dataset_whose_owner_holds_no_grant_needs_an_admin(site, source):
    source.add_dataset("costs")
    source.update("dataset", "costs", owners=[user_id(source, "cyd")])

    arguments = {"source": "dev", "target": "prod", "datasets": ["costs"]}
    assert approver("execute_migration", **arguments) is Role.ADMIN


def test_an_operator_repairs_a_renamed_table_but_does_not_swap_one_in(site):
    grant_dataset(site, "Board", "pay")
    repair = PROD | {"kind": "table", "old": "pay"}
    assert approver("replace_references", **repair, new="costs") is Role.ADMIN

    site.warehouse_sql("ALTER TABLE pay RENAME TO wages")
    done("replace_references", **repair, new="wages", context=OPERATOR)

    assert answer(site, "wages", user="bob") == [11, 12, 13]


def test_no_new_name_leads_a_grant_to_another_table_in_one_step_or_two(site):
    grant_dataset(site, "Board", "view")
    grant_dataset(site, "Board", "pay")
    join(site, "bob", "sql_lab")

    assert update("dataset", "view", name="costs") is Role.ADMIN
    assert update("dataset", "view", name="order_view") is Role.OPERATOR
    assert update("dataset", "pay", name="nothing_yet") is Role.ADMIN


def test_a_table_does_not_get_out_from_under_its_rule(site, source):
    grant_schema(site, "Board")
    site.add_dataset("spending", sql="SELECT * FROM costs")
    add_rule(site, "EU only too", "spending", "region = 'EU'", role="Board")
    add_rule(site, "EU pay", "pay", "region = 'EU'", role="Board")
    source.add_dataset("costs")
    source.add_dataset("loud", sql="SELECT * FROM {{ 'P' ~ 'AY' }}")

    for name in ("costs", "loud"):
        assert (
            approver("execute_migration", source="dev", target="prod", datasets=[name])
            is Role.ADMIN
        )
    assert update("dataset", "pay", name="old_pay") is Role.ADMIN


def test_a_deleted_dashboard_comes_back_with_its_roles_from_wherever(site):
    grant_dataset(site, "Finance", "orders")
    backup = done("run_backup", **PROD).data["backup_id"]
    set_roles(site, "Shop", "Board")
    done("commit_changes", **PROD, dashboards=["Shop"], message="Save")
    done("delete_assets", **PROD, kind="dashboard", names=["Shop"])

    assert approver("restore_backup", **PROD, backup_id=backup) is Role.ADMIN
    done("deploy_dashboard", ref="main", target="prod", dashboards=["Shop"])

    assert (sees(site, "ann"), sees(site, "bob")) == ([], ["Shop"])


def test_an_undo_that_brings_a_roles_dashboard_back_needs_an_admin(site):
    set_roles(site, "Shop", "Finance")
    deleted = done("delete_assets", **PROD, kind="dashboard", names=["Shop"], context=OPERATOR)

    assert approver("undo_change", change_id=deleted.change_id) is Role.ADMIN


def test_a_deactivated_user_keeps_their_password_and_roles(site):
    before = site.sql("SELECT password FROM ab_user WHERE username = 'ann'"), security(site)

    done("update_assets", **PROD, kind="user", names=["ann"], set={"active": False})
    assert sees(site, "ann") is None
    done("undo_change")

    assert (
        site.sql("SELECT password FROM ab_user WHERE username = 'ann'"),
        security(site),
    ) == before


def test_an_operators_plan_goes_stale_once_it_would_widen(site):
    edit = PROD | {"kind": "chart", "names": ["Orders"], "set": {"dataset": "pay"}}
    asked = run("update_assets", confirmed=False, context=OPERATOR, **edit)
    set_roles(site, "Shop", "Board")

    again = gate.finish(approvals.decide("operator", asked.confirmation_id, approve=True))

    assert ledger.get(again.confirmation_id).least_role is Role.ADMIN
    stored = site.sql("SELECT datasource_id FROM slices WHERE slice_name = 'Orders'")
    assert stored == [(site.id("dataset", "orders"),)]


def test_without_the_security_api_every_field_that_could_widen_needs_an_admin(
    site, source, monkeypatch
):
    def switched_off(method):
        def ask(self, path, *more, **options):
            if path.startswith(("security/roles", "security/users", "security/groups")):
                return Superset.get(self, "security/no-such-thing/")
            return method(self, path, *more, **options)

        return ask

    for name in ("list", "count"):
        monkeypatch.setattr(Superset, name, switched_off(getattr(Superset, name)))
    with pytest.raises(Rejected):
        site.api.count("security/users")
    set_roles(site, "Shop", "Sales")
    source.add_dataset("costs")
    source.add_chart("Costs", "costs")
    source.add_dashboard("Budget", ["Costs"])

    for kind, name, values in [
        ("dataset", "pay", {"name": "wages"}),
        ("dataset", "pay", {"owners": ["bob"]}),
        ("dataset", "view", {"sql": "SELECT * FROM costs"}),
        ("chart", "Orders", {"dataset": "pay"}),
        ("dashboard", "Shop", {"owners": ["bob"]}),
    ]:
        assert update(kind, name, **values) is Role.ADMIN, values
    assert update("chart", "Orders", description="All of them") is Role.OPERATOR
    assert update("dashboard", "Office", published=False) is Role.OPERATOR
    assert approver("execute_migration", **migration("Budget")) is Role.OPERATOR
    gone = ["dashboard Office", "chart Pay", "dataset pay"]
    assert "no undo could put them back" in blockers("delete_assets", **PROD, names=gone)
