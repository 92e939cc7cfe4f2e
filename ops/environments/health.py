"""Whether each part of the installation works, and what to do if it does not."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from core import parallel
from core.errors import DashwardenError
from core.text import Text
from db.session import database_url, engine
from ops import environments
from ops.superset import Superset

PROBE_SECONDS = 15


@dataclass(frozen=True)
class Check:
    name: Text | str
    status: str
    """`ok`, `warning` or `failed`."""
    message: Text


def attempt(name: Text | str, probe: Callable[[], Text]) -> Check:
    try:
        return Check(name, "ok", probe())
    except DashwardenError as error:
        return Check(name, "failed", error.text)


def reach(environment: str) -> Text:
    """Prove that Superset answers and accepts the service account."""
    superset = environments.as_service(environment)
    count = superset.get("dashboard/", q={"page_size": 1, "columns": ["id"]}, timeout=PROBE_SECONDS)
    return Text(
        "Superset {version} answers, and the sign-in works. Dashboards: {count}.",
        version=superset.version(),
        count=count["count"],
    )


def of_environments(names: list[str]) -> list[Check]:
    """Side by side, so that a dead environment delays no other."""
    found = parallel.each(_of_environment, names, workers=len(names) or 1)
    return [check for checks in found for check in checks]


def of_model(probe: Callable[[], Text] | None) -> Check:
    if probe:
        return attempt(Text("Model"), probe)
    return Check(
        Text("Model"),
        "warning",
        Text(
            "No model is configured, so only plain commands work. "
            "Set LLM_BASE_URL, LLM_MODEL and, if needed, LLM_API_KEY."
        ),
    )


def of_store() -> Check:
    def probe() -> Text:
        engine()
        return Text("{url} is up to date.", url=database_url().set(query={}).render_as_string())

    return attempt(Text("Store"), probe)


def _of_environment(name: str) -> list[Check]:
    reached = attempt(name, partial(reach, name))
    if reached.status != "ok":
        return [reached]
    try:
        superset = environments.connect(name)
        databases = superset.list("database", columns=["id", "database_name"])
    except DashwardenError as error:
        return [reached, Check(name, "warning", error.text)]
    return [reached] + [
        attempt(f"{name}:{row['database_name']}", partial(_query_database, superset, row["id"]))
        for row in databases
    ]


def _query_database(superset: Superset, database_id: int) -> Text:
    superset.get(f"database/{database_id}/schemas/", q={"force": True}, timeout=PROBE_SECONDS)
    return Text("Superset can reach this database.")
