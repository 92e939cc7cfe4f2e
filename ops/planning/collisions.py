"""Never taking over what is the target's own: a dashboard's slug, or a dataset's table."""

from collections.abc import Collection, Iterator
from typing import Any

from core.text import Text
from db.columns import Json
from ops.environments import shared_names
from ops.kinds.fields import stated, without
from ops.live import Instance
from ops.objects import Asset, State
from ops.plan import Blocker, Choices, WayOut
from ops.planning.findings import Findings
from ops.superset.import_collisions import occupants, rivals


def stand_ins(state: State, target: Instance) -> dict[str, str]:
    """For desired datasets that the target lacks, the UUID of its own on the same table."""
    known = {
        shared: own
        for own, shared in shared_names.aliases(target.name).items()
        if target.has("dataset", own)
    }
    found: dict[str, str] = {}
    for dataset in state.all("dataset"):
        if target.has("dataset", dataset.uuid):
            continue
        # `Orders` may be another table than `orders`, even where Superset cannot tell them apart.
        same = [row["uuid"] for row in occupants(target.superset, dataset, exactly=True)]
        own = known.get(dataset.uuid) or (same[0] if len(same) == 1 else None)
        if own and own not in state.assets and own not in found.values():
            found[dataset.uuid] = own
    return found


def reusing(
    state: State, own: Collection[str], target: Instance, choices: Choices, findings: Findings
) -> State:
    """Without the datasets that are the target's `own`, which stay as they are."""
    if choices.same_table == "update":
        return state
    present = target.read(dict.fromkeys(own, "dataset"))
    for uuid in own:
        wanted = state.assets[uuid]
        shortfall = _shortfall(wanted, present.assets[uuid], state)
        if shortfall and choices.same_table is None:
            reason = Text(
                "{target} has its own dataset {dataset}. {shortfall} Fix it there, or choose “Use "
                "the target's own” or “Replace the target's own”.",
                target=target.name,
                dataset=wanted.name,
                shortfall=shortfall,
            )
            ways_out = WayOut("same_table", "reuse"), WayOut("same_table", "update")
            findings.blockers.append(Blocker(reason, *ways_out))
            continue
        reuse = Text(
            "{target} has its own dataset {dataset}, which is used as it is.",
            target=target.name,
            dataset=wanted.name,
        )
        if shortfall:
            findings.warnings.append(Text("{reuse} {shortfall}", reuse=reuse, shortfall=shortfall))
        else:
            findings.notes.append(reuse)
    return state.only(state.assets.keys() - set(own))


def without_taken_slugs(
    state: State, unwanted: Collection[str], target: Instance, findings: Findings
) -> State:
    """Such a dashboard keeps the slug that it has on the target, if any."""
    rows = target.inventory.by_key("dashboard")
    taken = [asset for asset, _ in _clashes(state, unwanted, target) if asset.kind == "dashboard"]
    findings.warnings += [
        Text(
            "“{dashboard}” goes without the slug {slug}, which another dashboard has.",
            dashboard=asset.name,
            slug=asset.content["slug"],
        )
        for asset in taken
    ]
    return state.updated(
        asset.holding(
            without(asset.content, "slug") | stated(rows.get(asset.uuid, {}), {"slug": None})
        )
        for asset in taken
    )


def takeovers(written: State, unwanted: Collection[str], target: Instance) -> list[Text]:
    """A blocker for each asset that writing these would overwrite, among these too."""
    taken = [_takeover(asset, row, target) for asset, row in _clashes(written, unwanted, target)]
    return taken + [_rivalry(one, other, target) for one, other in rivals(target.superset, written)]


def _rivalry(one: Asset, other: Asset, target: Instance) -> Text:
    if one.kind == "dataset":
        return Text(
            "The Superset of {target} would take the datasets {one} and {other} for one, and "
            "overwrite either with the other. Rename one of them, or give both a schema.",
            target=target.name,
            one=_table(one.content),
            other=_table(other.content),
        )
    return Text(
        "The Superset of {target} would take the slugs of “{one}” and “{other}” for one. "
        "Change either.",
        target=target.name,
        one=one.name,
        other=other.name,
    )


def _table(dataset: Json) -> str:
    return ".".join(filter(None, [dataset.get("schema"), dataset["name"]]))


def _takeover(asset: Asset, occupant: Json, target: Instance) -> Text:
    if asset.kind == "dataset":
        return Text(
            "Another dataset on {target}, {other} (id {id}), has the same table name as the "
            "dataset {dataset}, and Superset would mix the two up. Rename or delete either, or "
            "give both a schema.",
            target=target.name,
            other=_table(occupant),
            id=occupant["id"],
            dataset=_table(asset.content),
        )
    reason = Text(
        "The slug {slug} of “{dashboard}” belongs to another dashboard on {target}, “{other}”. "
        "Change the slug of either, or choose “Go without a slug that is taken”.",
        slug=occupant["slug"],
        dashboard=asset.name,
        target=target.name,
        other=occupant["name"],
    )
    return Blocker(reason, WayOut("without_slug", True))


def _clashes(
    state: State, unwanted: Collection[str], target: Instance
) -> Iterator[tuple[Asset, Json]]:
    """An occupant that is itself written, or removed, makes way."""
    for asset in state.all():
        for row in occupants(target.superset, asset):
            if row["uuid"] not in state.assets and row["uuid"] not in unwanted:
                yield asset, row


def _shortfall(wanted: Asset, own: Asset, state: State) -> Text | None:
    """Why the charts would not show the same with the target's own dataset."""
    if wanted.content.get("sql", "").split() != own.content.get("sql", "").split():
        return Text("Its SQL is different.")
    users = [asset for asset in state.all() if wanted.uuid in asset.dependencies]
    mentioned = {
        word
        for user in users
        for word in _strings(user.content.get("params") or user.content.get("metadata"))
    }
    lacking = [
        name
        for part in ("columns", "metrics")
        for name in wanted.content[part]
        if name in mentioned and name not in own.content[part]
    ]
    if lacking:
        return Text("It lacks columns or metrics that the charts use: {names}.", names=lacking)
    return None


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
