"""What no edit may do: lock Dashwarden or the admins out, or take a role from under its users."""

from collections.abc import Mapping, Sequence

from core.names import fold, some
from core.text import Text
from ops import environments
from ops.kinds.roles import ADMIN, GRANTS
from ops.live import Instance
from ops.objects import Access, Edit
from ops.permissions import reading
from ops.permissions.objects import Person


def objections(edits: Sequence[Edit], target: Instance) -> list[Text]:
    if not any(edit.kind == "user" or (edit.kind == "role" and edit.before) for edit in edits):
        return []
    before = reading.people(target)
    after = before | {
        edit.name: before[edit.name].edited(edit.after or {})
        for edit in edits
        if edit.kind == "user" and edit.name in before
    }
    ours = {fold(environments.get(target.name).username), fold(target.superset.account)}
    found = [
        Text(
            "Dashwarden works on {target} as {user}, so it will not deactivate or demote that "
            "account. Connect another one first.",
            target=target.name,
            user=name,
        )
        for name, person in before.items()
        if fold(name) in ours and _is_demoted(person, after[name], edits)
    ]
    if (admins := _admins(before)) and not _admins(after):
        found.append(
            Text(
                "{target} would have no active admin without {names}. Appoint another first.",
                target=target.name,
                names=admins,
            )
        )
    found += [
        Text(
            "Before 6.0, Superset can spoil the password of a user who is edited through its API. "
            "Edit {user} in Superset itself.",
            user=edit.name,
        )
        for edit in edits
        if edit.kind == "user" and target.superset.may_spoil_password(edit.changed)
    ]
    return found + [
        Text("Superset lets nobody be without a role. Give {user} another one first.", user=name)
        for name, person in after.items()
        if before[name].roles and not person.all_roles
    ]


def users_of_role(
    role: str, target: Instance, edits: Sequence[Edit], access: Mapping[str, Access]
) -> list[str]:
    """The dashboards, rules, groups and people that still name it after these changes."""
    inventory = target.inventory
    named = {
        (kind, key): (row["name"], [each["name"] for each in row["roles"]])
        for kind in ("dashboard", "row_rule", "user")
        for key, row in inventory.by_key(kind).items()
    }
    for uuid, its in access.items():
        if ("dashboard", uuid) in named:
            named["dashboard", uuid] = named["dashboard", uuid][0], list(its.roles)
    for edit in edits:
        if edit.after is None or "roles" in edit.after:
            named[edit.kind, edit.name] = edit.name, (edit.after or {}).get("roles", [])
    groups = [(g["name"], [each["name"] for each in g["roles"]]) for g in target.superset.groups()]
    return sorted(name for name, roles in [*named.values(), *groups] if role in roles)


def sparing_roles_in_use(
    edits: Sequence[Edit],
    access: Mapping[str, Access],
    going_rules: Sequence[str],
    target: Instance,
) -> tuple[list[Edit], list[Text]]:
    """Less the deletion of any role that has come into other use, and a warning for each."""
    going = [Edit(kind="row_rule", name=name, before={}, after=None) for name in going_rules]
    users = {
        edit.name: names
        for edit in edits
        if edit.kind == "role" and edit.after is None
        if (names := users_of_role(edit.name, target, [*edits, *going], access))
    }
    warnings = [
        Text(
            "The {kind} “{name}” stays, because these use it by now: {users}.",
            kind=Text("role"),
            name=role,
            users=some(names),
        )
        for role, names in users.items()
    ]
    # Its holders must not be left without the rules that narrow what it grants.
    spared = [
        edit
        for edit in edits
        if edit.after is None
        and (edit.name in users if edit.kind == "role" else users.keys() & edit.roles)
    ]
    return [edit for edit in edits if edit not in spared], warnings


def _admins(people: Mapping[str, Person]) -> list[str]:
    return [name for name, person in people.items() if person.active and ADMIN in person.all_roles]


def _is_demoted(old: Person, new: Person, edits: Sequence[Edit]) -> bool:
    """An admin needs no other role."""
    needed = {ADMIN} if ADMIN in new.all_roles else old.all_roles
    narrowed = {
        edit.name
        for edit in edits
        if edit.kind == "role"
        for field in (["permissions"] if edit.name == ADMIN else GRANTS)
        if set((edit.before or {}).get(field, ())) - set((edit.after or {}).get(field, ()))
    }
    return not new.active or bool(needed - new.all_roles or needed & narrowed)
