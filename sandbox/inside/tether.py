"""`tether.py ACCOUNT COMMAND...` runs a command, and kills its process group when stdin closes.

An empty ACCOUNT is our own.
The parent holds the other end of stdin, and the kernel closes that even after a SIGKILL.
"""

import os
import pwd
import signal
import subprocess
import sys
import threading
from typing import Any


def kill_group_when_cut() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    account, *command = sys.argv[1:]
    identity: dict[str, Any] = {}
    if account:
        identity = {"user": account, "group": pwd.getpwnam(account).pw_gid, "extra_groups": []}
    threading.Thread(target=kill_group_when_cut, daemon=True).start()
    sys.exit(subprocess.call(command, stdin=subprocess.DEVNULL, close_fds=False, **identity))
