"""Whether each part of the installation works, and what to do if it does not."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from core import parallel, steps
from core.errors import DashwardenError
from core.text import Text
from db.session import database_url, engine
from ops import environments
from ops.live import Instance
from ops.reports import checking
from ops.superset import Reader
from ops.superset.rest import probes
from ops.superset.rest.probes import PROBE_SECONDS
from ops.superset.support import unsupported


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
    """Prove that Superset answers, accepts the service account, and is one that we can use."""
    superset = environments.as_service(environment)
    count = probes.count_dashboards(superset)
    version = superset.version()
    superset.support(timeout=PROBE_SECONDS).require()
    return Text(
        "Superset {version} answers, and the sign-in works. It has "
        "{count:# dashboard|# dashboards}.",
        version=version,
        count=count,
    )


def of_environments(names: list[str], progress: steps.Progress = steps.unwatched) -> list[Check]:
    """Side by side, so that a dead environment delays no other."""
    work = zip(names, steps.shares(progress, len(names)), strict=True)
    found = parallel.each(lambda each: _of_environment(*each), work, workers=len(names) or 1)
    return [check for checks in found for check in checks]


def is_untested(name: str) -> bool:
    """Whether its Superset is of a release that we do not know."""
    return environments.as_service(name).support().warning is not None


def of_model(probe: Callable[[], Text] | None) -> Check:
    if probe:
        return attempt(Text("Model"), probe)
    return Check(
        Text("Model"),
        "warning",
        Text(
            "No model is configured, so only plain commands work. "
            "An admin can connect one in Settings → Model, or set LLM_BASE_URL, LLM_MODEL and "
            "LLM_API_KEY."
        ),
    )


def of_store(*, with_address: bool = False) -> Check:
    def probe() -> Text:
        engine()
        url = database_url().set(query={}).render_as_string()
        return Text("{url} is up to date.", url=url) if with_address else Text("It is up to date.")

    return attempt(Text("Store"), probe)


def _of_environment(name: str, progress: steps.Progress) -> list[Check]:
    checks = [attempt(name, partial(_reach_and_read, name))]
    if checks[0].status != "ok":
        return checks
    if warning := environments.as_service(name).support().warning:
        checks.append(Check(name, "warning", warning))
    try:
        superset = environments.reader(name)
        databases = superset.inventory.by_id("database").values()
    except DashwardenError as error:
        return [*checks, Check(name, "warning", error.text)]
    for [row] in steps.batches(list(databases), 1, progress):
        probe = partial(_query_database, superset, row["id"])
        checks.append(attempt(f"{name}:{row['database_name']}", probe))
    return checks + _of_reports(name)


def _of_reports(environment: str) -> list[Check]:
    """None where it has none. Their charts are not run, as that takes long."""
    name = Text("alerts and reports on {name}", name=environment)
    target = Instance.of(environment)
    try:
        if not target.inventory.by_id("report") and target.inventory.is_open("report"):
            return []
        found = checking.check(target, runs_charts=False)
    except DashwardenError as error:
        return [Check(name, "warning", error.text)]
    troubled = [row for row in found.data["reports"] if row["status"] in checking.TROUBLE]
    if not troubled:
        return [Check(name, "ok", found.summary)]
    worst = troubled[0]
    message = Text(
        "{summary} “{name}”: {cause}",
        summary=found.summary,
        name=worst["name"],
        cause=worst["message"],
    )
    return [Check(name, "warning" if worst["status"] == "at_risk" else "failed", message)]


def _reach_and_read(name: str) -> Text:
    """The lists are read too, because a patched Superset can differ from its release."""
    reached = reach(name)
    if missing := environments.as_service(name).missing_columns(timeout=PROBE_SECONDS):
        raise unsupported(name, missing)
    return reached


def _query_database(superset: Reader, database_id: int) -> Text:
    superset.databases.schemas(database_id, timeout=PROBE_SECONDS)
    return Text("Superset can reach this database.")
