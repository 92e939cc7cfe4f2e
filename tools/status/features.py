"""What Superset's configuration or the service account keeps Dashwarden from doing."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from core import runtime
from core.background_cache import BackgroundCache
from core.errors import DashwardenError
from core.text import Text
from db.models import Environment
from ops import environments
from ops.live.people import People
from ops.permissions.rights import SQL_LAB
from ops.superset import Reader
from ops.usage import counting

FRESH_SECONDS = 30
CONNECTION = Text("A working connection")


class Gap(NamedTuple):
    lack: Text
    cost: Text
    fix: Text


class _Readings(BackgroundCache[Hashable, list[Gap]]):
    pass


def gaps(environment: Environment) -> list[Gap] | None:
    """Return them as they were last read in the background, or None until they have been."""
    account = environment.url, environment.username, environment.encrypted_password
    load = partial(read, environment.name)
    return runtime.shared(_Readings).get(account, load, max_age=FRESH_SECONDS).value


def read(environment: str) -> list[Gap]:
    try:
        superset = environments.service_reader(environment)
        return [*_of_account(superset), *_of_flags(superset), *_of_event_log(environment)]
    except DashwardenError as error:
        return [Gap(CONNECTION, Text("Nothing can be read."), error.text)]


def _of_account(superset: Reader) -> Iterator[Gap]:
    if not People(superset).account_is_admin:
        yield Gap(
            Text("The role Admin"),
            Text(
                "Only what the service account owns can be changed. Users, roles and row-level "
                "security cannot be read, and some dashboards and reports may be hidden."
            ),
            Text("Give the service account the role {role}.", role="Admin"),
        )
        if not any(SQL_LAB in its for its in (superset.own_roles() or {}).values()):
            yield Gap(
                Text("Access to SQL Lab"),
                Text("No SQL can be run, and plans have no numbers for virtual datasets."),
                Text("Give the service account the role {role}.", role="sql_lab"),
            )
    elif why := superset.why_closed("user"):
        yield Gap(
            Text("The security API"),
            Text(
                "Plans cannot tell who gains or loses access. Users and roles cannot be changed, "
                "and datasets cannot be deleted."
            ),
            why,
        )


def _of_flags(superset: Reader) -> Iterator[Gap]:
    if why := superset.why_closed("report"):
        cost = Text("Alerts and reports are neither checked nor repaired.")
        yield Gap(Text("Alerts and reports"), cost, why)
    if superset.switches.dashboard_roles is False:
        yield _flag(
            "DASHBOARD_RBAC",
            Text(
                "A dashboard cannot be limited to roles, so whoever may read its datasets can "
                "open it. Variants cannot be kept apart by role."
            ),
        )
    if not superset.has_tags():
        yield _flag("TAGGING_SYSTEM", Text("Tags are neither read nor set."))


def _of_event_log(environment: str) -> Iterator[Gap]:
    try:
        with suppress(counting.NotReadYet):
            counting.current(environment, is_hurried=True)
    except counting.NotKnown as error:
        cost = Text("Views and load times are not known, so unused dashboards cannot be found.")
        yield Gap(Text("The event log"), cost, error.text)


def _flag(name: str, cost: Text) -> Gap:
    fix = Text("Switch it on under FEATURE_FLAGS in Superset's configuration.")
    return Gap(Text("The feature flag {name}", name=name), cost, fix)
