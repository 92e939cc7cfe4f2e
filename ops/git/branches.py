from access import audit
from core.errors import InvalidInput
from core.text import Text
from db.session import transaction
from ops.git import remote
from ops.git.repository import MAIN, Repository
from ops.objects import State, files
from ops.plan import Result
from ops.results import Facts


def create(user: str, name: str, from_ref: str | None) -> Result:
    repository = Repository()
    repository.check_branch_name(name)
    warnings = remote.fetch(repository)
    start = repository.commit_of(from_ref) if from_ref else trunk(repository, user)
    if name in repository.branches():
        raise InvalidInput(
            Text("The branch {name} exists already. Choose another name.", name=name)
        )
    with transaction() as session:
        audit.record(session, user, "branch_created", branch=name, commit=start)
        repository.move(name, None, start)
    warnings += remote.push(repository, name)
    summary = Text("Created the branch {name} at {commit}.", name=name, commit=start[:10])
    return Result.of(summary, Facts(branch=name, commit=start, warnings=warnings))


def trunk(repository: Repository, user: str) -> str:
    """Where a new branch starts. An empty repository gets a commit for all to share."""
    if commit := repository.branches().get(MAIN):
        return commit
    bare = {path: content.decode() for path, content in files.to_files(State()).items()}
    commit = repository.build_commit(None, bare, message="Start the repository", author=user)
    repository.advance(MAIN, None, commit)
    return commit
