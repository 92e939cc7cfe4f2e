"""Who may see data from the databases behind Superset: which people, and whether the model."""

from typing import ClassVar, TypeVar

from db.preferences import Preferences
from ops.results.parts import Part, Plot
from ops.results.result import Result

SAMPLE_ROWS = 5
WITHHELD = "An admin forbids sending rows to you. The user sees them. Do not guess at them."

R = TypeVar("R", bound=Result)


class ModelPrivacy(Preferences):
    key: ClassVar[str] = "model_privacy"

    withhold_rows: bool = False
    """No row from a database behind Superset is sent to the model."""

    @property
    def sample_rows(self) -> int:
        return 0 if self.withhold_rows else SAMPLE_ROWS


def without_data(parts: list[Part]) -> list[Part]:
    return [part for part in parts if not (part.withheld or isinstance(part, Plot))]


def screened(result: R) -> R:
    """The result as a model may see it: the very same one, unless rows are withheld."""
    private = [key for part in result.parts for key in part.withheld]
    if not (private and ModelPrivacy.load().withhold_rows):
        return result
    return result.model_copy(update={"data": result.data | dict.fromkeys(private, WITHHELD)})
