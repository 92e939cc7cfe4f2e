"""Users, roles and groups, wherever a Superset lets any of the three have access.

A user has their user id, and a role among viewers or a rule's subjects has its role id. Any other
subject has a negative id, and in a list of roles a name that says what it is. So whatever knows
only users or only roles can neither overlook it nor take it for one of those.
"""

import re
from typing import Literal

SubjectKind = Literal["user", "role", "group"]

_NO_ROLE = re.compile(r"\((user|group) #\d+\)\Z")


def stand_in_id(subject_id: int) -> int:
    """Return an id that no user and no role has."""
    return -subject_id


def is_stand_in(number: int) -> bool:
    return number < 0


def name_among_roles(kind: SubjectKind, name: str, subject_id: int) -> str:
    """Return a role's own name, or one such as `Finance (group #12)`, which namesakes differ in."""
    return name if kind == "role" else f"{name} ({kind} #{subject_id})"


def is_role(name: str) -> bool:
    """Tell whether a name in a list of roles is that of a role."""
    return not _NO_ROLE.search(name)
