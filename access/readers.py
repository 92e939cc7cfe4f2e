"""What each role may read. It is decided here alone, and `ops.results.redaction` applies it."""

from enum import StrEnum

from core import identity
from core.text import Text
from db.models import Role, User
from db.session import transaction


class Topic(StrEnum):
    ASSETS = "assets"
    """Dashboards, charts, datasets and reports, with their owners and a dashboard's roles."""
    ROWS = "rows"
    """Data from the databases behind Superset."""
    PEOPLE = "people"
    """Superset's users, roles and grants."""
    RULES = "rules"
    """Row-level rules: their names, clauses and roles, and any text that may quote one."""
    RECIPIENTS = "recipients"
    """To whom an alert or a report is sent."""
    AUDIT = "audit"
    """The audit log, and the requests of others that wait for a decision."""


LEAST_ROLE = {
    Topic.ASSETS: Role.VIEWER,
    Topic.ROWS: Role.OPERATOR,
    Topic.PEOPLE: Role.OPERATOR,
    Topic.RULES: Role.OPERATOR,
    Topic.RECIPIENTS: Role.OPERATOR,
    Topic.AUDIT: Role.OPERATOR,
}

KINDS = {
    "user": Topic.PEOPLE,
    "role": Topic.PEOPLE,
    "group": Topic.PEOPLE,
    "row_rule": Topic.RULES,
}
"""The topic of each kind of object that is not among the assets."""

FIELDS = {
    "rules": Topic.RULES,
    "row_rules": Topic.RULES,
    "filtered_by": Topic.RULES,
    "row_filter": Topic.RULES,
    "recipients": Topic.RECIPIENTS,
}
"""The fields whose topic is not that of the object which holds them."""

STRANGER = Role.VIEWER
"""An unknown reader, such as a webhook's, reads as this."""


class Restricted(Text):
    """Words that only the readers of a topic get, with what the others get in their place.

    It is for prose, SQL and diffs, in which nothing can be found by kind or by field. It can be
    stored, and be a value of another Text. Until it is redacted, it reads as `whole`.
    """

    TEMPLATE = "{restricted}"

    def __init__(self, topic: Topic, whole: object, *, instead: object) -> None:
        super().__init__(self.TEMPLATE, restricted=whole, topic=topic, instead=instead)


def role_of(user: str | None) -> Role:
    """Return the role with which this user reads at this moment."""
    if user is None:
        return STRANGER
    with transaction() as session:
        account = session.get(User, user)
    return account.role if account and not account.disabled else STRANGER


def present_role() -> Role:
    """Return the role of the user for whom the running code works."""
    return role_of(identity.user.get())


def may_read(role: Role, topic: Topic) -> bool:
    return role.covers(LEAST_ROLE[topic])


def reads_as_much(role: Role, other: Role) -> bool:
    """Tell whether `role` may read whatever was shown to `other`."""
    return all(may_read(role, topic) for topic in Topic if may_read(other, topic))


def reads_everything(role: Role) -> bool:
    return reads_as_much(role, Role.ADMIN)


def topic_of_kind(kind: object) -> Topic:
    return KINDS.get(str(kind), Topic.ASSETS)


def topic_of_field(path: object) -> Topic:
    """Return the topic of a field, or of a path into one such as `row_rules.EU.clause`."""
    return FIELDS.get(str(path).partition(".")[0], Topic.ASSETS)
