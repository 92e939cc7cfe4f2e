"""What a tool or a change gives back: a summary, and typed parts that add up to its data."""

from ops.results.parts import (
    Code,
    DataRows,
    Facts,
    ForPrograms,
    Graph,
    Links,
    Notes,
    Offers,
    Part,
    PlanOutline,
    Table,
    Tally,
    offer,
)
from ops.results.result import Result

__all__ = [
    "Code",
    "DataRows",
    "Facts",
    "ForPrograms",
    "Graph",
    "Links",
    "Notes",
    "Offers",
    "Part",
    "PlanOutline",
    "Result",
    "Table",
    "Tally",
    "offer",
]
