import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text, update

from access import audit, users
from core.errors import InvalidInput, Unavailable
from core.settings import settings
from db import leases, session
from db.columns import Base
from db.models import AuditEntry
from tests.support import cli
from tests.support.waiting import free_port


def test_the_migrations_build_the_schema_that_the_models_describe(on_both_databases):
    with session.engine().connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": False})
        assert compare_metadata(context, Base.metadata) == []


def test_processes_that_start_together_share_one_new_database(on_both_databases):
    racers = [cli.start("tool", "show_capabilities") for _ in range(3)]

    assert [cli.finish(racer).returncode for racer in racers] == [0, 0, 0]
    assert audit.first_altered() is None


def test_a_database_from_a_newer_release_is_left_alone():
    with session.transaction() as open_session:
        open_session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    session.close()

    with pytest.raises(Unavailable, match="Upgrade Dashwarden"):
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


def test_an_edited_audit_entry_shows(on_both_databases, team):
    assert audit.first_altered() is None

    with session.transaction() as open_session:
        open_session.execute(update(AuditEntry).filter_by(id=2).values(user="somebody"))

    assert audit.first_altered() == 2
