"""The small estate from which each task starts, and what a task is."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from access import users
from access.roles import BUILT_IN_ADMIN
from db.models import Role
from ops import environments
from ops.environments.mappings import Side, map_databases
from tests.support.calls import done, migrate
from tests.support.people import add_role, security
from tests.support.site import Site

ORDERS = [("EU", "Kayak", 700), ("EU", "Tent", 120), ("US", "Tent", 310), ("US", "Rope", 145)]
TICKETS = 43
PASSWORD = "a long enough password"
IS_OPEN = {"expressionType": "SQL", "clause": "WHERE", "sqlExpression": "state = 'open'"}


class Scene(NamedTuple):
    dev: Site
    prod: Site

    def stored(self) -> object:
        """All that a question must leave as it is."""
        return [(site.rows(), security(site)) for site in self]


@dataclass(frozen=True)
class Task:
    name: str
    request: str
    plant: Callable[[Scene], object] = lambda _scene: None
    answer: str | None = None
    """A pattern for the last reply. Such a task must change nothing."""
    wrong: str | None = None
    """A pattern that the last reply must not have."""
    end_state: Callable[[Scene], bool] | None = None
    reply: str | None = None
    """What the user says if they are asked back."""

    def is_finished(self, scene: Scene, answer: str, *, has_changed: bool) -> bool:
        if self.end_state:
            return self.end_state(scene)
        is_wrong = self.wrong and re.search(self.wrong, answer, re.IGNORECASE)
        is_right = self.answer and re.search(self.answer, answer, re.IGNORECASE)
        return bool(is_right and not is_wrong and not has_changed)


def build(scene: Scene) -> None:
    """Shop and Support, alike on dev and on prod, which is protected and has three people."""
    users.add(BUILT_IN_ADMIN, "admin", Role.ADMIN, PASSWORD)
    for site in scene:
        instance = site.instance
        account = {"username": instance.username, "password": instance.password}
        environments.save("admin", site.name, url=instance.url, **account)
        _fill_warehouse(site)
    map_databases("admin", Side("dev", "examples"), Side("prod", "warehouse"))
    dev, prod = scene
    dev.add_dataset("orders", count="COUNT(*)", revenue="SUM(amount)")
    dev.add_dataset("tickets", count="COUNT(*)")
    dev.add_chart("Revenue", "orders", viz_type="big_number_total", metric="revenue")
    dev.add_chart("Regions", "orders", metrics=["revenue"], groupby=["region"], row_limit=100)
    dev.add_chart("Open Tickets", "tickets", metrics=["count"], adhoc_filters=[IS_OPEN])
    dev.add_dashboard("Shop", ["Revenue", "Regions"])
    dev.add_dashboard("Support", ["Open Tickets"])
    migrate("Shop", "Support")
    for name, role in [("maria", "Gamma"), ("greg", "Alpha"), ("ann", "Admin")]:
        prod.add_user(name, role)
    add_role(prod, "Retail Readers", "orders")
    environments.save("admin", "prod", protected=True)
    done("get_asset_history", environment="prod")  # From here on, the mirror sees each edit.


def _fill_warehouse(site: Site) -> None:
    site.warehouse_sql("CREATE TABLE orders (region TEXT, product TEXT, amount REAL)")
    for row in ORDERS:
        site.warehouse_sql("INSERT INTO orders VALUES (?, ?, ?)", *row)
    site.warehouse_sql("CREATE TABLE tickets (team TEXT, state TEXT)")
    for number in range(TICKETS):
        site.warehouse_sql(
            "INSERT INTO tickets VALUES ('web', ?)", "closed" if number % 3 else "open"
        )
