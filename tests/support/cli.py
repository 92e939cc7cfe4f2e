import json
import subprocess
import sys


def start(*arguments, **options):
    command = [sys.executable, "-m", "dashwarden", *map(str, arguments)]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen(command, text=True, **pipes | options)


def finish(process, stdin=""):
    """The ended process, with its `out`, its `err`, and the JSON `lines` of its output."""
    process.out, process.err = process.communicate(stdin)
    assert "Traceback" not in process.err, process.err
    process.lines = [json.loads(line) for line in process.out.splitlines()]
    return process


def dashwarden(*arguments, stdin=""):
    return finish(start(*arguments), stdin)
