"""A database in a SQLite file."""

import filecmp
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from sandbox.files import copy_database
from sandbox.stores.base import Rows, Store


class SQLite(Store):
    @property
    def file(self) -> Path:
        return self.folder / f"{self.name}.db"

    @property
    def uri(self) -> str:
        return f"sqlite:///{self.file}"

    def sql(self, statement: str, *values: object) -> Rows:
        with closing(sqlite3.connect(self.file, timeout=30)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def save(self, label: str) -> None:
        (self.folder / label).mkdir(exist_ok=True)
        copy_database(self.file, self.saved(label).file)

    def restore(self, label: str) -> None:
        copy_database(self.saved(label).file, self.file)

    def saved(self, label: str) -> "SQLite":
        return SQLite(self.folder / label, self.name)


class SQLiteWarehouse(SQLite):
    """Large and seldom changed. Superset opens it for each query, so the file can be replaced."""

    def restore(self, label: str) -> None:
        saved = self.saved(label).file
        # The copy keeps the file's time, so that an untouched warehouse is known by a stat.
        if not self.file.exists() or not filecmp.cmp(saved, self.file):
            draft = self.file.with_suffix(".draft")
            shutil.copy2(saved, draft)
            draft.replace(self.file)
