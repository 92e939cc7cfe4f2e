"""Rison, the notation of the API's `q` parameter.

Superset takes JSON there too, but that can be switched off, and it is URL-decoded twice: a search
for "R&D" fails, and one for "C++" looks for "C  ".
"""

from collections.abc import Iterable, Mapping


def dumps(value: object) -> str:
    match value:
        case None:
            return "!n"
        case bool():
            return "!t" if value else "!f"
        case int() | float():
            return str(value).replace("e+", "e")
        case Mapping():
            return "(" + ",".join(f"{dumps(str(k))}:{dumps(v)}" for k, v in value.items()) + ")"
        case Iterable() if not isinstance(value, str):
            return "!(" + ",".join(map(dumps, value)) + ")"
        case _:
            return "'" + str(value).replace("!", "!!").replace("'", "!'") + "'"
