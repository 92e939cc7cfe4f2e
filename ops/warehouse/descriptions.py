"""Planning to give datasets the descriptions that a dbt project has for their tables."""

from copy import deepcopy

from core.errors import NotFound
from core.names import fold, some
from core.text import Text
from ops import planning
from ops.live import Instance
from ops.objects import Asset, Kind
from ops.plan import Plan
from ops.planning.steps import Put
from ops.warehouse.project import Model, Project
from ops.warehouse.tables import Tables


def plan(target: Instance, project: Project, database: str | None, *, overwrite: bool) -> Plan:
    """A virtual dataset gets none, since its SQL can give a column another meaning."""
    tables, rows = Tables(target, database), target.rows("dataset")
    places = tables.of_project(project)
    # A table can be both a model and a source, and then the model comes last and holds.
    ranked = sorted((project.models[key] for key in places), key=lambda each: each.is_ours)
    models = {
        rows[number]["uuid"]: model
        for model in ranked
        for place in places[model.key]
        for kind, number in tables.readers(place)
        if kind == "dataset" and not rows[number]["sql"]
    }
    if not models:
        raise NotFound(no_tables(target.name))
    scope: dict[str, Kind] = {
        uuid: "dataset" for uuid, model in models.items() if model.description or model.descriptions
    }
    state = target.skim(scope).only(scope)
    wanted, kept = [], []
    for dataset in state.all():
        described, differing = _described(dataset, models[dataset.uuid], overwrite=overwrite)
        wanted += [Put(described)] if described != dataset else []
        kept += differing
    note = Text(
        "These keep their own description, which is not dbt's: {names}. To change them, choose "
        "“Replace existing descriptions”.",
        names=some(kept),
    )
    title = Text("Import dbt's descriptions into {target}", target=target.name)
    findings = planning.Findings([note] if kept else [])
    return planning.plan(title, planning.Desired(wanted, findings), target)


def no_tables(environment: str) -> Text:
    return Text(
        "No dataset on {name} is on a table of this project. Give production's artifacts, and if "
        "need be name the database.",
        name=environment,
    )


def _described(dataset: Asset, model: Model, *, overwrite: bool) -> tuple[Asset, list[str]]:
    """Return the dataset with the model's descriptions, and the parts that keep another."""
    content = deepcopy(dataset.content)
    texts = {fold(name): text for name, text in model.descriptions.items()}
    parts = [(dataset.name, content, model.description)] + [
        (
            f"{dataset.name}.{name}",
            column,
            model.descriptions.get(name) or texts.get(fold(name), ""),
        )
        for name, column in content["columns"].items()
        if not column.get("expression")
    ]
    kept = []
    for name, part, text in parts:
        own = part.get("description", "").strip()
        if text and own != text:
            if own and not overwrite:
                kept.append(name)
            else:
                part["description"] = text
    return dataset.holding(content), kept
