"""Who has to approve a change."""

from db.models import Role
from ops.planning import audience, row_rules
from ops.planning.outlook import Outlook
from ops.planning.steps import SetRoles, of_kind


def least_role(outlook: Outlook) -> Role:
    needs_admin = (
        changes_grants(outlook)
        or outlook.access.widens
        or any(each.kind == "row_rule" and each.action == "change" for each in outlook.objects)
        or outlook.skips_rules
        or any(memo.kind == "watch" for memo in outlook.payload.memos)
        or row_rules.unfiltered_heirs(outlook.access.transition.created.all(), outlook.target)
        or _widens_embedding(outlook)
        or audience.sending_more(outlook)
    )
    return Role.ADMIN if needs_admin else Role.OPERATOR


def changes_grants(outlook: Outlook) -> bool:
    """Whether it sets out to change users, roles, grants or rules, in either direction."""
    is_written = outlook.payload.write.assets.__contains__
    return any(edit.kind != "report" for edit in outlook.payload.edits) or any(
        is_written(step.uuid) for step in of_kind(SetRoles, outlook.steps)
    )


def _widens_embedding(outlook: Outlook) -> bool:
    """Guests hold no roles, so the access function does not see them. No domain allows any."""
    for uuid, access in outlook.payload.write.access.items():
        old, new = outlook.present.access.get(uuid, access).embedded_on, access.embedded_on
        if new is not None and (old is None or (old and not (new and {*new} <= {*old}))):
            return True
    return False
