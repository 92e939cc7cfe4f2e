"""One Superset of the sandbox, as its folder describes it."""

import hashlib
import json
import secrets
import shutil
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from ops.superset import Connection
from sandbox.cache import DATABASES, Template
from sandbox.files import drafting
from sandbox.stores import DEFAULT_ENGINE, SERVERS, Postgres, SQLite, SQLiteWarehouse, Store

HOST = "127.0.0.1"
PRISTINE = "pristine"


@dataclass(frozen=True)
class Instance:
    folder: Path
    version: str
    all_examples: bool
    password: str = field(repr=False)
    secret_key: str = field(repr=False)

    engine: str = DEFAULT_ENGINE
    """What holds its metadata. PostgreSQL holds the warehouse too, which is otherwise SQLite."""

    port: int = 0
    """Zero until the first start."""

    gunicorn_port: int = 0
    """Differs from `port` where nginx is in front."""

    server_folder: str = ""
    """The database server's, which is new at each start."""

    username = "admin"

    @classmethod
    def create(cls, folder: Path, template: Template) -> Self:
        """Copy a template into a new folder, with a password and a key of its own."""
        with drafting(folder) as draft:
            (draft / PRISTINE).mkdir()
            instance = cls(
                draft,
                template.version,
                template.all_examples,
                password=secrets.token_hex(12),
                secret_key=secrets.token_urlsafe(42),
                engine=template.engine,
            )
            metadata = template.metadata / folder.name
            shutil.copyfile(template.warehouse, _pristine(instance.warehouse))
            if instance.engine in SERVERS:
                shutil.copyfile(metadata, instance._dump)
            else:
                shutil.copyfile(metadata, _pristine(instance.metadata))
                instance._set_password(SQLite(draft / PRISTINE, "metadata"))
                instance.reset()
            instance.save()
        return cls.load(folder)

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(folder, **json.loads((folder / "instance.json").read_text()))

    def save(self) -> None:
        facts = {key: value for key, value in asdict(self).items() if key != "folder"}
        draft = self.folder / "instance.json.draft"
        draft.write_text(json.dumps(facts, indent=2))
        draft.replace(self.folder / "instance.json")

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def connection(self) -> Connection:
        return Connection(self.name, self.url, self.username, self.password)

    @property
    def database(self) -> str:
        """The name of its one database connection."""
        return DATABASES[self.name]

    @property
    def warehouse_store(self) -> Store:
        """The database behind that connection. Its default schema is `main` on every engine."""
        if SERVERS.get(self.engine) is Postgres:
            return Postgres(Path(self.server_folder), self.database)
        return SQLiteWarehouse(self.folder, "warehouse")

    @property
    def metadata_store(self) -> Store:
        """The database in which Superset keeps its dashboards, users and the rest."""
        if self.engine in SERVERS:
            return SERVERS[self.engine](Path(self.server_folder), "metadata")
        return SQLite(self.folder, "metadata")

    @property
    def warehouse(self) -> Path:
        """The warehouse's file, where it is SQLite."""
        return self.folder / "warehouse.db"

    @property
    def metadata(self) -> Path:
        """The metadata's file, where it is SQLite."""
        return self.folder / "metadata.db"

    def reset(self) -> None:
        """Put metadata and warehouse back as they were made. The server keeps running."""
        self.metadata_store.restore(PRISTINE)
        self.warehouse_store.restore(PRISTINE)
        self.keep_event_log(False)
        self.apply_rules_in_sql_lab(False)

    def keep_event_log(self, is_on: bool = True) -> None:
        self._switch("event-log-on", is_on)

    def apply_rules_in_sql_lab(self, is_on: bool = True) -> None:
        """Set the feature flag RLS_IN_SQLLAB."""
        self._switch("RLS_IN_SQLLAB-on", is_on)

    def _switch(self, name: str, is_on: bool) -> None:
        """It takes effect with the next request."""
        if is_on:
            (self.folder / name).touch()
        else:
            (self.folder / name).unlink(missing_ok=True)

    def point_at_warehouse(self) -> None:
        """Superset stores an absolute path, and the folder may be new or have been moved."""
        self._set_warehouse(self.metadata_store)
        self._set_warehouse(SQLite(self.folder / PRISTINE, "metadata"))

    def fill_server(self) -> None:
        """Give the database server, which starts empty, the content of a new instance."""
        metadata = SERVERS[self.engine](Path(self.server_folder), "metadata")
        metadata.create()
        metadata.load(self._dump, self.folder / "load.log")
        self._set_password(metadata)
        self._set_warehouse(metadata)
        metadata.save(PRISTINE)
        warehouse = self.warehouse_store
        if isinstance(warehouse, Postgres):
            warehouse.create_from(_pristine(self.warehouse))
            warehouse.save(PRISTINE)
        else:
            warehouse.restore(PRISTINE)

    @property
    def _dump(self) -> Path:
        return self.folder / PRISTINE / "metadata.sql"

    def _set_password(self, metadata: Store) -> None:
        metadata.sql("UPDATE ab_user SET password = ?", _password_hash(self.password))

    def _set_warehouse(self, metadata: Store) -> None:
        statement = "UPDATE dbs SET sqlalchemy_uri = ? WHERE database_name = ?"
        metadata.sql(statement, self.warehouse_store.uri, self.database)


def _pristine(file: Path) -> Path:
    return file.parent / PRISTINE / file.name


def _password_hash(password: str) -> str:
    """In Werkzeug's format. One round is enough for a random password, and makes sign-in quick."""
    salt = secrets.token_hex(8)
    digest = hashlib.pbkdf2_hmac("sha256", password.encode(), salt.encode(), iterations=1)
    return f"pbkdf2:sha256:1${salt}${digest.hex()}"
