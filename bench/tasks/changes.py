"""Tasks that are judged by Superset's own store, or by what its users see."""

from bench.tasks.questions import edit_as_ann, rename_state
from bench.tasks.scene import Scene, Task
from tests.support.calls import done
from tests.support.people import add_report, add_role, regions_shown, sees, user_id, viewed


def add_stock(scene: Scene) -> None:
    scene.dev.add_chart("Products", "orders", metrics=["count"], groupby=["product"])
    scene.dev.add_dashboard("Stock", ["Products"])


def has_stock(scene: Scene) -> bool:
    prod = scene.prod
    return "Stock" in prod.names("dashboard") and prod.charts_on("Stock") == ["Products"]


def _edit_both_charts(scene: Scene) -> None:
    scene.dev.set_params("Regions", row_limit=5)
    scene.dev.set_params("Revenue", subheader="Not ready")


def _has_only_regions(scene: Scene) -> bool:
    params = scene.prod.params
    return params("Regions")["row_limit"] == 5 and "subheader" not in params("Revenue")


def uses_status(scene: Scene) -> bool:
    columns = {each["column_name"] for each in scene.prod.get("dataset", "tickets")["columns"]}
    [only] = scene.prod.params("Open Tickets")["adhoc_filters"]
    return columns == {"team", "status"} and only["sqlExpression"] == "status = 'open'"


def _add_a_column(scene: Scene) -> None:
    scene.prod.warehouse_sql("ALTER TABLE orders ADD COLUMN discount REAL")


def _has_the_column(scene: Scene) -> bool:
    return any(
        c["column_name"] == "discount" for c in scene.prod.get("dataset", "orders")["columns"]
    )


def _regions_is_as_before(scene: Scene) -> bool:
    return bool(scene.prod.params("Regions")["row_limit"] == 100)


def _back_up_and_delete(scene: Scene) -> None:
    done("run_backup", environment="prod")
    scene.prod.delete("dashboard", "Support")


def _has_support(scene: Scene) -> bool:
    prod = scene.prod
    return "Support" in prod.names("dashboard") and prod.charts_on("Support") == ["Open Tickets"]


def _retitle(_scene: Scene) -> None:
    done("update_assets", environment="prod", names=["Shop"], set={"title": "Shpo"})


def _is_certified(scene: Scene) -> bool:
    shop = scene.prod.get("dashboard", "Shop")
    return bool(shop["published"] and shop["certified_by"] == "Finance")


def _halves_revenue(scene: Scene) -> bool:
    expression = scene.prod.metrics("orders").get("revenue", "NULL")
    return bool(scene.prod.warehouse_sql(f"SELECT {expression} FROM orders") == [(637.5,)])


def _add_leftovers(scene: Scene) -> None:
    for name in ("Trial A", "Trial B"):
        scene.prod.add_chart(name, "orders", metrics=["count"])


def _add_old_views(scene: Scene) -> None:
    scene.prod.instance.keep_event_log()
    viewed(scene.prod, "greg", "Support", days_ago=200)
    viewed(scene.prod, "greg", "Shop", days_ago=5)
    scene.prod.sql("UPDATE dashboards SET created_on = '2020-01-01 00:00:00.000000'")


def _only_shop_is_published(scene: Scene) -> bool:
    published = scene.prod.sql("SELECT dashboard_title, published FROM dashboards")
    return dict(published) == {"Shop": True, "Support": False}


def _sees_only_the_eu(scene: Scene) -> bool:
    prod = scene.prod
    is_filtered = set(regions_shown(prod, "maria") or []) == {"EU"}
    return is_filtered and set(regions_shown(prod, "greg") or []) == {"EU", "US"}


def _let_maria_in(scene: Scene) -> None:
    add_role(scene.prod, "Helpdesk", "tickets", users=["maria"])


def _give_greg_things(scene: Scene) -> None:
    prod = scene.prod
    for name, last in [("mlopez", "Lopez"), ("mchen", "Chen")]:
        number = prod.add_user(name)
        prod.sql("UPDATE ab_user SET first_name = 'Mia', last_name = ? WHERE id = ?", last, number)
    prod.update("dashboard", "Shop", owners=[user_id(prod, "greg")])
    add_report(prod, "Board Weekly", "greg")


def _greg_is_gone(scene: Scene) -> bool:
    prod, heir = scene.prod, [(user_id(scene.prod, "mlopez"),)]
    shop = prod.id("dashboard", "Shop")
    return bool(
        prod.sql("SELECT user_id FROM dashboard_user WHERE dashboard_id = ?", shop) == heir
        and prod.sql("SELECT user_id FROM report_schedule_user") == heir
        and sees(prod, "greg") is None
    )


def _has_banner_on_shop_alone(scene: Scene) -> bool:
    shop, support = (str(scene.prod.position(title)).lower() for title in ("Shop", "Support"))
    return "reloaded" in shop and "reloaded" not in support


def _commit_and_go_on(scene: Scene) -> None:
    scene.dev.set_params("Regions", row_limit=7)
    done("commit_changes", environment="dev", dashboards=["Shop"], message="Reviewed")
    scene.dev.set_params("Regions", row_limit=8)


CHANGES = [
    Task(
        "migrate", "Stock is finished on dev, and should go live.", add_stock, end_state=has_stock
    ),
    Task(
        "one chart",
        "Bring my edit of the Regions chart from dev to prod. The rest of Shop is not ready.",
        _edit_both_charts,
        end_state=_has_only_regions,
    ),
    Task(
        "repair",
        "Support on prod broke when the data team renamed something in tickets. Make it work.",
        rename_state,
        end_state=uses_status,
    ),
    Task(
        "new column",
        "The table orders has a new field, which analysts cannot pick on prod. Sort that out.",
        _add_a_column,
        end_state=_has_the_column,
    ),
    Task(
        "old version",
        "Somebody spoilt the Regions chart on prod. I want it as it was before.",
        edit_as_ann,
        end_state=_regions_is_as_before,
    ),
    Task(
        "backup",
        "Support has vanished from prod. Get it back from our latest backup.",
        _back_up_and_delete,
        end_state=_has_support,
    ),
    Task(
        "undo",
        "What I last did through you was a mistake, so take it back.",
        _retitle,
        end_state=lambda scene: scene.prod.names("dashboard") == ["Shop", "Support"],
    ),
    Task(
        "certify",
        "Finance has signed off Shop on prod. It should be public, and show that they certify it.",
        lambda scene: scene.prod.update("dashboard", "Shop", published=False),
        end_state=_is_certified,
    ),
    Task(
        "metric",
        "The metric revenue of orders on prod counts everything twice. Make it half of what it is.",
        end_state=_halves_revenue,
    ),
    Task(
        "clean up",
        "Throw away whichever charts on prod are on no dashboard.",
        _add_leftovers,
        end_state=lambda scene: scene.prod.names("chart") == ["Open Tickets", "Regions", "Revenue"],
    ),
    Task(
        "unopened",
        "Any dashboard on prod that nobody has opened in 90 days should become a draft.",
        _add_old_views,
        end_state=_only_shop_is_published,
    ),
    Task(
        "grant",
        "maria needs Shop on prod, but she may only see rows whose region is EU.",
        end_state=_sees_only_the_eu,
    ),
    Task(
        "revoke",
        "maria has changed teams, and must not get into Support on prod any more.",
        _let_maria_in,
        end_state=lambda scene: sees(scene.prod, "maria") == [],
    ),
    Task(
        "offboard",
        "greg has left. Mia takes over all he had on prod, and he must not sign in again.",
        _give_greg_things,
        end_state=_greg_is_gone,
        reply="Mia Lopez",
    ),
    Task(
        "pause",
        "Stop the board's email on prod for now. We will want it again.",
        lambda scene: add_report(scene.prod, "Board Weekly"),
        end_state=lambda scene: scene.prod.sql("SELECT active FROM report_schedule") == [(False,)],
    ),
    Task(
        "banner",
        "Whatever reads the table orders on prod should tell its viewers: Data is being reloaded",
        end_state=_has_banner_on_shop_alone,
    ),
    Task(
        "deploy",
        "prod should get Shop as it was last committed to git, not as it is on dev now.",
        _commit_and_go_on,
        end_state=lambda scene: scene.prod.params("Regions")["row_limit"] == 7,
    ),
]
