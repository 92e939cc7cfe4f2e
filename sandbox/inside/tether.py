"""`tether.py COMMAND...` runs a command, and kills its process group when stdin closes.

The parent holds the other end of stdin, and the kernel closes that even after a SIGKILL.
"""

import os
import signal
import subprocess
import sys
import threading


def kill_group_when_cut() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    threading.Thread(target=kill_group_when_cut, daemon=True).start()
    sys.exit(subprocess.call(sys.argv[1:], stdin=subprocess.DEVNULL, close_fds=False))
