"""The variants that are on record, and whether each has its template's present version."""

from collections.abc import Mapping
from uuid import NAMESPACE_URL, uuid5

from pydantic import BaseModel

from core.names import fold
from ops import memos


class Variant(BaseModel):
    name: str
    title: str | None = None
    database: str | None = None
    schema_name: str | None = None
    role: str | None = None

    @property
    def has_place(self) -> bool:
        """If not, it reads the template's datasets."""
        return bool(self.database or self.schema_name)

    @property
    def seat(self) -> tuple[str | None, ...]:
        """Who reads where."""
        return self.role, self.database, self.schema_name

    def uuid_of(self, template: str, part: str) -> str:
        """Return the UUID of its copy of a template's dashboard or chart, the same every time."""
        return str(uuid5(NAMESPACE_URL, f"dashwarden:variant/{template}/{fold(self.name)}/{part}"))


class Known(BaseModel):
    """The memo of a variant."""

    variant: Variant
    template: str
    shared: list[str]
    """The databases and schemas that stay as the template has them."""

    made_from: dict[str, str]
    """The fingerprints, by UUID, that the template and its parts had at the last sync."""

    @property
    def dashboard(self) -> str:
        return self.variant.uuid_of(self.template, self.template)

    def lags(self, fingerprints: Mapping[str, str | None]) -> bool:
        return any(fingerprints.get(uuid) != its for uuid, its in self.made_from.items())


def on_record(environment: str) -> dict[str, Known]:
    """Return its variants by their dashboards' UUIDs, also those that have since been deleted."""
    return {k: Known.model_validate(v) for k, v in memos.read(environment, "variant").items()}
