"""Owners, roles, tags and embedding belong to each environment."""

import pytest

from ops import environments
from tests.support.calls import Request, blockers, done, migrate, migration, run
from tests.support.people import add_role, sees

OBJECTS = {"dashboard": "Shop", "chart": "Revenue", "dataset": "orders"}


def edit_everything(source):
    source.update("dashboard", "Shop", css="a {}")
    source.set_params("Revenue", row_limit=99)
    source.update("dataset", "orders", description="Edited")


def test_the_targets_access_stays_as_it_was_without_our_account_in_it(migrated, source, target):
    ann = target.add_user("ann")
    for kind, name in OBJECTS.items():
        target.update(kind, name, owners=[] if kind == "dataset" else [ann])
    target.update("dashboard", "Shop", roles=[target.role("Gamma")])
    target.add_tag("Shop", "gold")
    embedding = target.embed("Shop", "example.com")
    source.add_tag("Shop", "draft")
    source.update("dashboard", "Shop", roles=[source.role("Alpha")])
    edit_everything(source)

    request = Request()
    request.apply()

    assert request.actions == dict.fromkeys(OBJECTS.values(), "change")
    assert [target.owners(*each) for each in OBJECTS.items()] == [["ann"], ["ann"], []]
    assert [role["name"] for role in target.get("dashboard", "Shop")["roles"]] == ["Gamma"]
    assert target.tags("dashboard", "Shop") == ["gold"]
    assert target.embedding("Shop") == embedding


# https://github.com/apache/superset/issues/17467
def test_new_objects_go_to_the_sources_owners_or_else_to_our_account(shop, source, target):
    ann, bob = source.add_user("ann"), source.add_user("bob")
    target.add_user("eve")
    target.add_user("ann")
    source.update("dashboard", "Shop", owners=[ann, bob], roles=[source.role("Gamma")])
    source.update("chart", "Revenue", owners=[bob])
    source.update("dataset", "orders", owners=[ann])

    request = Request()
    request.apply()

    assert [target.owners(*each) for each in OBJECTS.items()] == [["ann"], ["Sandbox"], ["ann"]]
    assert "no account on prod: bob Doe" in request.notes
    assert [role["name"] for role in target.get("dashboard", "Shop")["roles"]] == ["Gamma"]


@pytest.mark.parametrize("is_known", [True, False])
def test_a_dashboard_that_is_kept_for_roles_arrives_open_to_nobody_else(
    shop, source, target, is_known
):
    source.update("dashboard", "Shop", roles=[add_role(source, "Finance")])
    target.add_user("alf")
    target.add_user("fay")
    if is_known:
        add_role(target, "Finance", users=["fay"])

    request = Request()
    request.apply()

    assert (sees(target, "alf"), sees(target, "fay")) == ([], ["Shop"] * is_known)
    assert ("limited to the role Admin instead: Shop" in request.warnings) is not is_known


@pytest.fixture
def robot(target):
    """Dashwarden's account on prod, which is no admin."""
    number = target.add_user("robot", role="Alpha")
    environments.save("admin", "prod", username="robot")
    return number


def test_an_account_that_is_no_admin_stays_an_owner_and_the_plan_says_so(
    shop, robot, source, target
):
    target.add_user("ann")
    source.update("dashboard", "Shop", owners=[source.add_user("ann")])

    request = Request()
    request.apply()
    assert "robot stays an owner" in request.warnings
    assert target.owners("dashboard", "Shop") == ["ann", "robot"]

    edit_everything(source)
    migrate()
    assert target.params("Revenue")["row_limit"] == 99

    done("undo_change")
    assert target.params("Revenue")["row_limit"] == 10


def test_it_is_blocked_from_what_it_does_not_own(migrated, robot, source):
    source.set_params("Revenue", row_limit=99)

    assert "does not own these, so it cannot change them: Revenue." in blockers(
        "execute_migration", **migration()
    )


def test_it_does_not_overwrite_a_dashboard_that_it_cannot_see(shop, robot, target):
    target.add_dashboard("Secret draft", slug="shop", published=False)
    before = target.contents()

    outcome = run("execute_migration", **migration())

    assert outcome.code == "ROLLED_BACK"
    assert "slug" in str(outcome.summary)
    assert target.contents() == before


def test_an_account_needs_no_login_form_as_behind_single_sign_on(shop, target, relay):
    relay.has_login_form = False

    migrate()

    assert target.owners("dashboard", "Shop") == ["Sandbox"]
