"""What row-level rules let through, judged by the form of their clauses, not their meaning."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from db.columns import Json

Filter = frozenset[frozenset[str]]
"""A row must meet one clause of each group."""

ALL_ROWS = Filter()


def by_dataset(rules: Mapping[str, Json], roles: Collection[str]) -> dict[str, Filter]:
    """Return the filter that the holder of these roles gets on each dataset that has one."""
    groups: defaultdict[str, defaultdict[tuple[bool, str], set[str]]]
    groups = defaultdict(lambda: defaultdict(set))
    for name, rule in rules.items():
        if applies(rule, roles):
            key = bool(rule.get("group_key")), rule.get("group_key") or name
            for dataset in rule["datasets"]:
                groups[dataset][key].add(rule["clause"])
    return {uuid: frozenset(map(frozenset, its.values())) for uuid, its in groups.items()}


def applies(rule: Json, roles: Collection[str]) -> bool:
    """A Regular rule filters its roles, and a Base rule everybody else."""
    return any(role in roles for role in rule["roles"]) == bool(rule["filter_type"] == "Regular")


def is_within(narrow: Filter, wide: Filter) -> bool:
    return all(any(group <= other for group in narrow) for other in wide)


def as_sql(rows: Filter) -> str:
    def joined(parts: list[str], word: str) -> str:
        return parts[0] if len(parts) == 1 else f" {word} ".join(f"({part})" for part in parts)

    return joined(sorted(joined(sorted(group), "OR") for group in rows), "AND")
