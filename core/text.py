"""Words for people, kept as a template and its values until somebody reads them.

A plan written for one person may be approved by another in another language, so text is stored
untranslated. The English template is the key into `core/locales/`, which means that stored text
still reads in English after a release has reworded it.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema, to_jsonable_python

from core.formats import STYLES, counted

LANGUAGES = {"en": "English", "ru": "Русский", "zh": "简体中文"}
LOCALES = Path(__file__).with_name("locales")

PLACEHOLDER = re.compile(r"\{([a-z_]\w*)(?::(" + "|".join(STYLES) + r"|[^{}#|]*[#|][^{}]*))?\}")
STORED_KEYS = {"$text", "values"}
DATA_MARK = "$data"

language: ContextVar[str] = ContextVar("language", default="en")


class Text:
    """`Text("No user {name}.", name=name)`. The template must be a string literal.

    A value is a string, a number, another Text, or a list of these, which reads as "a, b, c".
    A placeholder may say how its value is written in the reader's language:

    - `{count:# chart has|# charts have}` lists the language's plural forms: two in English, three
      in Russian (one, few, many). `#` is the number, and a list counts as its length.
    - `{count:#}` is the number alone. A bare `{id}` is left as it is, so digits are not grouped.
    - `{at:date}`, `{at:time}` and `{at:exact_time}` take a datetime, and give it in UTC. On a page,
      `{at:time}` is in the browser's zone, which it names.
    - `{span:duration}` and `{span:ago}` take a timedelta, and `{share:percent}` a fraction.
    - `{total:compact}` reads as "10.03M", and `{things:list}` as "a, b, and c".
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        translated = translations(language.get()).get(self.template)
        # A template that was stored before a rewording has English's plural forms.
        locale = language.get() if translated else "en"
        return PLACEHOLDER.sub(
            lambda found: _phrase(self.values[found[1]], found[2], locale),
            translated or self.template,
        )

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self.dump() == other.dump()

    def __hash__(self) -> int:
        return hash(self.template)

    def dump(self) -> dict[str, Any]:
        return {"$text": self.template, "values": jsonable(self.values)}

    @classmethod
    def load(cls, stored: "Text | dict[str, Any]") -> "Text":
        return stored if isinstance(stored, Text) else cls(stored["$text"], **stored["values"])

    @classmethod
    def __get_pydantic_core_schema__(
        cls, _source: object, _handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls.load, serialization=core_schema.plain_serializer_function_ser_schema(cls.dump)
        )


def tr(template: str, /, **values: object) -> str:
    """Translate now, for text that is shown and not stored."""
    return str(Text(template, **values))


def formatted(value: object, style: str = "#") -> str:
    """Write one value for the reader, as a placeholder with this style would."""
    return _phrase(value, style, language.get())


def verbatim(text: str) -> Text:
    """Somebody else's words, where a Text is expected."""
    return Text("{text}", text=text)


def jsonable(value: object) -> Any:
    """`value` as JSON data for storage, with every Text in it still untranslated."""
    return to_jsonable_python(value, fallback=lambda v: v.dump() if isinstance(v, Text) else str(v))


def localised(value: object) -> Any:
    """`value` as JSON data for a reader, with every Text in it put into their language."""
    return _localise(jsonable(value))


def as_data(value: Any) -> Any:
    """JSON that is not ours, marked so that `localised` returns it as it is.

    A tool's arguments or a chart's settings can have the very shape in which a Text is stored.
    """
    if isinstance(value, list):
        return [as_data(item) for item in value]
    if not isinstance(value, dict):
        return value
    marked = {key: as_data(item) for key, item in value.items()}
    return marked | {DATA_MARK: True} if value.keys() == STORED_KEYS else marked


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = language.set(code)
    try:
        yield
    finally:
        language.reset(token)


@cache
def translations(code: str) -> dict[str, str]:
    path = LOCALES / f"{code}.yaml"
    if not path.exists():
        return {}
    import yaml  # English needs none, and every command and child process imports this module.

    return dict(yaml.load(path.read_bytes(), yaml.CSafeLoader))


def _localise(value: Any) -> Any:
    if isinstance(value, list):
        return [_localise(item) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == STORED_KEYS and _is_complete(value["$text"], value["values"]):
        return str(Text.load(value))
    if value.keys() == {*STORED_KEYS, DATA_MARK}:
        value = {key: item for key, item in value.items() if key != DATA_MARK}
    return {key: _localise(item) for key, item in value.items()}


def _is_complete(template: object, values: object) -> bool:
    """Each brace is part of a placeholder that has a value, as in every Text of ours."""
    if not (isinstance(template, str) and isinstance(values, dict)):
        return False
    rest = PLACEHOLDER.sub(lambda found: "" if found[1] in values else found[0], template)
    return not {"{", "}"} & set(rest)


def _phrase(value: object, style: str | None, locale: str) -> str:
    plain = localised(value)
    # Data can have the shape of a stored Text, so a value that does not fit is shown as it is.
    with suppress(ArithmeticError, TypeError, ValueError):
        if style in STYLES:
            return STYLES[style](plain, locale)
        if style:
            return counted(plain, style.split("|"), locale)
    if isinstance(plain, list):
        return ("、" if language.get() == "zh" else ", ").join(map(str, plain))
    return str(plain)
