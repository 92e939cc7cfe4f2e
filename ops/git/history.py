"""What the repository holds, and how far an environment has moved from it."""

from access.readers import Restricted, Topic
from core.errors import DashwardenError
from core.text import Text
from db.columns import Json
from ops.git import commits, open_diff, remote
from ops.git.repository import MAIN, Repository
from ops.kinds.resolver import ALL
from ops.live import Instance
from ops.objects import State
from ops.plan import Result
from ops.results import Code, Facts, Table

MOST_COMMITS = 100
LONGEST_DIFF = 100_000


def describe(dashboard: str | None, ref: str | None, environment: str | None) -> Result:
    repository = Repository()
    warnings = remote.fetch(repository)
    heads = repository.branches()
    if not (heads or ref):
        empty = Text("The repository is empty. Commit a dashboard first.")
        return Result.of(empty, Table(branches=[], commits=[]), Facts(warnings=warnings))
    ref = ref or (MAIN if MAIN in heads else next(iter(heads)))
    commit = repository.commit_of(ref)
    state = repository.state(commit)
    titles, paths = [], []
    if dashboard:
        named = state.find("dashboard", [dashboard], ref)
        state = state.closure(named)
        titles = [state.names[uuid] for uuid in named]
        paths = [f"*.{uuid}.yaml" for uuid in state.assets]
    log = _log(repository, commit, paths)
    total = int(repository.run("rev-list", "--count", commit, "--", *paths))
    summary = (
        Text("{ref} has {count:# commit|# commits} of “{name}”.", ref=ref, count=total, name=titles)
        if dashboard
        else Text("{ref} has {count:# commit|# commits}.", ref=ref, count=total)
    )
    if total > len(log):
        summary = Text(
            "{summary} The newest {count:#} are listed.", summary=summary, count=len(log)
        )
    listed = [{"branch": name, "commit": head[:10]} for name, head in heads.items()]
    uncommitted: list[Table] = []
    if environment:
        try:
            edits = _uncommitted(state, environment, everything=not dashboard)
        except DashwardenError as error:
            warnings.append(error.text)
        else:
            uncommitted.append(Table(uncommitted=edits))
            summary = Text(
                "{summary} {count:# object|# objects} on {environment} {count:differs|differ} "
                "from it.",
                summary=summary,
                environment=environment,
                count=len(edits),
            )
    diff = _diff(repository, log[0]["commit"], paths, warnings) if log else ""
    return Result.of(
        summary,
        Table(branches=listed, commits=log),
        Facts(warnings=warnings),
        *uncommitted,
        Code(diff=diff),
    )


def _log(repository: Repository, commit: str, paths: list[str]) -> list[Json]:
    options = [f"--max-count={MOST_COMMITS}", "--abbrev=10", "--format=%h%x00%aI%x00%an%x00%s"]
    lines = repository.run("log", *options, commit, "--", *paths).split("\n")
    names = ("commit", "at", "user", "message")
    return [dict(zip(names, line.split("\0"), strict=True)) for line in lines if line]


def _diff(repository: Repository, commit: str, paths: list[str], warnings: list[Text]) -> Text:
    options = ["--format=", "--no-ext-diff", "--no-textconv", "--find-renames"]
    text = repository.run("show", *options, commit, "--", *paths)
    if len(text) > LONGEST_DIFF:
        warnings.append(
            Text("The diff is cut short. `git show {commit}` has all of it.", commit=commit)
        )
    instead = open_diff.of_commit(repository, commit, paths, LONGEST_DIFF)
    return Restricted(Topic.RULES, text[:LONGEST_DIFF], instead=instead)


def _uncommitted(stored: State, environment: str, *, everything: bool) -> list[Json]:
    instance = Instance.of(environment)
    named = {asset.uuid: asset.kind for asset in stored.all("dashboard")}
    scope = instance.dashboards([ALL]) if everything else named
    live, _ = commits.as_shared(instance.read(scope), instance, stored)
    now = commits.merged(stored, live, dropped=[uuid for uuid in named if uuid not in live.assets])
    return [
        {
            "action": change.action,
            "kind": change.kind,
            "name": change.name,
            "field": [field.path for field in change.fields],
        }
        for change in commits.differences(stored, now)
    ]
