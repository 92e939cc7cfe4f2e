"""All that Dashwarden can ask of a Superset."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from core.text import Text
from db.columns import Json
from ops.kinds import texts
from ops.objects import Asset, Edit, Kind, Subject
from ops.superset.activity import Activity
from ops.superset.databases import Databases
from ops.superset.http.client import Superset
from ops.superset.inventory import Inventory
from ops.superset.pages import Pages
from ops.superset.release import Release
from ops.superset.resources import RESOURCES
from ops.superset.support import Support

Lists = dict[Kind, dict[int, Json]]
"""The rows of each kind of asset, by id."""


class Switches(NamedTuple):
    """The feature flags that bear on what we do."""

    dashboard_roles: bool | None = None
    """None if Superset does not tell."""

    rules_in_sql_lab: bool = False
    dataset_folders: bool = True


class DatasetDetails(NamedTuple):
    """What neither the list nor the export tells of a dataset. It costs a request for each."""

    orders: Json
    local_fields: Json


class Reader(ABC):
    """One look at a Superset. It keeps each list that it has read, in its `inventory`.

    Definitions come in the forms of `ops.objects`. A list's rows have the columns that
    `resources.py` names, whichever release they come from.
    """

    def __init__(self, name: str, account: str) -> None:
        self.name = name
        self.account = account
        """The user name under which we are signed in."""

        self.inventory = Inventory(self)
        self.cached_colours: dict[str, Json] = {}
        """Of the dashboards that were just read. They tell whether somebody has looked at one."""

    @abstractmethod
    def afresh(self) -> "Reader":
        """Return another look at the same Superset, which has read nothing yet."""

    def forget_definitions(self) -> None:
        self.cached_colours = {}

    # The server, and our account there

    @property
    @abstractmethod
    def address(self) -> str: ...

    @property
    @abstractmethod
    def release(self) -> Release: ...

    @property
    def known_release(self) -> Release:
        """The release as far as it is known without a request. Any list of assets tells a 7."""
        return self.release

    @property
    @abstractmethod
    def switches(self) -> Switches: ...

    @abstractmethod
    def support(self) -> Support:
        """Return what it lacks of all that we rely on."""

    @abstractmethod
    def ignores_case(self) -> bool:
        """Tell whether its metadata store, as MySQL does, takes `Orders` and `orders` for one."""

    def allows_namesakes(self) -> bool:
        """Tell whether datasets in different places can have one name. On SQLite they cannot."""
        return True

    @abstractmethod
    def has_tags(self) -> bool: ...

    @abstractmethod
    def user_id(self) -> int: ...

    @abstractmethod
    def own_roles(self) -> Mapping[str, Collection[str]] | None:
        """Return the permissions of each of the account's roles, or None if it is not told."""

    @abstractmethod
    def may_spoil_password(self, fields: Collection[str]) -> bool:
        """Tell whether setting these fields of a user could ruin their password."""

    def link(self, kind: str, number: int | None = None) -> str:
        """Return the address at which a person opens an object, or else the list of its kind."""
        if number is None:
            return self.address + RESOURCES[kind].list_page
        row = self.inventory.by_id(kind).get(number, {}) if kind == "report" else {}
        return self.address + RESOURCES[kind].page.format(
            prefix=self.known_release.page_prefix, id=number, type=row.get("type", kind).lower()
        )

    # Lists

    @abstractmethod
    def rows(self, kind: str) -> list[Json] | None:
        """Read a whole list. It is None if the account may not, and empty if its feature is off."""

    @abstractmethod
    def why_closed(self, kind: str) -> Text | None:
        """Return what to switch on or to grant, if this kind of record is not served."""

    def count(self, kind: str) -> int:
        return len(self.rows(kind) or [])

    def charts_with(self, column: str, values: Collection[Any]) -> list[Json] | None:
        """Read the rows that have one of these values. None asks for the whole list instead."""
        return None

    @abstractmethod
    def relisted(self, known: Lists, doubtful: Collection[str], *, whole: bool) -> Lists:
        """Read the assets' lists, with who edited each last, starting from the `known` rows.

        Only the `whole` lists show new owners, roles or tags, which move no time of change.
        `doubtful` are the UUIDs of rows that may have changed again within the same second.
        """

    @abstractmethod
    def possible_owners(self) -> list[tuple[Subject, bool]]:
        """Read each user and whether they are active. It needs no security API."""

    @cached_property
    def role_ids(self) -> dict[str, int]:
        """The roles' ids by name. It needs no security API."""
        return self._role_ids()

    def forget_roles(self) -> None:
        vars(self).pop("role_ids", None)

    @abstractmethod
    def _role_ids(self) -> dict[str, int]: ...

    @abstractmethod
    def groups(self) -> list[Json]:
        """Read each group's `name`, `users` and `roles`."""

    @abstractmethod
    def permissions(self) -> list[str]:
        """Read all that a role can be given, apart from datasets."""

    # Definitions

    @abstractmethod
    def assets(self, kind: Kind, rows: Sequence[Json]) -> list[Asset]:
        """Read the assets of these rows. A dataset comes without its details and its rules."""

    @abstractmethod
    def dataset_details(self, row: Json) -> DatasetDetails: ...

    @abstractmethod
    def embedding(self, uuid: str) -> list[str] | None:
        """Read the domains on which a dashboard may be embedded, or None if it is not."""

    @abstractmethod
    def position(self, uuid: str) -> Json:
        """Read a dashboard's layout as Superset stores it, banners and all."""

    @abstractmethod
    def record(self, kind: str, row: Json) -> Json | None:
        """Read a record as it is now, or None if it has been deleted since it was listed."""

    @abstractmethod
    def outlines(self, kind: str, rows: Collection[Json]) -> dict[int, Json]:
        """Read as much of these objects as their kind's `walk` needs, with Superset's own ids."""

    @abstractmethod
    def params_of_type(self, viz_type: str) -> dict[str, Json]:
        """Read the params of all charts of one type, by UUID and with Superset's own ids."""

    def can_query(self, dataset: Json) -> bool:
        """Tell whether Superset has the dataset of this row, which may be only in a twin."""
        return True

    def row_of(self, edit: Edit) -> Json | None:
        rows = self.inventory.by_id(edit.kind).values()
        its_type = (edit.before or edit.after or {}).get("type")
        found = [r for r in rows if r["name"] in edit.names and its_type in (None, r.get("type"))]
        return min(found, key=lambda row: row["id"] != edit.id, default=None)

    def as_read(self, asset: Asset) -> Asset:
        """Return what `assets` would give, if the asset were written here."""
        return asset.holding(texts.canonical(asset.content, self.address, self.inventory.key_of))

    def as_written(self, asset: Asset) -> Asset:
        """Return the asset with this Superset's ids and address in its macros and links."""
        return asset.holding(texts.local(asset.content, self.address, self.inventory.id_of))

    # What only a running Superset has. A twin that lies over one passes these on to it.

    @property
    @abstractmethod
    def client(self) -> Superset:
        """For the adapter's own use."""

    @cached_property
    def databases(self) -> Databases:
        return Databases(self.client)

    @property
    def pages(self) -> Pages:
        return Pages(self.client)

    @property
    def activity(self) -> Activity:
        return Activity(self.client)
