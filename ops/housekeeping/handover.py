"""Planning to give assets and reports to another owner, and to end a leaver's sign-in."""

from collections.abc import Sequence

from core.errors import InvalidInput, NotFound
from core.names import some
from core.text import Text
from db.columns import Json
from ops import planning
from ops.kinds.users import as_record
from ops.live import Instance
from ops.objects import KINDS, Edit, Scope, State, Subject
from ops.plan import Plan
from ops.planning import Desired, Findings, audience, usage
from ops.planning.steps import Step, access_of


def plan(
    target: Instance,
    to_user: str,
    from_user: str | None,
    *,
    dashboards: Sequence[str] = (),
    reports: Sequence[str] = (),
    deactivate: bool = False,
) -> Plan:
    """`to_user` takes the place of `from_user`, or else of all owners.

    `dashboards`, with their charts and datasets, and `reports` limit that to them.
    """
    heir = _heir(target, to_user, from_user)
    leaver = target.people.find(from_user) if from_user else None
    owned = _owned_by(leaver, target) if leaver else {}
    is_whole = not (dashboards or reports)
    state = target.read(owned if is_whole else target.dashboards(dashboards))
    shown = state.scope
    state = target.with_access(state.only(owned) if leaver else state)
    sent = _reports(target, leaver, reports, None if is_whole else shown)
    edits = [_handed_over(row, leaver, heir) for row in sent]
    edits += [_deactivation(target, leaver)] if leaver and deactivate else []
    if leaver and not (state.assets or edits):
        raise NotFound(
            Text(
                "{user} owns nothing of that on {target}, so there is nothing to transfer.",
                user=leaver.name,
                target=target.name,
            )
        )
    access = {
        uuid: old.model_copy(update={"owners": [*_staying(old.owners, leaver), heir]})
        for uuid, old in state.access.items()
    }
    steps: list[Step] = [*access_of(State(assets=state.assets, access=access))]
    steps += [edit for edit in edits if not edit.is_empty]
    title = Text("Transfer ownership to {user} on {target}", user=heir.name, target=target.name)
    if leaver and deactivate:
        title = Text(
            "Deactivate {leaver} on {target}, and transfer ownership to {user}",
            leaver=leaver.name,
            user=heir.name,
            target=target.name,
        )
    warnings = [] if is_whole else _shared(state, shown, heir, leaver, target)
    if leaver and (is_whole or deactivate):
        warnings += _left_behind(target, leaver, is_whole=is_whole, deactivate=deactivate)
    findings = Findings([_succession(heir, leaver)], warnings)
    return planning.plan(title, Desired(steps, findings), target)


def _heir(target: Instance, to_user: str, from_user: str | None) -> Subject:
    heir = target.people.find(to_user)
    if heir.id in target.people.deactivated:
        raise InvalidInput(
            Text("The account {user} is deactivated. Activate it first.", user=heir.name)
        )
    if from_user and target.people.find(from_user).id == heir.id:
        raise InvalidInput(Text("Both are {user}. Name two people.", user=heir.name))
    return heir


def _owned_by(user: Subject, target: Instance) -> Scope:
    target.inventory.load()
    return {
        uuid: kind
        for kind in KINDS
        for uuid, row in target.inventory.by_key(kind).items()
        if _owns(user, row)
    }


def _owns(user: Subject, row: Json) -> bool:
    return any(owner["id"] == user.id for owner in row["owners"])


def _staying(owners: list[Subject], leaver: Subject | None) -> list[Subject]:
    return [owner for owner in owners if leaver and owner.id != leaver.id]


def _reports(
    target: Instance, leaver: Subject | None, named: Sequence[str], among: Scope | None
) -> list[Json]:
    """Those named, and the leaver's on these assets. Other people's subscriptions stay theirs."""
    rows = target.rows_named("report", named) if named else []
    if leaver is None:
        return rows
    if among is None:
        rows = list(target.inventory.by_id("report").values())
    else:
        charts, boards = (
            {target.inventory.by_key(k)[uuid]["id"] for uuid in among if among[uuid] == k}
            for k in ("chart", "dashboard")
        )
        rows += [row for row in audience.sending(target, charts, boards) if row not in rows]
    return [row for row in rows if _owns(leaver, row)]


def _handed_over(report: Json, leaver: Subject | None, heir: Subject) -> Edit:
    old = sorted(owner["id"] for owner in report["owners"])
    new = {heir.id, *(number for number in old if leaver and number != leaver.id)}
    return Edit.of("report", report, {"owners": old}, {"owners": sorted(new)})


def _deactivation(target: Instance, leaver: Subject) -> Edit:
    row = target.required_rows("user")[leaver.id]
    return Edit.of("user", row, as_record(row), {"active": False})


def _shared(
    state: State, own: Scope, heir: Subject, leaver: Subject | None, target: Instance
) -> list[Text]:
    warnings = []
    for asset in [*state.all("chart"), *state.all("dataset")]:
        owners = state.access[asset.uuid].owners
        losing = [o.name for o in owners if o.id != heir.id and o not in _staying(owners, leaver)]
        if losing and (others := usage.affected(target, {asset.uuid: asset.kind}, own)):
            warnings.append(
                Text(
                    "“{name}” is taken from {owners}, although these dashboards use it too: "
                    "{dashboards}.",
                    name=asset.name,
                    owners=losing,
                    dashboards=some(others),
                )
            )
    return warnings


def _succession(heir: Subject, leaver: Subject | None) -> Text:
    if leaver:
        return Text(
            "{heir} replaces {leaver}. Other owners stay.",
            heir=heir.name,
            leaver=leaver.name,
        )
    return Text("{heir} becomes the only owner of all that is listed.", heir=heir.name)


def _left_behind(
    target: Instance, leaver: Subject, *, is_whole: bool, deactivate: bool
) -> list[Text]:
    found = [
        Text(
            "Any saved queries stay with the account of {user}. They cannot be moved, as Superset "
            "shows them only to their author.",
            user=leaver.name,
        )
    ]
    if not target.inventory.is_open("report"):
        found.append(
            Text("Alerts and reports are not covered, because the account may not list them.")
        )
    if not is_whole:
        found.append(Text("Whatever else {user} owns stays with that account.", user=leaver.name))
    if not (deactivate or leaver.id in target.people.deactivated):
        found.append(
            Text("{user} can still sign in. To end that, deactivate the account.", user=leaver.name)
        )
    return found
