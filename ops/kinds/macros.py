"""The Jinja macros that take a dataset's id: `dataset(7)` and `metric('revenue', 7)`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ops.kinds.references import WRITTEN_KEY, Reference, Visit, visit_written

POSITIONS = {"dataset": 0, "metric": 1}
"""Of the id among each macro's arguments."""

CALL = re.compile(r"\b(?:dataset|metric)\s*\(")
KEYWORD = re.compile(r"(\w+)\s*=(?!=)\s*")
LITERAL = re.compile(rf"""(?:dataset_id\s*=\s*)?(['"]?)(?P<key>{WRITTEN_KEY})\1""")

ALIAS = re.compile(rf"\b(dataset_)({WRITTEN_KEY})(?!\w)", re.IGNORECASE)
"""Superset calls the subquery of `dataset(7)` `dataset_7`, and the SQL around it may too."""

DEEPEST = 20
"""Brackets inside a macro's call. It keeps the work in proportion to the text."""


class _Token(NamedTuple):
    type: str
    value: str
    start: int
    end: int


def visited(text: str, visit: Visit) -> str:
    """An id that the template computes is visited with no key, since nobody can translate it."""
    if not CALL.search(text):
        return text
    pieces, done, subqueries = [], 0, {}
    for macro, start, end in sorted(_id_arguments(text), key=lambda found: found[1]):
        if not (literal := LITERAL.fullmatch(text, start, end)):
            call = f"{macro}({text[start:end]})"
            visit(Reference("dataset", None, part=call, is_in_jinja=True))
            continue
        new = visit_written(visit, "dataset", literal["key"], is_in_jinja=True)
        pieces += [text[done : literal.start("key")], new]
        done = literal.end("key")
        if macro == "dataset":
            subqueries[literal["key"]] = new
    text = "".join([*pieces, text[done:]])
    return ALIAS.sub(lambda alias: alias[1] + subqueries.get(alias[2], alias[2]), text)


def embedded_by(expression: str) -> int | None:
    """The id of the dataset whose rows an expression such as `{{ dataset(7) }}` stands for."""
    for macro, start, end in _id_arguments(expression) if CALL.search(expression) else ():
        literal = LITERAL.fullmatch(expression, start, end)
        if macro == "dataset" and literal and literal["key"].isdecimal():
            return int(literal["key"])
    return None


def _id_arguments(text: str) -> Iterator[tuple[str, int, int]]:
    """Each call's macro, and where its id is written. `metric` alone means the chart's dataset."""
    tokens = _tokens(text)
    for at, token in enumerate(tokens[1:-1], start=1):
        is_call = token.type == "name" and tokens[at + 1].value == "("
        if not is_call or token.value not in POSITIONS or tokens[at - 1].value in (".", "macro"):
            continue
        for position, (start, end) in enumerate(_arguments(tokens, at + 2)):
            keyword = KEYWORD.match(text, start, end)
            is_id = keyword[1] == "dataset_id" if keyword else position == POSITIONS[token.value]
            if is_id and text[keyword.end() if keyword else start : end].lower() != "none":
                yield token.value, start, end


def _arguments(tokens: list[_Token], first: int) -> Iterator[tuple[int, int]]:
    depth = 0
    for at in range(first, len(tokens)):
        sign = tokens[at].value if tokens[at].type == "operator" else ""
        if depth == 0 and sign in (",", ")"):
            if at > first:
                yield tokens[first].start, tokens[at - 1].end
            first = at + 1
        depth += (sign in ("(", "[", "{")) - (sign in (")", "]", "}"))
        if not 0 <= depth <= DEEPEST:
            return


def _tokens(text: str) -> list[_Token]:
    """There are none in text that is no template, and then Superset runs no macro either."""
    import jinja2  # Slow to load, and most estates never need it.

    tokens, end = [], 0
    try:
        for _line, kind, value in jinja2.Environment(autoescape=True).lex(text):
            # The lexer gives no offsets, and respells line breaks.
            for line in value.split("\n"):
                start = text.index(line, end)
                end = start + len(line)
            if kind != "whitespace":
                tokens.append(_Token(kind, value, start, end))
    except jinja2.TemplateSyntaxError:
        return []
    return tokens
