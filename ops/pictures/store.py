"""Pictures in the home, each a PNG beside a JSON file that says what it shows, and for whom."""

from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from access.readers import Topic, may_read, present_role
from core import kept_files
from core.clock import now
from core.settings import settings
from core.text import Text
from ops import environments
from ops.plan import Rows

KEPT_FOR = timedelta(days=7)
FOLDER = "pictures"


class Picture(BaseModel):
    version: Literal[1] = 1
    name: str
    server: str
    viewpoint: str
    """Through whose Superset account it was taken, as `environments.viewpoint` says it."""
    taken_at: datetime
    tabs: list[str]
    problems: Rows
    """The `chart` and the `cause` of each that shows an error, or had not drawn."""
    notes: list[Text]
    """What the picture leaves out."""

    @property
    def path(self) -> Path:
        return settings().folder(FOLDER) / f"{self.name}.png"


def save(picture: Picture, png: bytes) -> None:
    prune()
    kept_files.write(picture.path, png)
    kept_files.write(picture.path.with_suffix(".json"), picture.model_dump_json().encode())


def find(name: str) -> Picture | None:
    """Return the picture of this name or path, if it is kept and the present user may see it."""
    try:
        stored = (settings().folder(FOLDER) / f"{Path(name).stem}.json").read_bytes()
    except FileNotFoundError:
        return None
    picture = Picture.model_validate_json(stored)
    places = [each for each in environments.everything() if each.server == picture.server]
    is_theirs = picture.viewpoint in map(environments.viewpoint, places)
    is_kept = picture.taken_at > now() - KEPT_FOR and picture.path.exists()
    return picture if is_kept and is_theirs and may_read(present_role(), Topic.ROWS) else None


def prune() -> None:
    kept_files.prune(FOLDER, KEPT_FOR)
