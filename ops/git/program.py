"""Running git. Words from users go in on standard input or after `--`, never as options."""

import os
import re
import subprocess
from collections.abc import Mapping
from pathlib import Path

from core.errors import Unavailable
from core.text import Text

TIMEOUT_SECONDS = 120

# These would point git at some other repository, as they do inside a hook.
FOREIGN = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR")
FIXED = {
    "LC_ALL": "C",
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ALLOW_PROTOCOL": "file:ssh:http:https",
    "GIT_OPTIONAL_LOCKS": "0",  # Or else a mere `status` would lock the index against a commit.
}
CONFIG = ("core.autocrlf=false", "core.quotePath=false", "commit.gpgSign=false", "color.ui=false")
CREDENTIALS = re.compile(r"(?<=://)[^/\s]+@")


class GitFailed(Unavailable):
    def __init__(self, cause: str) -> None:
        self.cause = " ".join(without_credentials(cause).split())[:300].rstrip(".")
        super().__init__(Text("git failed: {cause}.", cause=self.cause))


def git(
    folder: Path, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None
) -> bytes:
    inherited = {name: value for name, value in os.environ.items() if name not in FOREIGN}
    options = [word for setting in CONFIG for word in ("-c", setting)]
    try:
        ended = subprocess.run(
            ["git", *options, *arguments],
            cwd=folder,
            input=stdin,
            capture_output=True,
            env=inherited | FIXED | dict(env or {}),
            timeout=TIMEOUT_SECONDS,
            start_new_session=True,  # So that ssh finds no terminal to ask for a password on.
        )
    except FileNotFoundError:
        raise Unavailable(
            Text("The git program is not installed on this server. Install it and try again.")
        ) from None
    except subprocess.TimeoutExpired:
        raise GitFailed(f"no answer in {TIMEOUT_SECONDS} s") from None
    if ended.returncode:
        raise GitFailed(ended.stderr.decode(errors="replace"))
    return ended.stdout


def without_credentials(text: str) -> str:
    return CREDENTIALS.sub("", text)
