"""The optional remote. Trouble with it is a warning: the local repository always goes on."""

from typing import ClassVar

from access.preferences import save_preferences
from access.roles import require
from core import vault
from core.errors import InvalidInput
from core.text import Text
from db.models import Role
from db.preferences import Preferences
from ops.git.program import GitFailed, without_credentials
from ops.git.repository import Repository

NAME = "dashwarden"
TRACKING = "refs/remotes/origin/"


class GitRemote(Preferences):
    key: ClassVar[str] = "git"

    address: str = ""
    """For showing."""
    secret_address: str = ""
    """Encrypted, as it may hold a token."""


def configure(user: str, address: str) -> None:
    """Use this remote, once it has answered. An empty address means none."""
    require(user, Role.ADMIN)
    remote = GitRemote()
    if address := address.strip():
        remote = GitRemote(
            address=without_credentials(address), secret_address=vault.encrypt(address)
        )
        try:
            Repository().run("ls-remote", "--heads", NAME, env=_reaching(remote))
        except (GitFailed, ValueError) as error:
            raise InvalidInput(
                Text(
                    "The remote cannot be read: {cause}. Check the address and its credentials.",
                    cause=getattr(error, "cause", error),
                )
            ) from None
    save_preferences(user, remote)


def fetch(repository: Repository) -> list[Text]:
    """Bring each branch up to the remote's, where that loses nothing. Returns warnings."""
    remote = GitRemote.load()
    if not remote.address:
        return []
    try:
        refs = f"+refs/heads/*:{TRACKING}*"
        repository.run("fetch", "--quiet", "--prune", NAME, refs, env=_reaching(remote))
    except GitFailed as error:
        return [
            Text(
                "The remote cannot be fetched, so this may be behind it: {cause}.",
                cause=error.cause,
            )
        ]
    local, warnings = repository.branches(), []
    for branch, theirs in repository.branches(TRACKING).items():
        ours = local.get(branch)
        if branch == "HEAD" or ours == theirs or (ours and repository.contains(ours, theirs)):
            continue
        if ours is None or repository.contains(theirs, ours):
            warnings += _fast_forward(repository, branch, ours, theirs)
        else:
            warnings.append(
                Text(
                    "The branch {branch} and the remote's have diverged. Merge origin/{branch} in "
                    "{folder}.",
                    branch=branch,
                    folder=repository.folder,
                )
            )
    return warnings


def push(repository: Repository, branch: str) -> list[Text]:
    """Never by force. Returns warnings."""
    remote = GitRemote.load()
    try:
        if remote.address:
            repository.run("push", "--quiet", NAME, f"refs/heads/{branch}", env=_reaching(remote))
    except GitFailed as error:
        return [
            Text(
                "It is saved here, but was not pushed: {cause}. The next commit to {branch} "
                "tries again.",
                cause=error.cause,
                branch=branch,
            )
        ]
    return []


def _fast_forward(repository: Repository, branch: str, ours: str | None, theirs: str) -> list[Text]:
    try:
        repository.advance(branch, ours, theirs)
    except GitFailed as error:
        if repository.branches().get(branch) != theirs:  # Or another process has just done it.
            return [
                Text(
                    "The branch {branch} is behind the remote's, and cannot follow it: {cause}.",
                    branch=branch,
                    cause=error.cause,
                )
            ]
    return []


def _reaching(remote: GitRemote) -> dict[str, str]:
    """Through the environment, a token stays out of the process list and out of .git/config."""
    return {
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"remote.{NAME}.url",
        "GIT_CONFIG_VALUE_0": vault.decrypt(remote.secret_address),
    }
