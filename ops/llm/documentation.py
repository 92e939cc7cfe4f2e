"""Planning to give a dataset and its columns the descriptions that a model proposes."""

from copy import deepcopy
from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator

from core.steps import batches
from core.text import Text
from db.columns import Json
from ops import planning
from ops.live import Instance
from ops.llm.asking import Adviser, Answer, AskModel, abridged
from ops.numbers import running
from ops.objects import Asset
from ops.plan import Plan
from ops.planning import Desired, Findings
from ops.planning.steps import Put
from ops.results.privacy import ModelPrivacy
from ops.superset import Rejected

COLUMNS_AT_ONCE = 40
"""Few enough for the answer to fit a small model's limit."""

TASK = """\
You document a dataset of Apache Superset for analysts who are new to it. You get its definition, \
the names of the columns to describe, and perhaps a few of its rows.

Say in a sentence or two of plain text what the dataset holds, and in one sentence what each \
column in "describe" means. Quote no values from the rows. Where the material does not tell, give \
null.

Answer in this form: {"description": "...", "columns": {"a column's exact name": "..."}}"""

Description = Annotated[str, Field(max_length=1000)] | None


class Proposal(Answer):
    description: Description
    columns: dict[str, Description]

    @field_validator("columns")
    @classmethod
    def _exist(cls, columns: Json, info: ValidationInfo) -> Json:
        """Keyed by the dataset's own spelling, since spaces around a name are lost in parsing."""
        assert info.context is not None
        known = {name.strip(): name for name in info.context["dataset"]["columns"]}
        if not columns.keys() <= known.keys():
            raise ValueError("a column that the dataset does not have")
        return {known[name]: text for name, text in columns.items()}


def plan(target: Instance, reference: str, ask_model: AskModel, *, overwrite: bool) -> Plan:
    """Descriptions are all that can differ: the model's words go nowhere else."""
    row = target.inventory.resolver("dataset").one(reference)
    state = target.read({row["uuid"]: "dataset"})
    dataset = state.assets[row["uuid"]]
    content = deepcopy(dataset.content)

    def is_open(part: Json) -> bool:
        return overwrite or not part.get("description", "").strip()

    wanted = [name for name, column in content["columns"].items() if is_open(column)]
    notes = [Text("A model wrote these descriptions. Read them before you confirm.")]
    if wanted or is_open(content):
        rows = _sample(target, row["id"], dataset)
        proposal = _proposal(Adviser(ask_model, TASK), dataset, wanted, rows)
        if proposal.description and is_open(content):
            content["description"] = proposal.description
        for name, text in proposal.columns.items():
            content["columns"][name]["description"] = text
        if not rows:
            notes.append(Text("The model saw definitions only, and no data rows."))
        if skipped := [name for name in wanted if name not in proposal.columns]:
            notes.append(Text("The model proposed nothing for: {columns}.", columns=skipped))
    if not overwrite:
        notes.append(
            Text(
                "Existing descriptions are kept. To change them, choose “Replace existing "
                "descriptions”."
            )
        )

    title = Text("Document the dataset {name} on {target}", name=dataset.name, target=target.name)
    desired = Desired([Put(dataset.holding(content))], Findings(notes))
    return planning.plan(title, desired, target)


def _proposal(adviser: Adviser, dataset: Asset, wanted: list[str], rows: list[Json]) -> Proposal:
    """The texts for those of the wanted columns on which the model had something to say."""
    answers = [
        adviser.answer(Proposal, {"dataset": dataset.content, "describe": batch, "rows": rows})
        for batch in list(batches(wanted, COLUMNS_AT_ONCE)) or [[]]
    ]
    texts = {name: text for answer in answers for name, text in answer.columns.items() if text}
    columns = {name: texts[name] for name in wanted if name in texts}
    return answers[0].model_copy(update={"columns": columns})


def _sample(target: Instance, dataset_id: int, dataset: Asset) -> list[Json]:
    """Empty if rows are withheld or cannot be had. Definitions alone are worth describing."""
    count = ModelPrivacy.load().sample_rows
    query = {"columns": [*dataset.content["columns"]], "row_limit": count}
    if not (count and query["columns"]):
        return []
    try:
        [answer] = running.run(target.superset, running.table(dataset_id), [query], {})
    except (running.QueryFailed, running.TooSlow, Rejected):
        return []
    return abridged(answer.records)
