"""What can be done with the selected rows. Each only leads to a plan or a result in Chat."""

import streamlit as st

from core.names import some
from core.text import Text, tr
from db.columns import Json
from db.models import User
from ops import environments
from ops.kinds import is_asset
from ops.results import offer
from tools.status import estate
from tools.status.assets import Row
from ui.browse.listing import Choice
from ui.widgets import hand_off
from ui.widgets.markup import quiet


def show(user: User, choice: Choice, selected: list[Row]) -> None:
    buttons(user, choice, selected)
    if absent := [row.name for row in selected if row.handle is None]:
        quiet(
            tr(
                "{environment} does not have: {names}. Choose another environment above.",
                environment=choice.environment,
                names=some(absent, 3),
            )
        )
    else:
        quiet(
            tr("{count:#} selected on {name}.", name=choice.environment, count=len(selected))
            if selected
            else tr("Tick rows to act on them, or one to open it below.")
        )


def buttons(user: User, choice: Choice, selected: list[Row]) -> None:
    names = handles(choice, [row.handle for row in selected if row.handle])
    is_ready = 0 < len(names) == len(selected)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        for number, offered in enumerate(_offers(choice, names)):
            key = f"act-{offered['tool']}-{number}"
            is_too_many = len(names) > 1 and "dashboard" in offered["arguments"]
            hand_off.button(user, offered, key=key, disabled=is_too_many or not is_ready)


def handles(choice: Choice, keys: list[str]) -> list[str]:
    """Names, where they will do, so that the message in Chat can be read."""
    if not (keys and is_asset(choice.kind)):
        return keys
    inventory = estate.current().sides[choice.environment].view.inventory
    handle, rows = inventory.resolver(choice.kind).handle, inventory.by_key(choice.kind)
    return [handle(rows[key]) if key in rows else key for key in keys]


def _offers(choice: Choice, names: list[str]) -> list[Json]:
    kind, here = choice.kind, {"environment": choice.environment}
    some_of_kind, plural = here | {"kind": kind, "names": names}, {f"{kind}s": names}

    def setting(title: Text, **values: object) -> Json:
        return offer(title, "update_assets", **some_of_kind, set=values)

    migrations = [
        offer(
            Text("Migrate to {name}", name=other),
            "execute_migration",
            source=choice.environment,
            target=other,
            **plural,
        )
        for other in environments.names()
        if other != choice.environment
    ]
    hand_over = offer(Text("Hand over…"), "transfer_ownership", **here, **plural)
    own = {
        "dashboard": [
            *migrations,
            offer(Text("Back up"), "run_backup", **here, **plural),
            offer(Text("Check"), "check_dashboard", **here, **plural),
            setting(Text("Publish"), published=True),
            setting(Text("Unpublish"), published=False),
            offer(Text("Give access…"), "grant_access", **here, **plural),
            hand_over,
            offer(Text("Sync variants"), "sync_variants", **here, dashboard=next(iter(names), "")),
        ],
        "chart": migrations,
        "dataset": [*migrations, offer(Text("Refresh"), "refresh_datasets", **here, **plural)],
        "report": [
            setting(Text("Pause"), active=False),
            setting(Text("Resume"), active=True),
            hand_over,
        ],
    }
    return [*own[kind], offer(Text("Delete"), "delete_assets", **some_of_kind)]
