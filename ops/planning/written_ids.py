"""The ids in macros and links that cannot simply be translated."""

from collections.abc import Iterable
from typing import Any

from core.text import Text
from ops.kinds import ASSETS, texts
from ops.kinds.references import Reference
from ops.live import Instance
from ops.objects import Asset, Kind, State
from ops.plan import Blocker, Choices, WayOut
from ops.planning.findings import Findings

MOST_LINKS = 10


def fitted(
    state: State, target: Instance, choices: Choices, findings: Findings, *, at_home: bool
) -> State:
    """At home a number means what it meant. Elsewhere it would name some other object."""
    for asset in [] if at_home else state.all():
        _check_macros(asset, target, choices, findings)
        _check_links(asset, findings)
    state = state.updated(_with_live_links(asset, state, target, findings) for asset in state.all())
    return state.updated(map(target.superset.as_read, state.all()))


def numbered(state: State) -> list[Asset]:
    """Those with an id that was not translated when they were read, as in files of format 1."""
    return [a for a in state.all() if any(m.is_number and m.key is not None for m in a.mentions)]


def resolved(assets: Iterable[Asset], origin: Instance) -> tuple[list[Asset], State, list[Text]]:
    """Reads their ids as `origin` has them today.

    Returns the assets, the datasets there that they turn out to need, and a warning for each.
    """
    changed, warnings = [], []
    needed: dict[str, Kind] = {}
    for old in assets:
        new = old.holding(
            texts.canonical(old.content, origin.superset.address, origin.inventory.key_of)
        )
        changed.append(new)
        if found := {k: kind for k, kind in new.dependencies.items() if k not in old.dependencies}:
            needed |= found
            warnings.append(
                Text(
                    "The file of “{name}” has datasets' ids in its Jinja. They are read as "
                    "{origin} has them today: {datasets}.",
                    name=old.name,
                    origin=origin.name,
                    datasets=sorted(origin.inventory.by_key("dataset")[k]["name"] for k in found),
                )
            )
    return changed, origin.read(needed), warnings


def _check_macros(asset: Asset, target: Instance, choices: Choices, findings: Findings) -> None:
    ids = {
        each.part or str(each.key) for each in asset.mentions if each.is_in_jinja and each.is_number
    }
    if not ids:
        return
    risk = Text(
        "The Jinja of the {kind} “{name}” takes datasets by ids that cannot be translated: {ids}. "
        "On {target} those may be other datasets, with other data.",
        kind=ASSETS[asset.kind].title,
        name=asset.name,
        ids=sorted(ids),
        target=target.name,
    )
    if choices.keep_ids:
        findings.warnings.append(risk)
        return
    reason = Text(
        "{risk} At the source, write each as the number of a dataset that exists, and commit or "
        "back up again if this is from a file. Or choose “Leave ids in Jinja as they are”.",
        risk=risk,
    )
    findings.blockers.append(Blocker(reason, WayOut("keep_ids", True)))


def _check_links(asset: Asset, findings: Findings) -> None:
    numbers = [
        Text("{kind} {id}", kind=ASSETS[kind].title, id=each.key)
        for each in asset.mentions
        for kind in ASSETS
        if each.is_link and each.is_number and each.kind == kind
    ]
    if links := [*numbers, *dict.fromkeys(texts.untranslatable_links(asset.content))]:
        findings.warnings.append(
            Text(
                "“{name}” has links that cannot be translated, and may lead to something else, or "
                "back to the source: {links}.",
                name=asset.name,
                links=links[:MOST_LINKS] + ["…"] * (len(links) > MOST_LINKS),
            )
        )


def _with_live_links(asset: Asset, state: State, target: Instance, findings: Findings) -> Asset:
    absent = {
        uuid: kind
        for uuid, kind in asset.links.items()
        if uuid not in state.assets and not target.has(kind, uuid)
    }
    if not absent:
        return asset
    findings.warnings.append(
        Text(
            "“{name}” has links to what is not on {target}: {objects}. They lead nowhere until "
            "that is brought there, and this is migrated again.",
            name=asset.name,
            target=target.name,
            objects=[Text("{kind} {id}", kind=ASSETS[absent[k]].title, id=k) for k in absent],
        )
    )

    def unlink(found: Reference) -> Any:
        return None if found.is_link and found.key in absent else found.key

    return asset.holding(texts.visited(asset.content, unlink))
