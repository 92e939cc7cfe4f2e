"""What can be told of a condition without running it."""

from contextlib import suppress

from sqlglot import exp
from sqlglot.optimizer.simplify import simplify

from ops.sql.parsing import Unreadable, statements


def is_never_true(condition: str) -> bool:
    """Tell whether it is false whatever the row, as `1 = 0` is. In doubt it is not."""
    with suppress(Unreadable):
        return [simplify(tree) for tree in statements(condition, "")] == [exp.false()]
    return False
