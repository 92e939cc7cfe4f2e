"""A Superset as it is newly installed, with nothing that Dashwarden could have made."""

from collections.abc import Collection, Mapping, Sequence
from uuid import NAMESPACE_URL, uuid5

from core.text import Text
from db.columns import Json
from ops.kinds import users
from ops.kinds.roles import ADMIN, BUILT_IN
from ops.objects import KINDS, Asset, Kind, Subject
from ops.superset.errors import Unreachable
from ops.superset.http.client import Superset
from ops.superset.inventory import keyed
from ops.superset.reader import DatasetDetails, Lists, Reader, Switches
from ops.superset.release import Release
from ops.superset.support import Support

NEWEST = Release(6, 1)


class Blank(Reader):
    """It has the built-in roles, these connections, and these users. The first is its admin."""

    def __init__(
        self,
        name: str,
        databases: Sequence[str] = (),
        usernames: Sequence[str] = ("admin",),
        release: Release = NEWEST,
    ) -> None:
        super().__init__(name, usernames[0])
        self._databases, self._usernames, self._release = databases, usernames, release

    def afresh(self) -> "Blank":
        return Blank(self.name, self._databases, self._usernames, self._release)

    @property
    def client(self) -> Superset:
        raise Unreachable(Text("{name} is only in memory, so nothing runs there.", name=self.name))

    @property
    def address(self) -> str:
        return f"https://{self.name}.invalid"

    @property
    def release(self) -> Release:
        return self._release

    @property
    def switches(self) -> Switches:
        return Switches(dashboard_roles=True)

    def support(self) -> Support:
        return Support(self.name, ".".join(map(str, self._release)))

    def ignores_case(self) -> bool:
        return False

    def has_tags(self) -> bool:
        return True

    def user_id(self) -> int:
        return 1

    def own_roles(self) -> Mapping[str, Collection[str]]:
        return {ADMIN: ()}

    def may_spoil_password(self, fields: Collection[str]) -> bool:
        return False

    def rows(self, kind: str) -> list[Json]:
        listed = {
            "database": list(map(self._database, self._databases)),
            "role": [{"name": name} for name in BUILT_IN],
            "user": list(map(self._user, self._usernames)),
        }
        return [keyed(kind, row | {"id": n}) for n, row in enumerate(listed.get(kind, []), 1)]

    def why_closed(self, kind: str) -> None:
        return None

    def relisted(self, known: Lists, doubtful: Collection[str], *, whole: bool) -> Lists:
        return {kind: {} for kind in KINDS}

    def possible_owners(self) -> list[tuple[Subject, bool]]:
        return [(Subject.of(row), True) for row in self.rows("user")]

    def _role_ids(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(BUILT_IN, 1)}

    def groups(self) -> list[Json]:
        return []

    def permissions(self) -> list[str]:
        return []

    def assets(self, kind: Kind, rows: Sequence[Json]) -> list[Asset]:
        return []

    def dataset_details(self, row: Json) -> DatasetDetails:
        raise KeyError(row["uuid"])

    def embedding(self, uuid: str) -> None:
        return None

    def position(self, uuid: str) -> Json:
        return {}

    def record(self, kind: str, row: Json) -> Json:
        if kind == "user":
            return users.as_record(row)
        return {"name": row["name"], "datasets": [], "permissions": []}

    def outlines(self, kind: str, rows: Collection[Json]) -> dict[int, Json]:
        return {}

    def params_of_type(self, viz_type: str) -> dict[str, Json]:
        return {}

    def _database(self, name: str) -> Json:
        switches = dict.fromkeys(("allow_dml", "allow_multi_catalog", "expose_in_sqllab"), False)
        uuid = str(uuid5(NAMESPACE_URL, f"{self.address}/{name}"))
        return {"database_name": name, "uuid": uuid, "backend": "sqlite", **switches}

    def _user(self, name: str) -> Json:
        roles = [{"id": self.role_ids[ADMIN], "name": ADMIN}] if name == self.account else []
        names = {"username": name, "first_name": name.title(), "last_name": ""}
        return names | {"email": f"{name}@{self.name}.invalid", "active": True, "roles": roles}
