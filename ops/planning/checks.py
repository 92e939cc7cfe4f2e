"""Every check that a change to assets and records goes through. Each takes an `Outlook`."""

from collections.abc import Callable

from core.names import some
from core.text import Text
from ops import environments
from ops.changes import change_log, releases
from ops.changes.payload import payloads
from ops.kinds import charts
from ops.kinds.datasets import SOURCE_FIELDS
from ops.kinds.roles import RESET_BY_INIT
from ops.live import Instance
from ops.live.warehouse import IS_AHEAD
from ops.numbers.chart_types import missing_metric
from ops.permissions import reading, safeguards
from ops.planning import (
    approver,
    audience,
    breakage,
    collisions,
    held_changes,
    losses,
    tables,
)
from ops.planning.findings import Findings
from ops.planning.outlook import Outlook
from ops.planning.steps import Put, Remove, Rename, of_kind


def version_support(target: Instance) -> Findings:
    """Raises if the target lacks something that we need, or is one that we only read."""
    support = target.superset.support()
    support.require_for_writing()
    return Findings(warnings=[support.warning] if support.warning else [])


def takeovers(outlook: Outlook) -> Findings:
    payload = outlook.payload
    return Findings(blockers=collisions.takeovers(payload.write, payload.remove, outlook.target))


def own_account(outlook: Outlook) -> Findings:
    """Say what an account that is no admin in Superset cannot do."""
    target, present, findings = outlook.target, outlook.present, Findings()
    if not outlook.payload.touched or target.people.account_is_admin:
        return findings
    account = target.people.account
    foreign = [
        asset.name
        for asset in present.only(outlook.payload.touched).all()
        if account.id not in present.access[asset.uuid].essence()["owners"]
    ]
    if foreign:
        findings.blockers.append(
            Text(
                "{account} is not an admin on {target} and does not own these, so it cannot "
                "change them: {names}. In Superset, make it an owner or an admin.",
                account=account.username,
                target=target.name,
                names=foreign,
            )
        )
    if outlook.payload.write.assets.keys() - present.assets.keys():
        findings.warnings.append(
            Text(
                "{account} stays an owner of what is created, because Superset does not let an "
                "account that is not an admin remove itself.",
                account=account.username,
            )
        )
    return findings


def lockouts(outlook: Outlook) -> Findings:
    return Findings(blockers=safeguards.objections(outlook.payload.edits, outlook.target))


def guards_against_lost_writes(outlook: Outlook) -> Findings:
    return Findings(blockers=held_changes.objections(outlook.payload, outlook.target.name))


def scheduled_releases(outlook: Outlook) -> Findings:
    """One that finds its target moved does not run, and by then nobody may be watching."""
    findings, touched = Findings(), outlook.payload.touched
    for change in change_log.scheduled():
        server = environments.get(outlook.target.name).server
        there = payloads(plan for its, plan in releases.plans_by_server(change) if its == server)
        relied_on = {uuid for each in there for uuid in (*each.seen, *each.touched)}
        if moved := relied_on & touched.keys():
            names = outlook.present.names | outlook.payload.write.names
            findings.warnings.append(
                Text(
                    "The scheduled release {id} relies on these as they are, and may not run "
                    "after this change: {names}. Withdraw it and plan it again.",
                    id=change.id,
                    names=some(sorted(names[uuid] for uuid in moved)),
                )
            )
    return findings


def undo_that_gives(outlook: Outlook) -> Findings:
    """Such as when a grant's role was renamed, so that only its filter would be taken back."""
    undone = outlook.undone
    if not (undone and undone.people and any(e.kind != "report" for e in outlook.payload.edits)):
        return Findings()
    gaining = [] if outlook.access.closed else [each.old.name for each in outlook.access.widened]
    if not gaining or any(row["lose"] for row in undone.people):
        return Findings()
    blocker = Text(
        "Roles or rules have changed since, so an undo would give more access to: {who}. "
        "Take the access away instead.",
        who=some(gaining),
    )
    return Findings(blockers=[blocker])


def access(outlook: Outlook) -> Findings:
    review, findings = outlook.access, Findings()
    if review.before is None:
        return findings
    is_asked_for = approver.changes_grants(outlook)
    if review.closed and (is_asked_for or review.widens):
        findings.warnings.append(
            Text("Who gains or loses access is not known. {cause}", cause=review.closed)
        )
    if review.widens and not is_asked_for:
        findings.warnings.append(
            Text("This could widen access, so an admin must confirm it.")
            if review.closed
            else Text(
                "This widens access for {who}, so an admin must confirm it.",
                who=some([each.old.name for each in review.widened]),
            )
        )
    if is_asked_for or review.widens:
        findings.notes += reading.caveats(review.before, outlook.target)
    findings.warnings += [
        Text(
            "`superset init`, which every upgrade runs, resets the role {name} and so takes this "
            "back. A role of your own keeps it.",
            name=edit.name,
        )
        for edit in outlook.payload.edits
        if edit.kind == "role" and edit.name in RESET_BY_INIT
    ]
    return findings


def interruptions(outlook: Outlook) -> Findings:
    if (before := outlook.access.before) is None:
        return Findings()
    schedule, findings = outlook.schedule, Findings()
    if names := sorted(before.dashboards[uuid].name for uuid in schedule.hidden):
        findings.notes.append(
            Text(
                "So that nobody sees too much on the way, these are drafts while it is applied: "
                "{names}.",
                names=some(names),
            )
        )
    if names := before.names_of(schedule.curtained):
        findings.notes.append(
            Text(
                "So that nobody sees too much on the way, these show no rows while it is applied: "
                "{names}.",
                names=some(names),
            )
        )
    return findings


def overwritten_edits(outlook: Outlook) -> Findings:
    """Name the assets that are not as a step expects. A promotion's merge tells of its own."""
    steps = outlook.steps
    expected = {step.asset.uuid: step.expects for step in of_kind(Put, steps) if step.expects}
    expected |= {step.uuid: step.expects for step in of_kind(Remove, steps) if step.expects}
    edited = [
        asset.name
        for asset in outlook.present.only(outlook.payload.touched).all()
        if expected.get(asset.uuid, asset.fingerprint()) != asset.fingerprint()
    ]
    return Findings(warnings=[edited_after_change(edited, outlook.target.name)] if edited else [])


def edited_after_change(names: list[str], target: str) -> Text:
    return Text(
        "{names:This was|These were} edited on {target} after that change, and those edits will "
        "be lost: {names}.",
        target=target,
        names=names,
    )


def lost_columns_and_metrics(outlook: Outlook) -> Findings:
    renamed = {step.old for step in of_kind(Rename, outlook.steps)}
    write, present = outlook.payload.write, outlook.present
    return Findings(warnings=losses.warnings(write, present, outlook.target, renamed))


def missing_metrics(outlook: Outlook) -> Findings:
    return Findings(
        warnings=[
            Text(
                "“{name}” will not draw: its type needs a metric in {path}.",
                name=new.name,
                path=path,
            )
            for new in outlook.payload.write.all("chart")
            if (path := missing_metric(charts.in_effect(new.content)))
            for old in [outlook.present.assets.get(new.uuid)]
            if not (old and missing_metric(charts.in_effect(old.content)))
        ]
    )


def missing_tables(outlook: Outlook) -> Findings:
    if IS_AHEAD.get():
        return Findings()
    redirected = [
        dataset
        for dataset in outlook.payload.write.all("dataset")
        for old in [outlook.present.assets.get(dataset.uuid)]
        if not old or any(old.content.get(k) != dataset.content.get(k) for k in SOURCE_FIELDS)
    ]
    return Findings(warnings=tables.warnings(redirected, outlook.target) if redirected else [])


def returning_retired_charts(outlook: Outlook) -> Findings:
    if not (outlook.undone and (old := breakage.retired(outlook.payload, outlook.target).all())):
        return Findings()
    warning = Text(
        "These come back with their retired type, which {target} cannot draw: {charts}.",
        target=outlook.target.name,
        charts=[chart.name for chart in old],
    )
    return Findings(warnings=[warning])


def protection(outlook: Outlook) -> Findings:
    note = Text(
        "{target} is protected, so the charts that this can affect are run before and "
        "after. If one newly breaks, the change is rolled back.",
        target=outlook.target.name,
    )
    return Findings(notes=[note] if breakage.is_watched(outlook.payload, outlook.target) else [])


CHECKS: list[Callable[[Outlook], Findings]] = [
    takeovers,
    own_account,
    lockouts,
    guards_against_lost_writes,
    scheduled_releases,
    undo_that_gives,
    access,
    overwritten_edits,
    lost_columns_and_metrics,
    missing_metrics,
    missing_tables,
    returning_retired_charts,
    protection,
    interruptions,
    audience.viewers_and_reports,
    lambda outlook: version_support(outlook.target),
]
