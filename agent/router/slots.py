"""The kinds of slot in a command template, and the shape of what may fill them."""

import re

ENVIRONMENT_SLOTS = ("environment", "source", "target")
TITLE_SLOTS = ("dashboard", "dashboards")
TITLES = "titles"
"""The kind of any other slot that takes the titles of known dashboards."""

FROM_STORAGE = ("ref", "backup_id")
"""With one of these, the dashboard need not exist on any environment."""

ONE_WORD = {
    # An unknown environment must be in lower case, or "Time to Value" would have a target in it.
    **dict.fromkeys(ENVIRONMENT_SLOTS, r"[a-z][a-z0-9_-]*"),
    "id": r"(?=.*\d)[\w-]+|[a-f]{12}",
    "possessive": r"[\w.-]+['’]s",
    "date": r"\d{4}-\d\d-\d\d",
    "archive": r"(?i)\S+\.zip",
    "yaml": r"(?i)\S+\.ya?ml",
    "number": r"\d{1,9}",
    "backup_id": r"(?=.*\d)[A-Za-z0-9][\w.-]*",
    "identifier": r"[A-Za-z_][A-Za-z0-9_.-]*|[\"'“«「].*",
    "capitalised": r"[А-ЯЁ]\w+",
    "ref": r"[A-Za-z0-9][!-~]*|[\"'“«「].*",
    # With no "branch" or "tag" beside it, or "deploy finished on prod" would name a ref.
    "revision": r"main|master|develop|trunk|HEAD|(?=.*[\d/-])[A-Za-z0-9][!-~]*",
}
"""Slots of these kinds take one word of this shape. The others take free text."""

FULL_NAME = re.compile(r"[A-ZА-ЯЁ]\w+ [A-ZА-ЯЁ]\w+")
"""What fills a slot of the kind `full_name`."""

VERBATIM_SLOTS = ("message", "sql", "title")
STATEMENT = re.compile(r"(select|with)\s.*", re.IGNORECASE | re.DOTALL)
DDL = re.compile(r"(alter|drop|rename) (table|view)\s[\w\s.,()\"]+", re.IGNORECASE | re.ASCII)
EXPRESSION = re.compile(r"\w+(\([\w *]+\))?")
