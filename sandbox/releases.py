"""The Superset releases that the sandbox can run, and what each needs in order to start."""

from dataclasses import dataclass

from core.errors import InvalidInput
from core.text import Text

DRIVERS = ("psycopg2-binary", "pymysql")


@dataclass(frozen=True)
class Release:
    version: str

    as_of: str
    """Dependencies are resolved as of this day, because later ones break the release."""

    also: tuple[str, ...]
    """Requirements that the release forgot to declare."""

    @property
    def requirements(self) -> list[str]:
        return [f"apache-superset=={self.version}", *self.also, *DRIVERS]


RELEASES = (
    Release("6.1.0", as_of="2026-05-31", also=("rich", "cachetools")),
    Release("6.0.0", as_of="2026-01-15", also=()),
    Release("5.0.0", as_of="2025-06-30", also=("marshmallow<4",)),
    Release("4.1.2", as_of="2025-03-31", also=("setuptools",)),
)
VERSIONS = tuple(release.version for release in RELEASES)
DEFAULT_VERSION = VERSIONS[0]


def release_of(version: str) -> Release:
    if version not in VERSIONS:
        raise InvalidInput(
            Text(
                "The sandbox cannot run Superset {version}. Choose one of {versions}.",
                version=version,
                versions=VERSIONS,
            )
        )
    return RELEASES[VERSIONS.index(version)]
