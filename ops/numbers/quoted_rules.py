"""Whether Superset may have put a row-level rule's clause into a query.

The clause then stands in the query's SQL, and a database repeats parts of that in its errors.
Superset renders and rewrites it first, so it cannot be looked for there.
"""

from collections.abc import Collection

from access.readers import Restricted, Topic
from core.text import Text
from db.columns import Json
from ops.kinds import row_rules
from ops.kinds.subjects import is_role
from ops.superset import Reader, SupersetError


def may_filter_us(superset: Reader, dataset_id: int) -> bool:
    """Tell whether a rule may be in our own account's queries on this dataset."""
    return _may_filter(superset, [dataset_id], only_ours=True)


def may_filter_anybody(superset: Reader, dataset_ids: Collection[int]) -> bool:
    return _may_filter(superset, dataset_ids, only_ours=False)


def restricted(error: Text) -> Text:
    """Keep the error of a query that a rule may filter from those who may not read rules."""
    instead = Text(
        "Superset's message may quote a row-level security rule, so only operators can read it."
    )
    return Restricted(Topic.RULES, error, instead=instead)


def _may_filter(superset: Reader, dataset_ids: Collection[int], *, only_ours: bool) -> bool:
    try:
        if (rules := superset.rows("row_rule")) is None:
            return True  # An account that may not list the rules is the very kind that they filter.
        if only_ours and rules:
            rules = _binding_us(superset, rules)
        if not rules:
            return False
        ruled = {number for rule in rules for number in row_rules.dataset_ids(rule)}
        # A virtual dataset inherits from whatever it reads, which its Jinja may compute.
        return any(number in ruled or _is_virtual(superset, number) for number in dataset_ids)
    except SupersetError:
        return True


def _binding_us(superset: Reader, rules: list[Json]) -> list[Json]:
    """Return those that may bind the account. A base rule binds all but the roles that it names.

    One that names a user or a group is taken to.
    """
    if (held := superset.own_roles()) is None:
        return rules
    return [
        rule
        for rule in rules
        if any(role["name"] in held for role in rule["roles"]) != (rule["filter_type"] == "Base")
        or not all(is_role(role["name"]) for role in rule["roles"])
    ]


def _is_virtual(superset: Reader, dataset_id: int) -> bool:
    """One that is not listed may be."""
    row = superset.inventory.by_id("dataset").get(dataset_id)
    return row is None or bool(row["sql"])
