"""Which row-level rules each dataset has once a change is made.

A new dataset arrives with its rules. One that exists keeps the target's.
"""

from collections.abc import Collection, Iterable, Sequence

from core.names import some
from core.text import Text
from db.columns import Json
from ops.kinds import row_rules, texts
from ops.kinds.datasets import FILTERED_BY, RULES
from ops.kinds.fields import without
from ops.kinds.subjects import is_role
from ops.live import Instance
from ops.objects import Asset, Edit, State
from ops.objects.assets import digest
from ops.plan import Action, Blocker, Choices, FieldChange, ObjectChange, WayOut
from ops.planning import missing_roles
from ops.planning.findings import Findings

SKIP = WayOut("row_rules", "skip")


def decided(
    state: State,
    target: Instance,
    choices: Choices,
    findings: Findings,
    edits: Sequence[Edit],
    *,
    at_home: bool,
) -> State:
    new = [dataset for dataset in state.all("dataset") if not target.has("dataset", dataset.uuid)]
    _object_to_lost_inheritance(new, target, choices, findings)
    given = {name: rule for dataset in new for name, rule in dataset.content.get(RULES, {}).items()}
    # At home, a rule of the same name is the rule itself, as it has been edited since.
    reuses = at_home or choices.row_rules == "reuse"
    arriving = {
        name: rule
        for name in sorted(given)
        if (rule := _on_target(name, given[name], target, choices, findings, reuses=reuses))
    }

    def rules_of(dataset: Asset) -> Json | None:
        if target.has("dataset", dataset.uuid):
            return _kept(dataset, target, findings, {edit.name for edit in edits})
        rules = {
            name: arriving[name] for name in dataset.content.get(RULES, {}) if name in arriving
        }
        return rules or None

    return state.updated(_with_rules(each, rules_of(each)) for each in state.all("dataset"))


def unknown(state: State, target: Instance) -> list[str]:
    """Return the names of the new datasets whose rules are not known."""
    return [
        dataset.name
        for dataset in state.all("dataset")
        if RULES not in dataset.content and not target.has("dataset", dataset.uuid)
    ]


def object_to_unknown(
    datasets: list[str], choices: Choices, findings: Findings, *, could_be_known: bool
) -> None:
    """Block the plan, unless the datasets come from something that never holds rules."""
    if datasets and could_be_known and choices.row_rules != "skip":
        reason = Text(
            "The row-level security rules of these datasets were not read, so they could show "
            "rows that their source hides: {datasets}. Only an admin's account in Superset can "
            "read rules. Use one there, and commit or back up again if this is from a file. If "
            "you choose “Go without the rules”, the datasets arrive with none.",
            datasets=some(datasets),
        )
        findings.blockers.append(Blocker(reason, SKIP))
    elif datasets:
        findings.warnings.append(
            Text(
                "It is not known whether these datasets had row-level security rules, so they "
                "arrive with none: {datasets}. Superset's exports and our files of format 1 hold "
                "no rules, and only an admin's account can read them.",
                datasets=some(datasets),
            )
        )


def named_by(state: State) -> set[str]:
    return {name for dataset in state.all("dataset") for name in dataset.content.get(RULES, {})}


def of_new_datasets(state: State, target: Instance) -> set[str]:
    return named_by(state.only(k for k, kind in state.scope.items() if not target.has(kind, k)))


def stamps(names: Collection[str], target: Instance) -> dict[str, str | None]:
    """Each changes with any edit of the rule. None for one that is not there."""
    rows = target.inventory.by_key("row_rule") if names else {}
    return {
        name: digest([row_rules.canonical(row), row_rules.dataset_ids(row)]) if row else None
        for name in sorted(names)
        for row in [rows.get(name)]
    }


def left_idle(names: Collection[str], removed: Collection[str], target: Instance) -> list[str]:
    """Those of the rules that filter nothing but datasets that are removed."""
    ids = {target.inventory.id_of("dataset", uuid) for uuid in removed}
    rows = target.inventory.by_key("row_rule") if names else {}
    return sorted(
        name for name in names if name in rows and ids.issuperset(row_rules.dataset_ids(rows[name]))
    )


def objects(
    created: State, removed: State, idle: Collection[str], target: Instance
) -> list[ObjectChange]:
    """What becomes of the rules of the datasets that come and go."""
    changes = []
    for name in sorted(named_by(created) | named_by(removed) | set(idle)):
        coming = [each for each in created.all("dataset") if name in each.content.get(RULES, {})]
        going = [each for each in removed.all("dataset") if name in each.content.get(RULES, {})]
        action: Action = "remove" if name in idle else "change"
        datasets = FieldChange(path="datasets", old=_names(going), new=_names(coming))
        fields = [] if name in idle else [datasets]
        if name not in target.inventory.by_key("row_rule"):
            action = "create"
            fields += [
                FieldChange(path=key, new=", ".join(value) if key == "roles" else value)
                for key, value in coming[0].content[RULES][name].items()
            ]
        changes.append(
            ObjectChange(action=action, kind="row_rule", uuid=name, name=name, fields=fields)
        )
    return changes


def _on_target(
    name: str, rule: Json, target: Instance, choices: Choices, findings: Findings, *, reuses: bool
) -> Json | None:
    """The rule that will be in force under this name, if any."""
    if row := target.inventory.by_key("row_rule").get(name):
        own = texts.canonical(
            row_rules.canonical(row), target.superset.address, target.inventory.key_of
        )
        if row_rules.filter_alike(own, rule):
            return own
        obstacle = Text(
            "{target} has a rule of that name that filters otherwise: {clause}, for {roles}.",
            target=target.name,
            clause=row["clause"],
            roles=own.get("roles") or Text("no role"),
        )
        if reuses:
            findings.warnings.append(
                Text(
                    "The target's own row-level security rule “{rule}” is used. {obstacle}",
                    rule=name,
                    obstacle=obstacle,
                )
            )
            return own
        remedy = Text("Rename either, or choose “Use the target's own”.")
        ways_out = [WayOut("row_rules", "reuse"), SKIP]
    elif not target.inventory.is_open("row_rule"):
        obstacle = Text(
            "Dashwarden's account on {target} may not manage rules.", target=target.name
        )
        remedy, ways_out = Text("Make it an admin there."), [SKIP]
    elif others := [name for name in rule.get("roles", []) if not is_role(name)]:
        obstacle = Text(
            "It names users or groups, and a rule on {target} can name only roles: {names}.",
            target=target.name,
            names=others,
        )
        remedy, ways_out = Text("Replace them with roles at the source."), [SKIP]
    elif missing := [role for role in rule.get("roles", []) if role not in target.people.roles]:
        obstacle = Text(
            "{target} lacks its {roles:role|roles}: {roles}.", target=target.name, roles=missing
        )
        ways_out = [*missing_roles.options(target), SKIP]
        remedy = Text("{roles:It has|They have} to be created first.", roles=missing)
    else:
        return rule

    if choices.row_rules == "skip":
        findings.warnings.append(
            Text(
                "The row-level security rule “{rule}” is left out, so its datasets show people "
                "rows that the source hides. {obstacle}",
                rule=name,
                obstacle=obstacle,
            )
        )
    else:
        reason = Text(
            "The row-level security rule “{rule}” cannot come with its datasets. {obstacle} "
            "{remedy} If you choose “Go without the rules”, the datasets arrive without it, and "
            "show every row.",
            rule=name,
            obstacle=obstacle,
            remedy=remedy,
        )
        findings.blockers.append(Blocker(reason, *ways_out))
    return None


def _kept(dataset: Asset, target: Instance, findings: Findings, edited: set[str]) -> Json | None:
    own = target.rules_on(dataset.uuid)
    lacking = [
        name
        for name, rule in dataset.content.get(RULES, {}).items()
        if name not in edited
        if not any(row_rules.filter_alike(rule, each) for each in (own or {}).values())
    ]
    if lacking:
        findings.warnings.append(
            Text(
                "People may see more rows of {dataset} on {target}. It keeps the row-level "
                "security rules that it has there, which may lack {rules:this rule|these rules} "
                "of its source: {rules}.",
                dataset=dataset.name,
                target=target.name,
                rules=lacking,
            )
        )
    return own


def unfiltered_heirs(new: Iterable[Asset], target: Instance) -> list[str]:
    """Return the names of the new virtual datasets that would do without their inherited rules."""
    heirs = [dataset.name for dataset in new if dataset.content.get(FILTERED_BY)]
    return heirs if heirs and not target.superset.release.inherits_rules else []


def _object_to_lost_inheritance(
    new: list[Asset], target: Instance, choices: Choices, findings: Findings
) -> None:
    if not (heirs := unfiltered_heirs(new, target)):
        return
    risk = Text(
        "The Superset of {target} does not apply a table's row-level security rules to the "
        "virtual datasets that read it, so these show every row there: {datasets}.",
        target=target.name,
        datasets=heirs,
    )
    if choices.row_rules == "skip":
        findings.warnings.append(risk)
    else:
        remedy = Text(
            "Give them rules of their own at the source, and choose “Go without the rules”."
        )
        findings.blockers.append(Blocker(Text("{first} {rest}", first=risk, rest=remedy), SKIP))


def _with_rules(dataset: Asset, rules: Json | None) -> Asset:
    return dataset.holding(
        without(dataset.content, RULES) | ({} if rules is None else {RULES: rules})
    )


def _names(datasets: Iterable[Asset]) -> str | None:
    return ", ".join(dataset.name for dataset in datasets) or None
