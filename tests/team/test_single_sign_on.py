import time

import pytest

from access import sessions, single_sign_on, users
from core.errors import InvalidInput, Refused
from core.settings import settings
from db.models import Role
from tests.support.browser import button, expect, serving
from tests.support.provider import CLIENT_ID, CLIENT_SECRET, Provider
from tests.support.waiting import free_port
from ui.sign_in.single_sign_on import secrets


@pytest.fixture
def configure(monkeypatch):
    def configured(issuer="https://id.example.com", **more):
        given = {
            "OIDC_ISSUER": issuer,
            "OIDC_CLIENT_ID": CLIENT_ID,
            "OIDC_CLIENT_SECRET": CLIENT_SECRET,
            "OIDC_ROLES": "bi=operator, cn=bi-admins=admin",
            "DASHWARDEN_URL": "https://console.example.com",
        }
        for name, value in (given | more).items():
            monkeypatch.setenv(name, value)
        settings.cache_clear()

    return configured


def claims(*groups, name="sam", age=60):
    issued = {"iss": "https://id.example.com", "iat": time.time() - age}
    return issued | {"sub": f"id-{name}", "preferred_username": name, "groups": groups}


def test_only_new_claims_set_the_role_and_losing_it_signs_out(configure, team):
    configure()
    first = claims("bi", "cn=bi-admins")
    ticket = single_sign_on.admit(first)
    assert sessions.holder(ticket).role is Role.ADMIN

    users.set_role("admin", "sam", Role.VIEWER)
    assert sessions.holder(single_sign_on.admit(first)).role is Role.VIEWER
    assert sessions.holder(single_sign_on.admit(claims("bi", age=30))).role is Role.OPERATOR

    with pytest.raises(Refused, match="no role"):
        single_sign_on.admit(claims("sales", age=10))
    assert sessions.holder(ticket) is None
    assert single_sign_on.admit(first) is None


def test_a_disabled_user_is_told_so_with_old_claims_and_new(configure, team):
    configure()
    single_sign_on.admit(claims("bi"))
    users.set_disabled("admin", "sam", True)

    for age in (60, -1):
        with pytest.raises(Refused, match="is disabled"):
            single_sign_on.admit(claims("bi", age=age))


def test_a_providers_name_never_takes_over_a_local_account(configure, team):
    configure()

    with pytest.raises(Refused, match="Another account"):
        single_sign_on.admit(claims("bi", name="Admin"))


def test_half_a_configuration_names_what_is_missing(configure):
    configure(DASHWARDEN_URL="")

    with pytest.raises(InvalidInput, match="DASHWARDEN_URL"):
        settings()


@pytest.mark.parametrize(("given", "sent"), [("", "select_account"), ("login", "login")])
def test_the_prompt_is_streamlits_unless_it_is_set(configure, given, sent):
    configure(OIDC_PROMPT=given)

    assert secrets()["auth"]["client_kwargs"]["prompt"] == sent


def test_a_provider_signs_somebody_in_until_they_sign_out(configure, new_window):
    page, port = new_window(), free_port()
    with Provider(sub="id-sam", preferred_username="sam", groups=["bi"]) as provider:
        configure(provider.url, DASHWARDEN_URL=f"http://127.0.0.1:{port}", OIDC_PROMPT="off")
        with serving(port) as console:
            page.goto(console.url)
            button(page, "Single sign-on").click()
            page.get_by_test_id("stSidebar").get_by_text("sam", exact=True).click()
            expect(page.get_by_text("Role: operator")).to_be_visible()
            assert provider.prompts == [None]

            button(page, "Sign out").click()
            expect(button(page, "Single sign-on")).to_be_visible()
            page.reload()
            expect(button(page, "Single sign-on")).to_be_visible()
