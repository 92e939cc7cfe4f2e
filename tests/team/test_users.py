"""Managing accounts, and reading what they did."""

from datetime import UTC, datetime, timedelta

import pytest

from access import audit_search, sessions, time_zones, tokens, users
from core import identity
from core.clock import now
from core.errors import InvalidInput, Refused
from db.models import Role
from tests.conftest import PASSWORD
from tests.support.calls import done, run
from tests.support.cli import dashwarden
from tests.support.pages import show, visit, words
from tools.spec import Context

pytestmark = pytest.mark.usefixtures("team")


@pytest.mark.parametrize(
    "remove",
    [
        lambda name: users.set_disabled("system", name, True),
        lambda name: users.set_role("system", name, Role.OPERATOR),
    ],
)
def test_the_last_admin_cannot_be_removed(remove):
    remove("admin2")

    with pytest.raises(Refused, match="last admin"):
        remove("admin")
    assert (users.find("admin").role, users.find("admin").disabled) == (Role.ADMIN, False)


def test_a_disabled_user_is_told_so_but_only_with_the_password():
    app = visit("history", "viewer")
    users.set_disabled("admin", "viewer", True)

    assert "This account is disabled" in words(app.run())
    with pytest.raises(Refused, match="password is wrong"):
        sessions.sign_in("viewer", "a guess")
    for _ in range(sessions.MOST_FAILURES + 1):
        with pytest.raises(Refused, match="is disabled"):
            sessions.sign_in("viewer", PASSWORD)


def test_disabling_revokes_the_cookie_for_good_and_stops_tokens():
    ticket, token = sessions.sign_in("viewer", PASSWORD), tokens.issue("viewer", "bot")

    users.set_disabled("admin", "viewer", True)
    with pytest.raises(tokens.BadCredentials):
        tokens.holder(token)
    users.set_disabled("admin", "viewer", False)

    assert sessions.holder(ticket) is None


def test_changing_ones_password_needs_the_old_one_and_revokes_the_cookie():
    ticket = sessions.sign_in("viewer", PASSWORD)
    with pytest.raises(Refused, match="current password"):
        users.change_password("viewer", "a guess", "a newer password")

    users.change_password("viewer", PASSWORD, "a newer password")

    assert sessions.holder(ticket) is None
    assert sessions.sign_in("viewer", "a newer password")


def test_a_demotion_holds_in_an_open_tab():
    tab = {"settings-tab": "Users", "user-viewer": True}
    app = show(visit("settings", "admin2"), **tab)
    users.set_role("admin", "admin2", Role.VIEWER)

    app.button("disable-viewer").click().run()

    assert not users.find("viewer").disabled
    assert "Users" not in [tab.label for tab in app.tabs]


def test_users_are_managed_on_the_command_line():
    assert dashwarden("user", "role", "viewer", "operator").returncode == 0
    assert "role admin" in dashwarden("user", "disable", "admin", "--user", "viewer").err

    listed = dashwarden("user", "list", "--json").lines[0]["users"]
    assert {"name": "viewer", "role": "operator", "disabled": False} in listed


def test_a_token_is_shown_once_and_can_be_revoked():
    tab = {"settings-tab": "My account"}
    app = show(visit("settings", "viewer"), **tab)
    app.text_input("token-name").input("bot")
    app.button("token-issue").click()
    token = show(app, **tab).code[0].value
    assert tokens.holder(token).name == "viewer"

    app.button(f"revoke-{tokens.of_user('viewer')[0].id}").click()

    assert not show(app, **tab).code
    with pytest.raises(tokens.BadCredentials):
        tokens.holder(token)


def test_the_audit_log_is_searched_in_any_case_by_those_entitled(on_both_databases):
    run("search_dashboards", context=Context("operator"), query="Выручка 100%", api_key="sk-1")

    (entry,) = done("search_audit_log", query="вЫРУЧКА 100%", user="Operator", since="1h").data[
        "entries"
    ]

    assert entry["event"] == "tool_called"
    assert "api_key: ***" in entry["details"]
    assert done("search_audit_log", since="2999-01-01").data["entries"] == []
    assert run("search_audit_log", context=Context("viewer")).status == "refused"
    with pytest.raises(InvalidInput, match="not a time"):
        audit_search.read_since("soonish")


def test_a_day_in_a_search_begins_at_the_users_own_midnight():
    time_zones.remember("operator", "Asia/Tokyo")

    def start(user, day):
        with identity.acting_for(user):
            return audit_search.read_since(day).astimezone(UTC)

    assert start("operator", "2030-01-31") == datetime(2030, 1, 30, 15, tzinfo=UTC)
    assert start("operator", "2030-01-31 12:00:00 UTC").hour == 12
    assert (start("operator", "today").hour, start("admin", "today").hour) == (15, 0)


def test_the_audit_page_filters_and_is_closed_to_viewers():
    sessions.sign_in("viewer", PASSWORD)
    app, tab = visit("audit", "operator"), {"audit-tab": "All events"}
    assert "Found 5 entries" in words(show(app, **tab))
    assert "Name: admin2 · Role: admin" in words(app)

    app.selectbox("audit-action").select("signed_in")
    shown = words(show(app, **tab))
    assert "Found 1 entry" in shown and "Signed in" in shown and "signed_in" not in shown
    app.date_input("audit-last").set_value(now().date() - timedelta(days=2))
    assert "Found 0 entries" in words(show(app, **tab))
    assert "needs the role operator" in words(visit("audit", "viewer"))
