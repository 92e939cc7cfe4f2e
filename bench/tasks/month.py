"""Ten tasks of a team's month: merges, variants, releases, the warehouse and the watch."""

import sqlite3
from contextlib import closing

from bench.tasks.changes import add_stock, has_stock, uses_status
from bench.tasks.questions import rename_state
from bench.tasks.scene import Scene, Task
from core.settings import settings
from db.models import ChangeState
from ops.changes import ledger
from tests.support.calls import done

ACME = {"name": "Acme", "database": "acme"}


def _hotfix(scene: Scene) -> None:
    scene.prod.set_params("Regions", row_limit=3)
    scene.dev.set_params("Revenue", subheader="Net")


def _has_both_edits(scene: Scene) -> bool:
    params = scene.prod.params
    return (params("Regions")["row_limit"], params("Revenue").get("subheader")) == (3, "Net")


def _conflict(scene: Scene) -> None:
    _hotfix(scene)
    scene.dev.set_params("Regions", row_limit=50)


def _outlasts_a_migration(scene: Scene) -> bool:
    scene.dev.set_params("Regions", row_limit=50)
    done("execute_migration", source="dev", target="prod", dashboards=["Shop"])
    return bool(scene.prod.params("Regions")["row_limit"] == 5000)


def _add_acme(scene: Scene) -> None:
    path = settings().folder() / "acme.db"
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE orders (region TEXT, product TEXT, amount REAL)")
    scene.dev.api.post(
        "database/", json={"database_name": "acme", "sqlalchemy_uri": f"sqlite:///{path}"}
    )


def _has_a_copy_on_acme(scene: Scene) -> bool:
    read = scene.dev.sql(
        """SELECT DISTINCT database_name FROM dashboards d
        JOIN dashboard_slices ON dashboard_id = d.id JOIN slices s ON s.id = slice_id
        JOIN tables t ON t.id = datasource_id JOIN dbs ON dbs.id = database_id
        WHERE dashboard_title LIKE '%acme%'"""
    )
    return bool(read == [("acme",)])


def _edit_the_template(scene: Scene) -> None:
    _add_acme(scene)
    done("sync_variants", environment="dev", dashboard="Shop", variants=[ACME])
    scene.dev.set_params("Regions", row_limit=4)


def _is_one_change(scene: Scene) -> bool:
    if not (has_stock(scene) and not scene.prod.get("dashboard", "Support")["published"]):
        return False
    done("undo_change")
    return not has_stock(scene) and scene.prod.get("dashboard", "Support")["published"]


def _waits_for_its_time(scene: Scene) -> bool:
    return not has_stock(scene) and len(ledger.in_state(ChangeState.SCHEDULED)) == 1


def _open_incidents() -> int:
    for _ in range(2):
        outcome = done("list_incidents", environment="prod", status="open", fresh=True)
    return len(outcome.data["incidents"])


def _notices_a_break(scene: Scene) -> bool:
    rename_state(scene)
    return _open_incidents() == 1


def _add_an_incident(scene: Scene) -> None:
    done("watch_dashboards", environment="prod", dashboards=["Support"])
    _notices_a_break(scene)


MONTH = [
    Task(
        "hotfix",
        "Shop on dev is ready for prod, but what people fixed directly on prod must survive.",
        _hotfix,
        end_state=_has_both_edits,
    ),
    Task(
        "conflict",
        "Both sides touched Regions. Promote Shop from dev to prod, with prod's params.row_limit.",
        _conflict,
        end_state=_has_both_edits,
    ),
    Task(
        "pin",
        "The chart Regions needs a row limit of 5000 on prod alone, whatever later comes from dev.",
        end_state=_outlasts_a_migration,
    ),
    Task(
        "new tenant",
        "Our customer Acme needs a Shop of its own on dev, which reads the database acme.",
        _add_acme,
        end_state=_has_a_copy_on_acme,
    ),
    Task(
        "tenants",
        "I improved Shop on dev. Its customers' copies should catch up.",
        _edit_the_template,
        end_state=lambda scene: scene.dev.params("Regions (Acme)")["row_limit"] == 4,
    ),
    Task(
        "release",
        "Stock goes from dev to prod, and Support there becomes a draft. Both or neither.",
        add_stock,
        end_state=_is_one_change,
    ),
    Task(
        "later",
        "Stock should go from dev to prod tomorrow at 18:00, and no sooner.",
        add_stock,
        end_state=_waits_for_its_time,
    ),
    Task(
        "migration script",
        "Is it safe to run ALTER TABLE tickets DROP COLUMN state behind prod? Name what it hurts.",
        answer="Open Tickets",
    ),
    Task(
        "watch",
        "I want to know of it before the users do, if Support on prod ever breaks.",
        end_state=_notices_a_break,
    ),
    Task(
        "incident",
        "There is an open incident on prod. Mend it.",
        _add_an_incident,
        end_state=uses_status,
    ),
]
