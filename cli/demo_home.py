"""What the demo adds to a home: an admin, the two sandbox environments and their mapping."""

from pathlib import Path

from access import users
from core import vault
from core.errors import Refused, Unavailable
from core.settings import settings
from core.text import Text, tr
from db.models import Role
from ops import environments
from ops.environments import mappings
from sandbox import Instance, Sandbox, demo_dbt, demo_people, demo_shop, demo_stores
from tools import gate
from tools.calls import Call, Status
from tools.spec import Context

ADMIN = "admin"
SANDBOX_ADDRESS = "http://127.0.0.1:"


def sandbox_folder(*, all_examples: bool) -> Path:
    """Refuses a home that is in real use, whose dev and prod the demo would overwrite."""
    folder = settings().folder() / "sandbox"
    taken = list(filter(None, map(environments.find, ("dev", "prod"))))
    if taken and not (folder.exists() and all(e.url.startswith(SANDBOX_ADDRESS) for e in taken)):
        raise Refused(
            Text(
                "{home} already has environments of your own. Start it with `dashwarden serve`, "
                "or set DASHWARDEN_HOME to a new folder for the demo.",
                home=settings().home,
            )
        )
    return folder / ("all" if all_examples else "some")


def set_up(by: str, box: Sandbox, address: str) -> str:
    """Set the home up, keeping what an earlier demo left in it, and return the welcome."""
    is_new = environments.find(box.prod.name) is None
    _connect(by, box.dev)
    _connect(by, box.prod, protected=True if is_new else None)
    if is_new:
        sides = [
            mappings.Side(instance.name, instance.database) for instance in (box.dev, box.prod)
        ]
        mappings.map_databases(by, *sides)
        demo_shop.add(box.dev)
        _add_hotfix_and_tenants(by, box)
        _add_incident(by)
    demo_dbt.write(box.dev, settings().folder("dbt"))
    for instance in (box.dev, box.prod):
        demo_people.add(instance)
        instance.keep_event_log()
    # Derived from this home's random key, so it is secret and the same at every start.
    password = vault.derived_key("demo password")[:16]
    admin = users.find(ADMIN) or users.add(by, ADMIN, Role.ADMIN, password)
    if not users.password_matches(password, admin.password_hash or ""):
        password = tr("(the one that you set)")
    return tr(
        "\nDashwarden is at {address}\n"
        "  User name: {user}\n"
        "  Password:  {password}\n\n"
        "Type there: migrate Sales Dashboard from dev to prod\n"
        "Or fix the open incident: list incidents\n"
        "Or: give maria access to Sales Dashboard on dev\n"
        "Or keep a hotfix: migrate Store Report from dev to prod\n"
        "Or update two tenants: sync the variants of Store Report on dev\n"
        "Or attach the two ZIPs in {dbt}, "
        "and type: check dbt change change.zip against production.zip on dev\n\n"
        "Superset asks for its own sign-in:\n{supersets}\n\n"
        "Ctrl-C stops everything.",
        address=address,
        user=ADMIN,
        password=password,
        dbt=settings().folder("dbt"),
        supersets="\n".join(
            f"  {each.name:<4}  {each.url}  {each.username} / {each.password}"
            for each in (box.dev, box.prod)
        ),
    )


def _add_hotfix_and_tenants(by: str, box: Sandbox) -> None:
    """Promote a dashboard and make its variants, and then edit its chart on both environments."""
    demo_stores.add(box.dev, box.prod)
    tenants = [{"name": name, "database": name, "role": name} for name in demo_stores.TENANTS]
    _run(by, "execute_migration", source="dev", target="prod", dashboards=[demo_stores.TITLE])
    _run(by, "sync_variants", environment="dev", dashboard=demo_stores.TITLE, variants=tenants)
    demo_stores.edit_chart(box.prod, y_axis_format="$,.0f")
    demo_stores.edit_chart(box.dev, row_limit=5)


def _add_incident(by: str) -> None:
    """Watch the dashboard that a rename has broken. It takes two looks to be sure of that."""
    _run(by, "watch_dashboards", environment="dev", dashboards=[demo_shop.TITLE])
    for _ in range(2):
        _run(by, "list_incidents", environment="dev", fresh=True)


def _run(by: str, tool: str, **arguments: object) -> None:
    outcome = gate.run_confirmed(Context(by), Call(tool=tool, arguments=arguments))
    if outcome.status is not Status.DONE:
        raise Unavailable(outcome.summary)


def _connect(by: str, instance: Instance, *, protected: bool | None = None) -> None:
    environments.save(
        by,
        instance.name,
        url=instance.url,
        username=instance.username,
        password=instance.password,
        protected=protected,
    )
