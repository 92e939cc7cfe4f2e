"""Assets that a change brings only as far as the rest needs them."""

from core.text import Text
from db.columns import Json
from ops.kinds.datasets import PARTS, reordered
from ops.live import Instance
from ops.objects import Asset, State
from ops.planning.findings import Findings
from ops.planning.steps import Supply


def needed(state: State, steps: list[Supply], target: Instance, findings: Findings) -> State:
    """Return the state without the supplies that the target has, unless they need topping up."""
    supplied = state.only(step.asset.uuid for step in steps)
    there = {uuid: kind for uuid, kind in supplied.scope.items() if target.has(kind, uuid)}
    rest = state.only(state.assets.keys() - there.keys())
    topped = {step.asset.uuid for step in steps if step.tops_up and step.asset.kind == "dataset"}
    scope = {uuid: kind for uuid, kind in there.items() if uuid in topped}
    pairs = [(own, state.assets[own.uuid]) for own in target.read(scope).only(scope).all()]
    return rest.updated(filter(None, (_supplied(*pair, rest, target, findings) for pair in pairs)))


def _supplied(
    own: Asset, theirs: Asset, users: State, target: Instance, findings: Findings
) -> Asset | None:
    from ops.sql import needs  # sqlglot is slow to load.

    uses = [each for asset in users.all() for each in asset.mentions if each.key == own.uuid]
    queries = [query for use in uses for query in use.queries()]
    backend = target.inventory.by_key("database")[own.content["database"]]["backend"]
    used = {
        "columns": needs.columns(queries, theirs.content, backend),
        "metrics": {name for query in queries for name in query.saved_metrics()},
    }
    content, unlike = dict(own.content), []
    added: list[str] = []
    for part in PARTS:
        wanted = {k: member for k, member in theirs.content[part].items() if k in used[part]}
        lacking = {k: member for k, member in wanted.items() if k not in content[part]}
        unlike += [k for k, v in wanted.items() if _sql(content[part].get(k, v)) != _sql(v)]
        added += lacking
        if lacking:
            content = reordered(content | {part: content[part] | lacking}, part)
    if own.content.get("sql") != theirs.content.get("sql"):
        selected = content["columns"].keys() - own.content["columns"].keys()
        if "sql" in theirs.content and not all(_sql(content["columns"][k]) for k in selected):
            content["sql"] = theirs.content["sql"]
            added.append("SQL")
        else:
            unlike.append("SQL")
    if added:
        findings.notes.append(
            Text(
                "Of the dataset {dataset}, only what is needed comes along: {names}.",
                dataset=own.name,
                names=added,
            )
        )
    if unlike and uses:
        findings.warnings.append(
            Text(
                "The dataset {dataset} stays as it is on {target}, although these differ at the "
                "source: {names}. To bring them too, name it among the datasets.",
                dataset=own.name,
                target=target.name,
                names=unlike,
            )
        )
    return own.holding(content) if added else None


def _sql(member: Json) -> str | None:
    return member.get("expression")
