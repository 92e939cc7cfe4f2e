"""Which fields a request means to set. Given a free object, a small model sets all it knows."""

import re

from db.columns import Json

TEXT, SWITCH, NUMBER = {"type": "string"}, {"type": "boolean"}, {"type": "integer"}

COMMON = {
    "published": (SWITCH, r"publi[sc]|draft|\bhide|публик|черновик|скро|скры|发布|草稿"),
    "active": (
        SWITCH,
        r"paus|\bstop|resum|activat|[sn]able|(?:turn|switch)\b.*\b(?:on|off)\b"
        r"|пауз|останов|возобнов|активир|[тыв]ключ|暂停|停用|启用|恢复",
    ),
    "title": (TEXT, r"title|renam|назв|переимен|заголов|标题|重命名|改名"),
    "certified_by": (TEXT, r"certif|сертиф|认证"),
    "description": (TEXT, r"descri|описа|描述"),
    "slug": (TEXT, r"slug"),
    "cache_timeout": (NUMBER, r"cache|кэш|кеш|缓存"),
    "params.row_limit": (NUMBER, r"row limit|лимит строк|行数"),
    "crontab": (TEXT, r"schedul|cron|расписан|定时"),
}
"""By path, its type and the words that ask for it."""

HINTS = {
    "published": "is true to publish, false to make a draft",
    "active": "is false to pause, stop or deactivate, and true to resume",
}
OF_RECORDS = {"active": ["report", "user"], "crontab": ["report"]}
"""Without its kind, a name is looked for among assets alone."""


def asked_for(said: str) -> Json:
    return {path: schema for path, (schema, cue) in COMMON.items() if re.search(cue, said)}


def narrowed(wanted: Json, said: str) -> tuple[Json, list[str]]:
    """Return the arguments' schemas with only the fields asked for, and those now required."""
    if "set" not in wanted or not (fields := asked_for(said)):
        return wanted, []
    edit = {"type": "object", "properties": fields, "additionalProperties": False}
    told = "; ".join(f"{path} {HINTS.get(path, '')}".strip() for path in fields)
    wanted = wanted | {"set": edit | {"description": f"The new values. {told}"}}
    if "kind" not in wanted or not fields.keys() <= OF_RECORDS.keys():
        return wanted, []
    kinds = OF_RECORDS["crontab" if "crontab" in fields else "active"]
    return wanted | {"kind": {"type": "string", "enum": kinds}}, ["kind"]
