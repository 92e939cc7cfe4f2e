"""The rows that Superset's lists would have for what was written to a twin."""

from collections.abc import Iterable

from db.columns import Json
from ops.kinds import SPECS
from ops.kinds.fields import without
from ops.kinds.local_fields import LOCK
from ops.superset.memory.changes import Written
from ops.superset.reader import Reader


def of_asset(written: Written, twin: Reader) -> Json:
    """Return its row. A chart's `dashboards` are left empty, since each dashboard decides that."""
    asset, access, content = written.asset, written.access, written.asset.content
    row = {
        "id": written.id,
        "uuid": asset.uuid,
        SPECS[asset.kind].name_field: asset.name,
        "changed_on_utc": written.changed_on,
        "owners": _users((owner.id for owner in access.owners), twin),
    }
    if asset.kind == "dataset":
        database = content["database"]
        return row | {
            **{key: content.get(key) for key in ("catalog", "schema", "description", "sql")},
            "kind": "virtual" if "sql" in content else "physical",
            "database": {
                "id": twin.inventory.id_of("database", database),
                "database_name": database,
            },
        }
    row |= {
        "tags": [{"id": 0, "name": name, "type": "custom"} for name in access.tags],
        LOCK: bool(access.local.get(LOCK)),
    }
    if asset.kind == "chart":
        dataset = twin.inventory.id_of("dataset", content.get("dataset", ""))
        return row | {"datasource_id": dataset, "dashboards": []}
    roles = [{"id": number} for number in access.roles.values()]
    return row | {"slug": content.get("slug"), "published": asset.is_published, "roles": roles}


def of_record(kind: str, record: Json, twin: Reader) -> Json:
    """Return the columns of its row that its fields decide."""
    id_of = twin.inventory.id_of
    if kind == "role":
        return {"name": record["name"]}
    if kind == "report":
        sent = {
            f"{each}_id": id_of(each, record.get(each) or "") for each in ("chart", "dashboard")
        }
        return without(record, "chart", "dashboard", "database") | {
            **sent,
            "owners": _users(record["owners"], twin),
        }
    row = without(record, "datasets") | {"roles": [{"id": number} for number in record["roles"]]}
    if kind == "row_rule":
        row["tables"] = [{"id": id_of("dataset", uuid)} for uuid in record["datasets"]]
    return row


def _users(ids: Iterable[int], twin: Reader) -> list[Json]:
    names = {person.id: person.name for person, _ in twin.possible_owners()}
    return [{"id": n, "first_name": names.get(n, f"#{n}"), "last_name": ""} for n in ids]
