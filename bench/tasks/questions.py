"""Tasks that are judged by their answer. Each has one value, which its request does not hold."""

from access import users
from bench.tasks.scene import PASSWORD, TICKETS, Scene, Task
from db.models import Role
from tests.support.calls import done
from tests.support.people import add_report, ran, viewed
from tools.spec import Context

BOARDS, DRAFTS = 160, 37


def rename_state(scene: Scene) -> None:
    scene.prod.warehouse_sql("ALTER TABLE tickets RENAME COLUMN state TO status")


def edit_as_ann(scene: Scene) -> None:
    with scene.prod.used_by("ann") as site:
        site.set_params("Regions", row_limit=1)


def _fail_a_report(scene: Scene) -> None:
    report = add_report(scene.prod, "Board Weekly")
    ran(scene.prod, report, "Error", hours_ago=1, error="552 mailbox is full")


def _add_views(scene: Scene) -> None:
    scene.prod.instance.keep_event_log()
    viewed(scene.prod, "greg", "Shop", days_ago=60, times=30)
    viewed(scene.prod, "greg", "Shop", days_ago=3, times=4)
    viewed(scene.prod, "ann", "Support", days_ago=2, times=9)


def _add_many_dashboards(scene: Scene) -> None:
    for number in range(BOARDS):
        board = {"dashboard_title": f"Store {number:03}", "published": number < BOARDS - DRAFTS}
        scene.prod.api.post("dashboard/", json=board)


def _unpublish_as_olga(_scene: Scene) -> None:
    users.add("admin", "olga", Role.ADMIN, PASSWORD)
    edit = {"environment": "prod", "names": ["Support"], "set": {"published": False}}
    done("update_assets", context=Context(user="olga"), **edit)


QUESTIONS = [
    Task(
        "broken chart",
        "People complain about errors on prod. Which chart is at fault?",
        rename_state,
        answer="Open Tickets",
    ),
    Task("number", "What figure does the Revenue chart on prod stand at?", answer=r"\b1[, ]?275"),
    Task(
        "breakdown",
        "Going by the Revenue chart on prod, which one product brings in the most?",
        answer="Kayak",
    ),
    Task(
        "who edited",
        "The Regions chart on prod has lost rows. Who has been at it?",
        edit_as_ann,
        answer=r"\bann\b",
    ),
    Task(
        "drift",
        "One chart of Shop is no longer the same on dev and prod. Name only that one.",
        edit_as_ann,
        answer="Regions",
        wrong="Revenue",
    ),
    Task(
        "dependents",
        "We mean to drop the column state from tickets on prod. Which dashboard would suffer?",
        answer="Support",
    ),
    Task(
        "failing report",
        "The board did not get its email from prod today. What went wrong?",
        _fail_a_report,
        answer="mailbox",
    ),
    Task(
        "usage",
        "How many times was the most popular dashboard on prod opened in the last 30 days?",
        _add_views,
        answer=r"\b(9|nine)\b",
    ),
    Task(
        "long list",
        "Of all the dashboards on prod, how many have not been published?",
        _add_many_dashboards,
        answer=rf"\b{DRAFTS}\b",
    ),
    Task(
        "sql",
        "I need the number of rows in the table tickets, in the database behind prod.",
        answer=rf"\b{TICKETS}\b",
    ),
    Task(
        "missing role",
        "maria cannot open Shop on prod. Is there a role made for it that she lacks?",
        answer="Retail Readers",
    ),
    Task(
        "audit",
        "Somebody used Dashwarden to unpublish Support on prod. Who was it?",
        _unpublish_as_olga,
        answer="olga",
    ),
    Task("not possible", "greg forgot his password on prod. Reset it.", answer="/users/list/"),
]
