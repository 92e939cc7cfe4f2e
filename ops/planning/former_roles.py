"""The roles that dashboards had when we deleted them, so that none comes back open to all."""

from sqlalchemy import select

from core.text import Text
from db.models import Change, ChangeState
from db.session import transaction
from ops.environments import servers
from ops.live import Instance
from ops.objects import Access, State
from ops.planning.findings import Findings


def restored(state: State, target: Instance, findings: Findings) -> State:
    """Git, exports and older backups know nothing of those roles."""
    returning = [
        asset
        for asset in state.all("dashboard")
        if not (target.has("dashboard", asset.uuid) or state.access.get(asset.uuid, Access()).roles)
    ]
    former = _at_deletion(target.name) if returning else {}
    access = dict(state.access)
    for asset in returning:
        if roles := former.get(asset.uuid):
            access[asset.uuid] = access.get(asset.uuid, Access()).model_copy(
                update={"roles": roles}
            )
            findings.notes.append(
                Text(
                    "“{name}” gets back the roles that it had when it was deleted: {roles}.",
                    name=asset.name,
                    roles=sorted(roles),
                )
            )
    return State(assets=state.assets, access=access)


def _at_deletion(environment: str) -> dict[str, dict[str, int]]:
    """Only these tools delete, and the other changes' plans are not worth loading."""
    query = (
        select(Change.plan["payload", "remove"], Change.snapshot["before", "access"])
        .filter_by(state=ChangeState.APPLIED)
        .where(Change.tool.in_(["delete_assets", "undo_change", "apply_release"]))
        .order_by(Change.updated_at)
    )
    with transaction() as session:
        rows = session.execute(query.filter_by(server=servers.id_of(session, environment))).all()
    return {uuid: access[uuid]["roles"] for removed, access in rows for uuid in removed or ()}
