"""A role. Who holds one is a field of each user, so that no edit replaces the members."""

from core.text import Text
from ops.kinds.spec import Spec

ADMIN, PUBLIC, BASIC = "Admin", "Public", "Gamma"
RESET_BY_INIT = (ADMIN, "Alpha", BASIC, "sql_lab")
"""`superset init`, which every upgrade runs, gives these their standard permissions again."""

BUILT_IN = (*RESET_BY_INIT, PUBLIC)
LONGEST_NAME = 64

GRANTS = ("datasets", "permissions")
"""The fields that say what it gives: datasets by UUID, and other permissions by name."""

ROLE = Spec(
    kind="role",
    title=Text("role"),
    unique_field="name",
    headlines=("users", "datasets"),
    relied_on=GRANTS,
)
