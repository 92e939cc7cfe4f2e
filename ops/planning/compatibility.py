"""Fitting desired assets to what the target has, and to what its version can hold."""

from typing import Any

from core.text import Text
from ops.kinds import ASSETS, dashboards, retired_charts
from ops.live import Instance
from ops.numbers import saved_query
from ops.objects import Asset, State
from ops.plan import Blocker, Choices, WayOut
from ops.planning.findings import Findings


def fitted(state: State, target: Instance, choices: Choices, findings: Findings) -> State:
    state = _without_broken_charts(state, target, choices, findings)
    state = _for_version(state, target, findings)
    state = _without_missing_themes(state, target, findings)
    findings.blockers += missing_references(state, target)
    findings.warnings += dead_filters(state)
    return state


def drawable(
    state: State, target: Instance, choices: Choices, findings: Findings, *, at_home: bool
) -> State:
    """Return the assets with no chart of a type that the target has retired.

    An edit to a chart that is of such a type there already leaves the type alone.
    """
    retired = [
        chart
        for chart in state.all("chart")
        if not target.superset.release.draws(chart.content["viz_type"])
    ]
    if retired and at_home:
        present = target.skim(State.of(retired).scope).all("chart")
        types = {chart.uuid: chart.content["viz_type"] for chart in present}
        retired = [chart for chart in retired if types.get(chart.uuid) != chart.content["viz_type"]]
    state = converted(state, retired, findings)
    lost = [c for c in retired if c.content["viz_type"] not in retired_charts.CONVERSIONS]
    if not lost:
        return state
    about = {"target": target.name, "charts": [chart.name for chart in lost]}
    if not choices.skip_broken_charts:
        reason = Text(
            "{target} cannot draw these charts, and their type has no successor: {charts}. "
            "Replace them (a filter box with native filters), or choose “Leave out broken charts”.",
            **about,
        )
        findings.blockers.append(Blocker(reason, WayOut("skip_broken_charts", True)))
        return state
    findings.warnings.append(
        Text("{target} cannot draw these charts, so they are left out: {charts}.", **about)
    )
    return _without_charts(state, lost, target)


def converted(state: State, some: list[Asset], findings: Findings) -> State:
    """Return the assets with those of these charts converted that Superset's import would."""
    old = [chart for chart in some if chart.content["viz_type"] in retired_charts.CONVERSIONS]
    if old:
        findings.notes.append(
            Text(
                "These charts get the successor of their type, as in Superset's own import: "
                "{charts}.",
                charts=[chart.name for chart in old],
            )
        )
    return state.updated(chart.holding(saved_query.converted(chart.content)) for chart in old)


def dead_filters(state: State) -> list[Text]:
    return [
        Text(
            "These filters of “{dashboard}” have lost their dataset, and show an error: {filters}. "
            "Give them one, or remove them.",
            dashboard=dashboard.name,
            filters=names,
        )
        for dashboard in state.all("dashboard")
        if (names := dashboards.dead_controls(dashboard.content))
    ]


def missing_references(state: State, target: Instance) -> list[Text]:
    """What the assets need, and neither bring along nor find on the target."""
    return [
        _missing(asset, referent, key, target)
        for asset in state.all()
        for referent, key in sorted(asset.references)
        if key not in state.assets and key not in target.inventory.by_key(referent)
    ]


def broken_charts(state: State) -> list[Asset]:
    """Those whose dataset was deleted. Superset exports them, but cannot import them."""
    return [chart for chart in state.all("chart") if "dataset" not in chart.content]


def _missing(asset: Asset, referent: str, key: str, target: Instance) -> Text:
    if referent == "layer":
        return Text(
            "The chart “{chart}” shows the annotation layer “{layer}”, which {target} does not "
            "have. Create a layer of that name there, or take it off the chart.",
            chart=asset.name,
            layer=key,
            target=target.name,
        )
    return Text(
        "The {kind} “{name}” needs {key}, which is neither in this change nor on {target}. "
        "Bring that there first.",
        kind=ASSETS[asset.kind].title,
        name=asset.name,
        key=f"{referent} {key}",
        target=target.name,
    )


def _without_broken_charts(
    state: State, target: Instance, choices: Choices, findings: Findings
) -> State:
    broken = broken_charts(state)
    if not broken:
        return state
    names = [chart.name for chart in broken]
    if not choices.skip_broken_charts:
        reason = Text(
            "These charts have lost their dataset: {charts}. Give them one, take them off the "
            "dashboard, or choose “Leave out broken charts”.",
            charts=names,
        )
        findings.blockers.append(Blocker(reason, WayOut("skip_broken_charts", True)))
        return state
    findings.warnings.append(
        Text("These charts have lost their dataset, and are left out: {charts}.", charts=names)
    )
    return _without_charts(state, broken, target)


def _without_charts(state: State, broken: list[Asset], target: Instance) -> State:
    absent = {chart.uuid for chart in broken if not target.has("chart", chart.uuid)}
    rest = state.only(state.assets.keys() - {chart.uuid for chart in broken})
    return _dropping(rest, "chart", absent)


def _for_version(state: State, target: Instance, findings: Findings) -> State:
    held = list(map(target.superset.release.holding, state.all()))
    if reduced := [
        asset.name for asset in held if asset.content != state.assets[asset.uuid].content
    ]:
        findings.warnings.append(
            Text(
                "{target} runs an older Superset, so these go without the settings that it lacks, "
                "such as themes, display controls and currency columns: {names}.",
                target=target.name,
                names=reduced,
            )
        )
    return state.updated(held)


def _without_missing_themes(state: State, target: Instance, findings: Findings) -> State:
    used = {theme for asset in state.all("dashboard") for theme in asset.refers_to("theme")}
    missing = {theme for theme in used if theme not in target.inventory.by_key("theme")}
    if missing:
        findings.warnings.append(
            Text(
                "{target} lacks these themes, so their dashboards get the default one: {themes}.",
                target=target.name,
                themes=sorted(missing),
            )
        )
    return _dropping(state, "theme", missing)


def _dropping(state: State, what: str, keys: set[str]) -> State:
    def keep(referent: str, key: Any) -> Any:
        return None if referent == what and key in keys else key

    return state.updated(asset.translated(keep) for asset in state.all() if keys)
