"""The repository. Commits are built apart from its work tree, which people may use as well."""

import io
import re
import tempfile
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from core.errors import InvalidInput, NotFound
from core.names import near
from core.settings import settings
from core.text import Text
from ops.git.program import GitFailed, git
from ops.objects import State, files, limits

MAIN = "main"
PERMITS = "refs/dashwarden/permits/"
REF = re.compile(r"[^\s\0:-][^\s\0:]{0,249}")


class Repository:
    def __init__(self) -> None:
        self.folder = settings().folder("repository")
        if not (self.folder / ".git" / "HEAD").exists():
            git(self.folder, "init", "--quiet", f"--initial-branch={MAIN}")

    def run(self, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None) -> str:
        return (
            git(self.folder, *arguments, stdin=stdin, env=env).decode(errors="replace").rstrip("\n")
        )

    def succeeds(self, *arguments: str) -> bool:
        try:
            self.run(*arguments)
        except GitFailed:
            return False
        return True

    def branches(self, prefix: str = "refs/heads/") -> dict[str, str]:
        """Each branch's commit."""
        lines = self.run("for-each-ref", "--format=%(refname) %(objectname)", prefix).splitlines()
        return {ref.removeprefix(prefix): commit for ref, commit in (x.split(" ") for x in lines)}

    def commit_of(self, ref: str) -> str:
        with suppress(GitFailed):
            if REF.fullmatch(ref):
                return self.run("rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
        if known := list(self.branches()):
            raise NotFound(
                Text(
                    "There is no branch, tag or commit “{ref}”. Branches: {known}.",
                    ref=ref,
                    known=list(dict.fromkeys([*near(ref, known), *known]))[:20],
                )
            )
        raise NotFound(Text("The repository is empty. Commit a dashboard first."))

    def check_branch_name(self, name: str) -> None:
        usable = REF.fullmatch(name) and name not in ("HEAD", "@")
        if not (usable and self.succeeds("check-ref-format", f"refs/heads/{name}")):
            raise InvalidInput(
                Text("“{name}” cannot name a branch. Use a name like feature/filters.", name=name)
            )
        for other in self.branches():
            if name.startswith(f"{other}/") or other.startswith(f"{name}/"):
                raise InvalidInput(
                    Text(
                        "Git cannot have a branch {name} beside {other}. Choose another name.",
                        name=name,
                        other=other,
                    )
                )

    def contains(self, commit: str, ancestor: str) -> bool:
        return self.succeeds("merge-base", "--is-ancestor", ancestor, commit)

    def files(self, commit: str | None) -> dict[str, bytes]:
        """Dashwarden's files as they were at the commit."""
        if commit is None:
            return {}
        listing = self.run("ls-tree", "-rzl", commit, "--", files.FORMAT_FILE, *files.FOLDERS)
        blobs = [entry.split("\t", 1) for entry in listing.split("\0") if " blob " in entry]
        entries = [(about.split(), path) for about, path in blobs if path.endswith(".yaml")]
        for (*_, size), path in entries:
            if excess := limits.excess_of_size(int(size)):
                raise files.unusable(path, excess)
        wanted = "".join(f"{about[2]}\n" for about, _path in entries)
        stream = io.BytesIO(git(self.folder, "cat-file", "--batch", stdin=wanted.encode()))
        contents = {}
        for _about, path in entries:
            contents[path] = stream.read(int(stream.readline().split()[2]))
            stream.readline()
        return contents

    def state(self, commit: str | None) -> State:
        return files.from_files(found) if (found := self.files(commit)) else State()

    def format_at(self, commit: str) -> int:
        """Return the format of the files at a commit whose `state` can be read."""
        content = self.run("cat-file", "blob", f"{commit}:{files.FORMAT_FILE}")
        return int(files.load(files.FORMAT_FILE, content.encode())["format"])

    def last_to_write(self, uuid: str, commit: str) -> str:
        """Return the commit, up to this one, that last changed the asset's file."""
        return self.run("log", "-1", "--format=%H", commit, "--", f"*.{uuid}.yaml")

    def last_edit(self, commit: str, uuid: str) -> tuple[str, datetime]:
        """Return who last changed the asset's file up to this commit, and when."""
        last = self.last_to_write(uuid, commit) or commit
        seconds, _, author = self.run("log", "-1", "--format=%at %an", last).partition(" ")
        return author, datetime.fromtimestamp(int(seconds), UTC)

    def build_commit(
        self, parent: str | None, edits: Mapping[str, str | None], *, message: str, author: str
    ) -> str:
        """A commit that no branch holds yet. An edit to None deletes the file."""
        with tempfile.TemporaryDirectory() as scratch:
            tree = Path(scratch, "tree")
            tree.mkdir()
            for path, content in edits.items():
                if content is not None:
                    (tree / path).parent.mkdir(exist_ok=True)
                    (tree / path).write_bytes(content.encode())
            env = {
                "GIT_DIR": str(self.folder / ".git"),
                "GIT_WORK_TREE": str(tree),
                "GIT_INDEX_FILE": str(Path(scratch, "index")),
            }
            git(tree, "read-tree", parent or "--empty", env=env)
            paths = "".join(f"{path}\0" for path in edits).encode()
            git(tree, "update-index", "--add", "--remove", "-z", "--stdin", stdin=paths, env=env)
            root = git(tree, "write-tree", env=env).decode().strip()
        people = {
            "GIT_AUTHOR_NAME": author,
            "GIT_AUTHOR_EMAIL": author if "@" in author else f"{author}@dashwarden.invalid",
            "GIT_COMMITTER_NAME": "Dashwarden",
            "GIT_COMMITTER_EMAIL": "console@dashwarden.invalid",
        }
        parents = ["-p", parent] if parent else []
        text = message.replace("\0", "").encode(errors="replace") + b"\n"
        return self.run("commit-tree", root, *parents, stdin=text, env=people)

    def permit(self, commit: str) -> None:
        """Allow one `move` to this commit."""
        self.run("update-ref", PERMITS + commit, commit)

    def revoke(self, commit: str) -> None:
        self.run("update-ref", "-d", PERMITS + commit)

    def move(
        self, branch: str, old: str | None, new: str | None, *, needs_permit: bool = False
    ) -> None:
        """Fails, and changes nothing, unless the branch is at `old`. None means no branch."""
        absent = "0" * len(old or new or "")
        orders = [f"update refs/heads/{branch} {new or absent} {old or absent}"]
        if needs_permit:
            orders.append(f"delete {PERMITS}{new} {new}")
        self.run("update-ref", "--stdin", stdin="".join(f"{x}\n" for x in orders).encode())

    def check_out(self, branch: str, old: str | None, new: str) -> None:
        """Bring the work tree along if it is on this branch. Edits in it are never overwritten."""
        if self._is_on(branch):
            self.succeeds("update-index", "-q", "--refresh")
            self.run("read-tree", "-m", "-u", *filter(None, [old, new]))

    def advance(self, branch: str, old: str | None, new: str) -> None:
        """Move the branch and its work tree, or else neither."""
        self.move(branch, old, new)
        try:
            self.check_out(branch, old, new)
        except GitFailed:
            self.move(branch, new, old)
            raise

    def obstacles(self, branch: str, paths: Collection[str]) -> list[Text]:
        """Why the work tree could not follow a commit to these files."""
        lock = self.folder / ".git" / "index.lock"
        if self._is_on(branch) and lock.exists():
            return [Text("Git's index is locked. Unless git is running, delete {file}.", file=lock)]
        if edited := sorted(self.uncommitted(branch).intersection(paths)):
            return [
                Text(
                    "These files in {folder} have edits: {files}. Commit or discard them first.",
                    folder=self.folder,
                    files=edited,
                )
            ]
        return []

    def staged(self, branch: str) -> set[str]:
        """Files in which the index differs from the branch, if the work tree is on that."""
        if not self._is_on(branch):
            return set()
        return set(self.run("diff", "--cached", "--name-only", "--no-renames", "-z").split("\0"))

    def uncommitted(self, branch: str) -> set[str]:
        """Files that somebody has edited in the work tree, if it is on this branch."""
        if not self._is_on(branch):
            return set()
        entries = self.run("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all")
        return {entry[3:] for entry in entries.split("\0") if entry}

    def _is_on(self, branch: str) -> bool:
        return self.run("branch", "--show-current") == branch
