"""An admin's say on whether the model may see data."""

from typing import ClassVar

from db.columns import Json
from db.preferences import Preferences

SAMPLE_ROWS = 5
WITHHELD = "An admin forbids sending rows to you. The user sees them. Do not guess at them."


class ModelPrivacy(Preferences):
    key: ClassVar[str] = "model_privacy"

    withhold_rows: bool = False
    """No row from a database behind Superset is sent to the model."""

    @property
    def sample_rows(self) -> int:
        return 0 if self.withhold_rows else SAMPLE_ROWS


def screened(data: Json) -> Json:
    """A tool's data as the model may see it. Results of queries are always under `rows`."""
    if "rows" in data and ModelPrivacy.load().withhold_rows:
        return data | {"rows": WITHHELD}
    return data
