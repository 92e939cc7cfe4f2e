import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import delete, text, update
from sqlalchemy.exc import DatabaseError

from access import audit, sessions, users
from agent.conversation import export
from core import runtime
from core.errors import InvalidInput, Refused, Unavailable
from core.settings import settings
from db import leases, session, transfer
from db.columns import Base
from db.models import AuditEntry
from ops import environments
from tests.conftest import PASSWORD
from tests.support import cli
from tests.support.chat import Chat
from tests.support.waiting import eventually, free_port


def is_portable(name, *_):
    return not (name or "").startswith("search_index")


def test_the_migrations_build_the_schema_that_the_models_describe(on_both_databases):
    with session.engine().connect() as connection:
        options = {"compare_type": False, "include_name": is_portable}
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, Base.metadata) == []


def test_processes_that_start_together_share_one_new_database(on_both_databases):
    racers = [cli.start("tool", "show_capabilities") for _ in range(3)]

    assert [cli.finish(racer).returncode for racer in racers] == [0, 0, 0]
    assert audit.first_altered() is None


def test_a_database_from_a_newer_release_is_left_alone():
    with session.transaction() as open_session:
        open_session.execute(text("UPDATE alembic_version SET version_num = '9999'"))

    with runtime.running(), pytest.raises(Unavailable, match="Upgrade Dashwarden"):
        users.people()


def test_a_bad_database_address_is_explained_without_its_password(monkeypatch):
    for url in ["mysql://me:hunter2@host/db", f"postgres://me:hunter2@127.0.0.1:{free_port()}/db"]:
        monkeypatch.setenv("DATABASE_URL", url)
        settings.cache_clear()
        with pytest.raises((InvalidInput, Unavailable), match="DATABASE_URL") as error:
            users.people()
        assert "hunter2" not in str(error.value)


def test_a_lease_has_one_holder_and_comes_free_when_that_dies(on_both_databases):
    with leases.acquire("job"):
        assert leases.acquire("job") is None
    subprocess.run(
        [sys.executable, "-c", "from db import leases; leases.acquire('job')"], check=True
    )

    assert leases.acquire("job") is not None


@pytest.mark.parametrize(
    ("tampering", "entry"),
    [
        (update(AuditEntry).filter_by(id=2).values(user="x"), 2),
        (delete(AuditEntry).filter_by(id=4), 4),
    ],
)
def test_the_audit_log_refuses_edits_and_shows_those_forced_on_it(
    on_both_databases, team, tampering, entry
):
    with pytest.raises(DatabaseError, match="append-only"), session.engine().begin() as connection:
        connection.execute(tampering)
    assert audit.first_altered() is None

    with session.engine().begin() as connection:
        on_table = " ON audit" if connection.dialect.name == "postgresql" else ""
        for trigger in ("audit_no_update", "audit_no_delete"):
            connection.execute(text(f"DROP TRIGGER IF EXISTS {trigger}{on_table}"))
        connection.execute(tampering)

    assert audit.first_altered() == entry


def test_a_home_moves_from_sqlite_to_postgresql_whole(team, postgres, monkeypatch):
    url = f"http://127.0.0.1:{free_port()}"
    gated = {"url": url, "username": "u", "password": "p", "headers": "X-Key: 1"}
    server = environments.save("admin", "qa", **gated).server
    chat = Chat().say("list environments").say("list backups")
    before = export.as_json("admin", chat.id)
    with pytest.raises(InvalidInput, match="Set DATABASE_URL"):
        transfer.to_postgres()
    eventually(lambda: not leases.is_any_held(""))
    monkeypatch.setenv("DATABASE_URL", postgres.new_database())
    settings.cache_clear()

    assert cli.dashwarden("move-to-postgres").returncode == 0

    assert export.as_json("admin", chat.id) == before
    assert environments.get("qa").server == server
    assert environments.connect("qa").connection.headers == (("X-Key", "1"),)
    assert sessions.sign_in("viewer", PASSWORD)
    assert chat.say("help").states == ["done"] * 3
    assert audit.first_altered() is None
    with pytest.raises(Refused, match="used already"):
        transfer.to_postgres()
