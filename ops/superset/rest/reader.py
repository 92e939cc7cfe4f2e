"""A Reader that asks Superset's REST API."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any

from core.steps import batches
from core.text import Text
from db.columns import Json
from ops.kinds import datasets, local_fields
from ops.kinds.fields import parsed, without
from ops.objects import Asset, Kind, Subject
from ops.superset.errors import Rejected
from ops.superset.http.client import Superset
from ops.superset.reader import DatasetDetails, Lists, Reader, Switches
from ops.superset.release import Release
from ops.superset.resources import RESOURCES
from ops.superset.rest import assets, lists, outlines, records, subjects
from ops.superset.rest.relisting import Lister
from ops.superset.support import Support

KEYS_IN_A_REQUEST = 50
"""Few enough for a request line."""


class RestReader(Reader):
    def __init__(self, client: Superset) -> None:
        super().__init__(client.name, client.connection.username)
        self._client = client
        self._can_filter_charts = True
        self._cache_times: dict[int, int | None] = {}
        self.forget_definitions()

    def afresh(self) -> "RestReader":
        return RestReader(self._client)

    def forget_definitions(self) -> None:
        self._definitions = assets.Definitions(self._client, self.inventory)
        self.cached_colours = self._definitions.cached_colours

    @property
    def client(self) -> Superset:
        return self._client

    @property
    def address(self) -> str:
        return self._client.link("").rstrip("/")

    @cached_property
    def release(self) -> Release:
        self._client.version()
        return self.known_release

    @property
    def known_release(self) -> Release:
        return self._client.known_release

    @cached_property
    def switches(self) -> Switches:
        flags = self._client.feature_flags()
        return Switches(
            dashboard_roles=flags.get("DASHBOARD_RBAC"),
            rules_in_sql_lab=flags.get("RLS_IN_SQLLAB", False),
            dataset_folders=flags.get("DATASET_FOLDERS", True),
        )

    def support(self) -> Support:
        return self._client.support()

    def ignores_case(self) -> bool:
        return self._ignores_case

    @cached_property
    def _ignores_case(self) -> bool:
        names = self.inventory.by_key("database").keys()
        other = next((name.swapcase() for name in names if name.swapcase() not in names), None)
        filters = [{"col": "database_name", "opr": "eq", "value": other}]
        return other is None or bool(self._client.list("database", columns=["id"], filters=filters))

    def allows_namesakes(self) -> bool:
        """Superset's migrations fail to drop an old constraint on SQLite, and no call names it.

        It is the one metadata store whose LIKE takes a backslash for a letter.
        """
        name = next(iter(self.inventory.by_key("database")), "")
        filters = [{"col": "database_name", "opr": "sw", "value": f"\\{name[:1]}"}]
        return not name or bool(self._client.list("database", columns=["id"], filters=filters))

    def has_tags(self) -> bool:
        return self._client.optional("tag/", q={"page_size": 1}) is not None

    def user_id(self) -> int:
        return self._client.user_id()

    def own_roles(self) -> Mapping[str, Collection[str]] | None:
        try:
            roles = self._client.get("me/roles/")["result"]["roles"]
        except Rejected as error:
            if error.status not in (401, 403):
                raise
            return None  # Before 6.0 only the login form opens this.
        return {name: {" on ".join(each) for each in held} for name, held in roles.items()}

    def may_spoil_password(self, fields: Collection[str]) -> bool:
        if self.release.edits_users_safely:
            return False
        about = self._client.optional("security/roles/_info", q={"keys": ["permissions"]})
        sets_members = about and "can_update_role_users" in about["permissions"]
        return not set(fields) <= ({"active", "roles"} if sets_members else {"active"})

    def rows(self, kind: str) -> list[Json] | None:
        try:
            return lists.read(self._client, kind)
        except Rejected as error:
            if not (RESOURCES[kind].is_optional and error.status in (403, 404)):
                raise
            return None if error.status == 403 else []

    def why_closed(self, kind: str) -> Text | None:
        try:
            self.count(kind)
        except Rejected as error:
            if error.status not in (403, 404):
                raise
            return error.text if error.status == 403 else records.SWITCHED_OFF[kind]
        return None

    def count(self, kind: str) -> int:
        return self._client.count(RESOURCES[kind].path)

    def charts_with(self, column: str, values: Collection[Any]) -> list[Json] | None:
        if not self._can_filter_charts:
            return None
        try:
            return [
                row
                for batch in batches(sorted(values), KEYS_IN_A_REQUEST)
                for row in lists.read(
                    self._client, "chart", filters=[{"col": column, "opr": "in", "value": batch}]
                )
            ]
        except Rejected as error:
            if error.status != 400:
                raise
            self._can_filter_charts = False
            return None

    def relisted(self, known: Lists, doubtful: Collection[str], *, whole: bool) -> Lists:
        return Lister(self._client, known, doubtful, whole=whole).rows()

    def possible_owners(self) -> list[tuple[Subject, bool]]:
        if (rows := self._choices("owners")) is None:
            return subjects.users(self._client)
        return [
            (
                Subject(id=row["value"], name=row["text"], email=row["extra"].get("email")),
                row["extra"].get("active") is not False,
            )
            for row in rows
        ]

    def _role_ids(self) -> dict[str, int]:
        if (rows := self._choices("roles")) is None:
            return subjects.role_ids(self._client)
        return {row["text"]: row["value"] for row in rows}

    def _choices(self, field: str) -> list[Json] | None:
        """Read what a dashboard's field can be set to, or None where subjects have replaced it."""
        if self.known_release.has_subjects:
            return None
        try:
            return self._client.list(f"dashboard/related/{field}")
        except Rejected as error:
            if error.status == 404 and self.release.has_subjects:
                return None
            raise

    def groups(self) -> list[Json]:
        try:
            return self._client.list("security/groups")
        except Rejected as error:
            if error.status == 404:  # Older releases have none.
                return []
            raise

    def permissions(self) -> list[str]:
        grantable = records.grantable(self._client, self.inventory.key_of)
        return [name for field, name in grantable if field == "permissions"]

    def assets(self, kind: Kind, rows: Sequence[Json]) -> list[Asset]:
        return [
            self.as_read(Asset(kind=kind, uuid=row["uuid"], content=content))
            for row, content in zip(rows, self._definitions.read(kind, rows), strict=True)
        ]

    def dataset_details(self, row: Json) -> DatasetDetails:
        shown = assets.members(self._client, row["id"])
        return DatasetDetails(datasets.orders(shown), local_fields.of(shown))

    def embedding(self, uuid: str) -> list[str] | None:
        answer = self._client.optional(f"dashboard/{self._id(uuid)}/embedded")
        return None if answer is None else sorted(answer["result"]["allowed_domains"])

    def position(self, uuid: str) -> Json:
        return parsed(self._client.get(f"dashboard/{self._id(uuid)}")["result"]["position_json"])

    def record(self, kind: str, row: Json) -> Json | None:
        return records.read(self._client, kind, row, self.inventory.key_of)

    def outlines(self, kind: str, rows: Collection[Json]) -> dict[int, Json]:
        return outlines.read(self._client, kind, rows)

    def params_of_type(self, viz_type: str) -> dict[str, Json]:
        filters = [{"col": "viz_type", "opr": "eq", "value": viz_type}]
        rows = lists.read(self._client, "chart", "params", filters=filters)
        return {row["uuid"]: parsed(row["params"]) for row in rows}

    def as_read(self, asset: Asset) -> Asset:
        asset = super().as_read(asset)
        if asset.kind == "dataset" and self._has_inherited_cache_time(asset.content):
            return asset.holding(without(asset.content, "cache_timeout"))
        return asset

    def _has_inherited_cache_time(self, dataset: Json) -> bool:
        number = self.inventory.id_of("database", dataset["database"])
        if not ("cache_timeout" in dataset and number and self.release.tells_inherited_cache_time):
            return False
        if number not in self._cache_times:
            shown = self._client.get(f"database/{number}")["result"]
            self._cache_times[number] = shown["cache_timeout"]
        return bool(dataset["cache_timeout"] == self._cache_times[number])

    def _id(self, dashboard: str) -> int:
        return int(self.inventory.by_key("dashboard")[dashboard]["id"])
