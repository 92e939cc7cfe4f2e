"""How many objects of a kind there are, in words."""

from collections.abc import Iterable, Mapping

from core.text import Text


def amount(kind: str, count: int) -> Text:
    return {
        "dashboard": Text("{count:# dashboard|# dashboards}", count=count),
        "chart": Text("{count:# chart|# charts}", count=count),
        "dataset": Text("{count:# dataset|# datasets}", count=count),
        "filter": Text("{count:# filter|# filters}", count=count),
        "report": Text("{count:# alert or report|# alerts and reports}", count=count),
        "role": Text("{count:# role|# roles}", count=count),
        "row_rule": Text(
            "{count:# row-level security rule|# row-level security rules}", count=count
        ),
        "user": Text("{count:# user|# users}", count=count),
    }[kind]


def amounts(counts: Mapping[str, int], kinds: Iterable[str]) -> list[Text]:
    """Return those of the kinds that have any, or "something" if only other kinds have."""
    return [amount(kind, counts[kind]) for kind in kinds if counts[kind]] or [Text("something")]
