"""Planning to bring a template's variants up to date. Their own edits and pins stay."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.errors import InvalidInput, NotFound
from core.names import fold, some
from core.text import Text
from ops import planning
from ops.live import Instance
from ops.memos import Memo, bases
from ops.objects import Access, State
from ops.plan import Choices, FieldChoice, Plan
from ops.planning import Desired, Findings, collisions
from ops.planning.decisions import WHOLE
from ops.planning.desired import Promotion
from ops.planning.steps import Put, Step, Supply
from ops.variants import access, known
from ops.variants.deriving import Template
from ops.variants.known import Known, Variant

MOST_VARIANTS = 500


def plan(
    target: Instance,
    dashboard: str,
    listed: Sequence[Variant] | None,
    only: Sequence[str],
    shared: Sequence[str] | None,
    choices: Choices,
) -> Plan:
    """With none `listed`, it is about the variants on record whose dashboards exist.

    If the dashboard is itself a variant, and has none, it is about that one.
    """
    uuid = target.dashboard_row(dashboard)["uuid"]
    on_record = known.on_record(target.name)
    has_own = listed or any(each.template == uuid for each in on_record.values())
    if (its := on_record.get(uuid)) and not has_own and target.has("dashboard", its.template):
        uuid, only = its.template, only or [its.variant.name]
    state = target.with_access(target.read({uuid: "dashboard"}))
    existing = [
        k for k in on_record.values() if k.template == uuid and target.has("dashboard", k.dashboard)
    ]
    if shared is None:
        shared = existing[0].shared if existing else []
    template, findings = Template(state, shared, target), Findings()
    variants = _checked(listed, target) if listed else [each.variant for each in existing]
    if not variants:
        raise NotFound(
            Text(
                "“{name}” has no variants yet. List them, or attach a spreadsheet.",
                name=template.dashboard.name,
            )
        )
    former = {fold(k.variant.name): k.variant for k in on_record.values() if k.template == uuid}
    variants = [_with_its_role(each, former) for each in variants]
    findings.warnings += _of_unlisted(existing, variants) + _of_common_data(template, variants)
    chosen, made_from = _chosen(variants, only), {a.uuid: a.fingerprint() for a in state.all()}
    findings.blockers += _of_lost_places(chosen, former)
    memos = [Known(variant=v, template=uuid, shared=[*shared], made_from=made_from) for v in chosen]
    steps, returning = _steps(
        template, memos, on_record, target, findings, reads_all=bool(choices.fields)
    )
    title = Text(
        "Sync the variants {names} of “{template}” on {target}",
        template=template.dashboard.name,
        target=target.name,
        names=planning.titled(each.name for each in chosen),
    )
    merging = replace(choices, target_edits="keep", fields=(*returning, *choices.fields))
    desired = Desired(steps, findings, promotion=Promotion(bases.TEMPLATE))
    return planning.plan(title, desired, target, merging)


def _steps(
    template: Template,
    wanted: list[Known],
    on_record: dict[str, Known],
    target: Instance,
    findings: Findings,
    *,
    reads_all: bool,
) -> tuple[list[Step], list[FieldChoice]]:
    """Return the steps, and the choices by which a listed variant that was deleted comes back."""
    state, originals, steps = State(), dict[str, str](), list[Step]()
    for each in wanted:
        own, uuids = template.derived(each.variant, findings)
        originals |= uuids
        state.assets |= own.assets
        state.access |= {k: _access_like(template.state.access[old]) for k, old in uuids.items()}
        state.access[each.dashboard].roles = access.first_roles(each.variant, template)
        before = on_record[each.dashboard].model_dump() if each.dashboard in on_record else None
        if before != (after := each.model_dump()):
            steps.append(Memo(kind="variant", key=each.dashboard, before=before, after=after))
    stand_ins = collisions.stand_ins(state, target)
    state = state.renamed(stand_ins)
    steps += access.rules(state, target)
    steps += access.roles(template, state, wanted, on_record, target, findings)
    missing = [each.dashboard for each in wanted if not target.has("dashboard", each.dashboard)]
    for asset in (state if reads_all else _outdated(state, missing, target)).all():
        its = state.access[asset.uuid]
        if asset.uuid in stand_ins.values():  # It is somebody else's, so it only gains.
            steps.append(Supply(asset, its, tops_up=True))
        else:
            steps.append(Put(asset, its, like=template.state.names[originals[asset.uuid]]))
    return steps, [FieldChoice("dashboard", uuid, WHOLE, "source") for uuid in missing]


def _outdated(state: State, missing: list[str], target: Instance) -> State:
    """A part that is as it was at the last sync has nothing to bring, so it is not even read."""
    synced = {k: its[0].fingerprint for k, its in bases.of(target.name, state.assets).items()}
    changed = [*missing, *(a.uuid for a in state.all() if synced.get(a.uuid) != a.fingerprint())]
    needed = state.closure(changed)
    target.inventory.load(needed.scope)
    return state.only(
        [*changed, *(k for k, kind in needed.scope.items() if not target.has(kind, k))]
    )


def _access_like(template: Access) -> Access:
    return Access(owners=template.owners, tags=template.tags)


def _checked(variants: Sequence[Variant], target: Instance) -> list[Variant]:
    """Return them with their databases and roles as the environment spells those."""
    names = [fold(each.name) for each in variants]
    if twice := [each.name for each in variants if names.count(fold(each.name)) > 1]:
        raise InvalidInput(Text("These variants are listed twice: {names}.", names=some(twice)))
    if len(variants) > MOST_VARIANTS:
        raise InvalidInput(
            Text("A template can have up to {most:# variant|# variants}.", most=MOST_VARIANTS)
        )
    databases = target.inventory.resolver("database")
    spelt = (
        {fold(name): name for name in target.people.roles} if any(v.role for v in variants) else {}
    )
    return [
        each.model_copy(
            update={
                "database": each.database and databases.one(each.database)["name"],
                "role": each.role and spelt.get(fold(each.role), each.role),
            }
        )
        for each in variants
    ]


def _with_its_role(variant: Variant, former: Mapping[str, Variant]) -> Variant:
    """A list that leaves a role out does not open the dashboard to anybody else."""
    role = variant.role or former.get(fold(variant.name), variant).role
    return variant.model_copy(update={"role": role})


def _of_lost_places(variants: list[Variant], former: Mapping[str, Variant]) -> list[Text]:
    """One forgotten column would show every tenant the template's numbers."""
    lost = [v.name for v in variants if former.get(fold(v.name), v).has_place and not v.has_place]
    blocker = Text(
        "The list gives these no database or schema, though they have had their own, so they "
        "would show the template's numbers: {names}. Give each its own, or name the template's.",
        names=some(lost),
    )
    return [blocker] if lost else []


def _chosen(variants: list[Variant], only: Sequence[str]) -> list[Variant]:
    known_names = {fold(each.name) for each in variants}
    if unknown := [name for name in only if fold(name) not in known_names]:
        raise NotFound(
            Text(
                "There is no variant {names}. There are: {known}.",
                names=unknown,
                known=some(each.name for each in variants),
            )
        )
    return [each for each in variants if not only or fold(each.name) in map(fold, only)]


def _of_unlisted(existing: list[Known], variants: list[Variant]) -> list[Text]:
    listed = {fold(each.name) for each in variants}
    left = [each.variant.name for each in existing if fold(each.variant.name) not in listed]
    warning = Text(
        "These variants are no longer on the list, and stay as they are: {names}. Delete their "
        "dashboards if they should go.",
        names=left,
    )
    return [warning] if left else []


def _of_common_data(template: Template, variants: list[Variant]) -> list[Text]:
    """Say where a variant shows numbers that are not its own alone."""
    by_place = defaultdict(list)
    for each in variants:
        by_place[each.database, each.schema_name].append(each)
    alike = [
        v.name
        for place, its in by_place.items()
        for v in its
        if v.role and (its[1:] or not any(place))
    ]
    has_schemas = any(each.schema_name for each in variants)
    sentences = [
        (
            alike,
            Text(
                "These have no database or schema to themselves, so only row-level security rules "
                "keep their numbers apart: {names}.",
                names=some(alike),
            ),
        ),
        (
            tables := template.alike_for_all() if has_schemas else [],
            Text("Every variant reads these same tables: {tables}.", tables=some(tables)),
        ),
        (
            unread := template.unanalysed() if has_schemas else [],
            Text(
                "It is not known which tables the SQL of these datasets reads. Check that each "
                "variant gets its own: {names}.",
                names=some(unread),
            ),
        ),
    ]
    return [sentence for found, sentence in sentences if found]
