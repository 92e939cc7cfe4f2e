"""Which fields a request means to set. Given a free object, a small model sets all it knows."""

import re

from db.columns import Json

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}

SWITCHES = {
    "published": {
        True: r"\bpubli[sc]|опубликуй|опубликовать|(?<!取消)发布",
        False: r"unpublish|draft|\bhide|с публикации|черновик|скро|скры|取消发布|草稿",
    },
    "active": {
        True: r"resum|unpaus|\b(?:re)?activat|\benable|(?:turn|switch) (?:back )?on|возобнов"
        r"|\bактивир|\bвключ|启用",
        False: r"\bpaus|\bstop|deactivat|disable|(?:turn|switch)\b.*\boff\b|пауз|останов"
        r"|деактивир|отключ|выключ|暂停|停用",
    },
}
"""By path, the words that ask for each value. A small model would get it the wrong way round."""

REVERSING = re.compile(r"\b(?:not|no|never|out of|mistake|не|нет|из|ошиб\w+)\b|n['’]t\b|[不别]")
"""With one of these, the words tell only which switch is meant."""

VALUES = {
    "title": (TEXT, r"title|renam|назв|переимен|заголов|标题|重命名|改名"),
    "certified_by": (TEXT, r"certif|сертиф|认证"),
    "description": (TEXT, r"descri|описа|描述"),
    "slug": (TEXT, r"slug"),
    "cache_timeout": (NUMBER, r"cache|кэш|кеш|缓存"),
    "params.row_limit": (NUMBER, r"row limit|лимит строк|行数"),
    "crontab": (TEXT, r"schedul|cron|расписан|定时"),
}
"""By path, its type and the words that ask for it."""

COMMON = {*SWITCHES, *VALUES}
OF_RECORDS = {"active": ["report", "user"], "crontab": ["report"]}
"""Without its kind, a name is looked for among assets alone."""


def asked_for(said: str) -> Json:
    switched = {
        path: {"type": "boolean", "enum": values}
        for path, cues in SWITCHES.items()
        if (cued := [value for value, cue in cues.items() if re.search(cue, said)])
        for values in [list(cues) if REVERSING.search(said) else cued]
    }
    return switched | {path: its for path, (its, cue) in VALUES.items() if re.search(cue, said)}


def narrowed(wanted: Json, said: str) -> tuple[Json, list[str]]:
    """Return the arguments' schemas with only the fields asked for, and those now required."""
    if "set" not in wanted or not (fields := asked_for(said)):
        return wanted, []
    edit = {"type": "object", "properties": fields, "additionalProperties": False}
    wanted = wanted | {"set": edit | {"description": f"New values of: {', '.join(fields)}"}}
    if "kind" not in wanted or not fields.keys() <= OF_RECORDS.keys():
        return wanted, []
    kinds = OF_RECORDS["crontab" if "crontab" in fields else "active"]
    return wanted | {"kind": {"type": "string", "enum": kinds}}, ["kind"]
