"""The processor time of the command line: to start, and to wait for a model that is silent."""

import argparse
import os
import resource
import subprocess
import sys
import threading
import time
from contextlib import closing
from statistics import median

from access import tokens
from access.roles import BUILT_IN_ADMIN
from bench.report import figure, heading, processor_seconds, scratch_home
from tests.support.browser import serving
from tests.support.model import ScriptedModel, says

DASHWARDEN = [sys.executable, "-m", "dashwarden"]
ROUNDS = 7


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30, help="how long the model is silent")
    options = parser.parse_args()
    # An installed release has its bytecode, and a checkout gets it from the first round.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with scratch_home():
        heading("Commands, in processor time")
        rounds = [_cost("tool", "list_environments") for _ in range(ROUNDS)]
        figure("tool list_environments, median", f"{median(rounds):.2f} s", "≤ 0.8 s")
        _waiting(options.seconds)
        _from_a_pipeline()


def _cost(*arguments: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([*DASHWARDEN, *arguments], capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _from_a_pipeline() -> None:
    token = tokens.issue(BUILT_IN_ADMIN, "bench", scope=tokens.Scope.MCP)
    with serving() as console:
        os.environ.update(DASHWARDEN_SERVER=console.url, DASHWARDEN_TOKEN=token)
        for options in (["--json"], ["--markdown"], []):
            rounds = [_cost("tool", "list_environments", *options) for _ in range(ROUNDS)]
            name = f"tool on a console elsewhere, {' '.join(options) or 'for a terminal'}"
            figure(name, f"{median(rounds):.2f} s", "≤ 0.5 s")


def _waiting(seconds: int) -> None:
    may_answer = threading.Event()
    with closing(ScriptedModel()) as model:
        os.environ.update(model.settings)
        model.will(says(may_answer, "Hello."))
        command = [*DASHWARDEN, "ask", "good morning", "--json"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as asking:
            while not model.requests:
                if asking.poll() is not None:
                    raise SystemExit("`ask` ended before it had asked the model.")
                time.sleep(0.05)
            started = processor_seconds(asking.pid)
            time.sleep(seconds)
            waited = processor_seconds(asking.pid) - started
            may_answer.set()
    figure("ask, until the model has the request", f"{started:.1f} s")
    figure("ask, for each minute of waiting", f"{60 * waited / seconds:.1f} s", "< 1 s")


if __name__ == "__main__":
    main()
