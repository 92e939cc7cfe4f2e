"""What there is to say about a change."""

from dataclasses import dataclass, field

from core.text import Text
from db.columns import Json


@dataclass
class Findings:
    """Each field goes to the plan's field of that name."""

    notes: list[Text] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)
    blockers: list[Text] = field(default_factory=list)
    by_hand: list[Json] = field(default_factory=list)
    optional: list[Json] = field(default_factory=list)
    edits: list[Json] = field(default_factory=list)

    def __iadd__(self, other: "Findings") -> "Findings":
        for name, own in vars(self).items():
            own.extend(vars(other)[name])
        return self

    def __add__(self, other: "Findings") -> "Findings":
        return Findings(**{name: own + vars(other)[name] for name, own in vars(self).items()})
