"""One Superset of the sandbox, as its folder describes it."""

import filecmp
import hashlib
import json
import secrets
import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from ops.superset import Connection
from sandbox.cache import Template
from sandbox.files import copy_database, drafting

HOST = "127.0.0.1"
DATABASES = {"dev": "examples", "prod": "warehouse"}


@dataclass(frozen=True)
class Instance:
    folder: Path
    version: str
    all_examples: bool
    password: str = field(repr=False)
    secret_key: str = field(repr=False)

    port: int = 0
    """Zero until the first start."""

    username = "admin"

    @classmethod
    def create(cls, folder: Path, template: Template) -> Self:
        """Copy a template into a new folder, with a password and a key of its own."""
        with drafting(folder) as draft:
            (draft / "pristine").mkdir()
            instance = cls(
                draft,
                template.version,
                template.all_examples,
                password=secrets.token_hex(12),
                secret_key=secrets.token_urlsafe(42),
            )
            shutil.copyfile(template.metadata / f"{folder.name}.db", _pristine(instance.metadata))
            shutil.copyfile(template.warehouse, _pristine(instance.warehouse))
            _execute(
                _pristine(instance.metadata),
                "UPDATE ab_user SET password = ?",
                _password_hash(instance.password),
            )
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
    def warehouse(self) -> Path:
        """The SQLite file behind that connection."""
        return self.folder / "warehouse.db"

    @property
    def metadata(self) -> Path:
        """The SQLite file in which Superset keeps its dashboards, users and the rest."""
        return self.folder / "metadata.db"

    def reset(self) -> None:
        """Put metadata and warehouse back as they were made. The server keeps running."""
        copy_database(_pristine(self.metadata), self.metadata)
        pristine = _pristine(self.warehouse)
        # The copy keeps the file's time, so that an untouched warehouse is known by a stat.
        if not self.warehouse.exists() or not filecmp.cmp(pristine, self.warehouse):
            draft = self.folder / "warehouse.db.draft"
            shutil.copy2(pristine, draft)
            draft.replace(self.warehouse)

    def point_at_warehouse(self) -> None:
        """Superset stores an absolute path, and the folder may be new or have been moved."""
        for metadata in (self.metadata, _pristine(self.metadata)):
            _execute(
                metadata,
                "UPDATE dbs SET sqlalchemy_uri = ? WHERE database_name = ?",
                f"sqlite:///{self.warehouse}",
                self.database,
            )


def _pristine(file: Path) -> Path:
    return file.parent / "pristine" / file.name


def _execute(database: Path, statement: str, *values: str) -> None:
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(statement, values)


def _password_hash(password: str) -> str:
    """In Werkzeug's format. One round is enough for a random password, and makes sign-in quick."""
    salt = secrets.token_hex(8)
    digest = hashlib.pbkdf2_hmac("sha256", password.encode(), salt.encode(), iterations=1)
    return f"pbkdf2:sha256:1${salt}${digest.hex()}"
