"""An argument's schema with the names that exist as its only values, where those are known."""

from agent.modes.support import Support
from agent.router import live_names
from db.columns import Json
from ops import backups, environments
from ops.kinds.fields import without
from ops.kinds.resolver import ALL
from tools.arguments import BACKUP, ENVIRONMENT, Argument, Source
from tools.spec import Risk
from tools.status import databases

MOST_NAMES = 20


def held_to_them(argument: Argument, schema: Json, support: Support, place: str | None) -> Json:
    schema = without(schema, "maxLength")  # A server spells it out in its grammar, or refuses it.
    if schema.get("type") == "object" and "properties" not in schema:
        return schema | {"additionalProperties": True}
    names = _names(argument, support, place, is_list="items" in schema)
    if not 0 < len(names) <= MOST_NAMES:
        return schema
    one = {"type": "string", "enum": names}
    return {"type": "array", "items": one, "maxItems": len(names)} if "items" in schema else one


def _names(argument: Argument, support: Support, place: str | None, *, is_list: bool) -> list[str]:
    environment = environments.find(place) if place else None
    if argument.names == ENVIRONMENT:
        return live_names.current().environments
    if argument.names == "dashboard":
        return _dashboards(support, is_list=is_list)
    if argument.names == "database" and environment:
        return list(databases.of([environment])[0] or ())
    if argument.names == BACKUP and environment and support.means_latest_backup:
        own = [each for each in backups.listing().backups if each.server == environment.server]
        return [each.id for each in own[:1]]
    return []


def _dashboards(support: Support, *, is_list: bool) -> list[str]:
    # A backup or a commit has dashboards that no environment has.
    if any(each.marker(Source) for each in support.tool.fields.values()):
        return []
    names = live_names.current().dashboards
    if is_list or len(names) > MOST_NAMES:  # Of a list, a small model takes them all.
        names = list(filter(support.touches, names))
    may_be_all = is_list and (support.tool.risk is not Risk.CHANGE or support.means_all)
    return [*names, ALL] if may_be_all else names
