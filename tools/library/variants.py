"""Keeping one dashboard for each customer, region or brand."""

from typing import Annotated

from pydantic import Field, ValidationError

from core.errors import InvalidInput
from core.names import fold, near
from core.text import Text
from ops.live import Instance
from ops.plan import Plan
from ops.variants import syncing
from ops.variants.known import Variant
from tools import files
from tools.arguments import File, Hint, NameList, UpFront
from tools.library.changes import WithFields
from tools.spec import Arguments, Context, Dashboard, Name, Risk, Target, tool

SPREADSHEETS = (".xlsx", ".csv", ".tsv")
EXAMPLE = '[{"name": "Acme", "schema": "acme", "role": "Acme"}]'


class Listed(Arguments):
    name: Name = Field(max_length=100)
    title: str | None = Field(None, max_length=250, description="By default: Template (name)")
    database: str | None = None
    schema_name: str | None = Field(None, alias="schema")
    role: str | None = Field(None, max_length=64, description="Only this role can open it")

    def variant(self) -> Variant:
        return Variant(**{key: value or None for key, value in self.model_dump().items()})


class Sync(WithFields):
    environment: Target
    dashboard: Dashboard = Field(description="The template")
    variants: Annotated[list[Listed] | None, Hint(EXAMPLE), UpFront()] = Field(
        None, min_length=1, description="The whole list. Leave out to update the known ones"
    )
    file: Annotated[Name | None, File(), UpFront()] = Field(
        None, description="An attached spreadsheet with the list, in columns of the same names"
    )
    only: NameList | None = Field(None, description="Roll out to these variants first")
    shared: NameList | None = Field(
        None, description="Databases or schemas that all variants read, such as reference data"
    )


@tool(Text("Sync variants"), risk=Risk.CHANGE)
def sync_variants(context: Context, args: Sync) -> Plan:
    """Make or update a copy of a template dashboard for each customer, tenant, region or brand,
    each on its own database or schema and for its own role. Their own edits stay.

    The user sees a plan and confirms it before anything changes.
    """
    if args.variants and args.file:
        raise InvalidInput(Text("Give the variants either as a list or as a file."))
    listed = _read(files.find(context, args.file, SPREADSHEETS)) if args.file else args.variants
    variants = [each.variant() for each in listed] if listed else None
    target = Instance.of(args.environment)
    return syncing.plan(
        target, args.dashboard, variants, args.only or [], args.shared, args.choices()
    )


def _read(file: files.Given) -> list[Listed]:
    from documents import local, outline  # Most commands never need them.

    keys = [field.alias or name for name, field in Listed.model_fields.items()]
    with local.opened(file.path, outline.Choices(keep_footer=True), file.name) as reading:
        tables = [[fold(c.name) for c in table.columns] for table in reading.complete().tables]
        at = next((at for at, headings in enumerate(tables) if "name" in headings), None)
        rows = (
            []
            if at is None
            else [dict(zip(tables[at], r, strict=False)) for r in reading.extract.rows(at)]
        )
    if not rows:
        raise InvalidInput(
            Text(
                "{name} lists no variants. Give it a row of headings: {keys}.",
                name=file.name,
                keys=keys,
            )
        )
    # A misspelt role would leave a variant open, and a misspelt schema show it the wrong data.
    for heading in rows[0].keys() - keys:
        if meant := near(heading, {*keys} - rows[0].keys(), 1):
            raise InvalidInput(
                Text(
                    "{name} has a column “{heading}”. Call it {meant}, or give it a clearly "
                    "different name.",
                    name=file.name,
                    heading=heading,
                    meant=meant,
                )
            )
    return [
        _listed(file.name, number, {k: row[k] for k in keys if k in row})
        for number, row in enumerate(rows, 1)
    ]


def _listed(file: str, number: int, row: dict[str, str]) -> Listed:
    try:
        return Listed.model_validate(row)
    except ValidationError as error:
        [problem, *_] = error.errors()
        raise InvalidInput(
            Text(
                "{name}, variant {number}, column {column}: {cause}.",
                name=file,
                number=number,
                column=problem["loc"][0],
                cause=problem["msg"],
            )
        ) from None
