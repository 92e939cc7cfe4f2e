"""`seed.py JOB` makes the files `dev` and `prod`, the metadata that new instances start from.

JOB is JSON: the path of the example `assets`, dev's and prod's `warehouses`, dev's `catalog`, and
for metadata on a server the `dump` and `load` commands.

It does the work of `superset db upgrade`, `init` and `fab create-admin` in one process, because
starting Superset takes as long as each of them. Most of Superset can be imported only once the
app exists, hence the imports inside functions.
"""

import json
import secrets
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import flask_migrate
import marshmallow
import yaml
from superset import appbuilder, db, security_manager
from superset.app import create_app

EXAMPLES_UUID = "a2dc77af-e654-49bb-b321-40f6b559a1ee"
"""The one by which the bundled datasets name their database."""

WAREHOUSE_UUID = "7c1f0d52-3b6e-4a89-9d47-e25a8b60c3f1"


def main(job: dict[str, Any]) -> None:
    dev_uri, prod_uri = job["warehouses"]
    app = create_app()
    app.config["SQLALCHEMY_EXAMPLES_URI"] = dev_uri
    with app.app_context():
        initialise()
        if hasattr(app, "sync_config_to_db"):  # 6.x adds its built-in themes here.
            app.sync_config_to_db()
        save(job, "blank")

        add_database(database("warehouse", WAREHOUSE_UUID, prod_uri))
        save(job, "prod")

        restore(job, "blank")
        assets = json.loads(Path(job["assets"]).read_text())
        for path, asset in assets.items():
            if path.startswith("datasets/"):
                asset["catalog"] = job["catalog"]
        add_examples(
            {"databases/examples.yaml": database("examples", EXAMPLES_UUID, dev_uri)} | assets
        )
        save(job, "dev")
    Path("blank").unlink()
    Path("metadata.db").unlink(missing_ok=True)


def initialise() -> None:
    flask_migrate.upgrade()
    appbuilder.add_permissions(update_perms=True)
    security_manager.sync_role_definitions()
    security_manager.add_user(
        username="admin",
        first_name="Sandbox",
        last_name="Admin",
        email="admin@example.com",
        role=security_manager.find_role("Admin"),
        password=secrets.token_hex(),  # Each instance replaces it.
    )
    db.session.commit()


def database(name: str, uuid: str, uri: str) -> dict[str, Any]:
    return {
        "database_name": name,
        "uuid": uuid,
        "sqlalchemy_uri": uri,
        "expose_in_sqllab": True,
        "allow_csv_upload": False,
        "extra": {"allows_virtual_table_explore": True},
        "version": "1.0.0",
    }


def add_database(config: dict[str, Any]) -> None:
    from superset.commands.database.importers.v1.utils import import_database

    import_database(config, ignore_permissions=True)
    db.session.commit()


def add_examples(assets: dict[str, Any]) -> None:
    from superset.commands.importers.v1.examples import ImportExamplesCommand
    from superset.utils.core import override_user

    files = {"metadata.yaml": "version: 1.0.0"}
    for path, asset in assets.items():
        schema = ImportExamplesCommand.schemas[path.partition("/")[0] + "/"]
        files[path] = yaml.safe_dump(known_to(schema, asset))
    with override_user(security_manager.find_user("admin")):
        ImportExamplesCommand(files, overwrite=True).run()
    db.session.commit()


def known_to(shape: Any, value: Any) -> Any:
    """`value` less the fields that this release's schema has never heard of."""
    if isinstance(shape, marshmallow.fields.Nested):
        return known_to(shape.schema, value)
    if isinstance(shape, marshmallow.fields.List) and isinstance(value, list):
        return [known_to(shape.inner, item) for item in value]
    if isinstance(shape, marshmallow.Schema) and isinstance(value, dict):
        return {k: known_to(shape.fields[k], v) for k, v in value.items() if k in shape.fields}
    return value


def save(job: dict[str, Any], file: str) -> None:
    db.session.remove()
    if "dump" in job:
        Path(file).write_bytes(subprocess.check_output(job["dump"]))
    else:
        copy("metadata.db", file)


def restore(job: dict[str, Any], file: str) -> None:
    db.session.remove()
    if "load" in job:
        subprocess.run(job["load"], input=Path(file).read_bytes(), check=True)
    else:
        copy(file, "metadata.db")


def copy(source: str, target: str) -> None:
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
        # So that a dashboard's many reads do not wait for a write.
        new.execute("PRAGMA journal_mode = WAL")


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
