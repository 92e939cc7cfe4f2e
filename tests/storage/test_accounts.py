from datetime import timedelta

import pytest

from access import sessions, users
from core import vault
from core.clock import now
from core.errors import InvalidInput, Refused, Unavailable
from db.models import Role
from ops import environments
from ops.superset.addresses import site_of
from tests.conftest import PASSWORD

pytestmark = pytest.mark.usefixtures("team")


def test_a_long_passphrase_counts_in_full():
    phrase = "очень длинная парольная фраза " * 4
    users.add("admin", " Vera ", Role.VIEWER, phrase)

    assert sessions.holder(sessions.sign_in("VERA", phrase)).name == "vera"
    with pytest.raises(Refused):
        sessions.sign_in("vera", phrase[:-2])


@pytest.mark.parametrize("name", ["nobody", "system", ""])
def test_there_is_no_default_account(name):
    with pytest.raises(Refused, match="wrong"):
        sessions.sign_in(name, "")


def test_failed_sign_ins_lock_an_account_for_a_while(monkeypatch):
    for _ in range(sessions.MOST_FAILURES):
        with pytest.raises(Refused, match="wrong"):
            sessions.sign_in("viewer", "guess")
    with pytest.raises(Refused, match="Too many"):
        sessions.sign_in("viewer", PASSWORD)

    monkeypatch.setattr(sessions, "now", lambda: now() + timedelta(minutes=sessions.LOCK_MINUTES))

    assert sessions.sign_in("viewer", PASSWORD)


@pytest.mark.parametrize(
    "revoke",
    [lambda: sessions.sign_out("viewer"), lambda: users.set_password("admin", "viewer", PASSWORD)],
)
def test_a_ticket_can_be_revoked(revoke):
    ticket = sessions.sign_in("viewer", PASSWORD)

    revoke()

    assert sessions.holder(ticket) is None


def test_an_environments_password_is_stored_encrypted(home):
    environments.save("admin", "qa", url="https://bi.test", username="u", password="planted-secret")

    assert not any(
        b"planted-secret" in path.read_bytes() for path in home.iterdir() if path.is_file()
    )
    assert environments.connect("QA").connection.password == "planted-secret"
    (home / vault.KEY_FILE).unlink()
    with pytest.raises(Unavailable, match="another key"):
        environments.connect("qa")


@pytest.mark.parametrize(
    ("pasted", "stored"),
    [
        (" https://bi.test/superset/welcome/ ", "https://bi.test"),
        ("https://bi.test/analytics/dashboard/list/?page=2", "https://bi.test/analytics"),
        ("http://bi.test:8088/superset/", "http://bi.test:8088/superset"),
    ],
)
def test_an_address_may_be_pasted_from_any_superset_page(pasted, stored):
    assert environments.save("admin", "qa", url=pasted, username="u", password="p").url == stored


@pytest.mark.parametrize("prefix", ["", "/team/bi", "/superset", "/explore"])
def test_every_kind_of_page_gives_the_site_with_its_prefix(prefix):
    pages = """
        sqllab sqllab/?savedQueryId=3 sqllab/history/ explore/?slice_id=5 chart/add dataset/7
        dashboard/list/ databaseview/list/ alert/list/ alert/4/log/ rowlevelsecurity/list
        users/ users/list/ users/edit/2 login/?next=/x/ api/v1/chart/list superset/welcome/
        superset/dashboard/explore/ superset/dashboard/p/Ab3/ superset/explore/p/Ab3/#x
    """
    site = f"https://bi.test{prefix}"

    assert {site_of(f"{site}/{page}") for page in pages.split()} == {site}


@pytest.mark.parametrize("url", ["bi.test", "ftp://bi.test", "https://me:pw@bi.test", "http://h:x"])
def test_an_unusable_address_is_refused(url):
    with pytest.raises(InvalidInput, match="must look like"):
        environments.save("admin", "qa", url=url, username="u", password="p")
