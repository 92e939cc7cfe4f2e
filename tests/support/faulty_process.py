"""Carries out a change, and meets a fault before one of its steps. Prints how many it took.

A step is a transaction of our database, a write to Superset, or a run of git.
"""

import os
import signal
import sqlite3
import sys
import threading
from contextlib import suppress
from datetime import timedelta

import httpx
from sqlalchemy import Engine, event
from sqlalchemy.exc import OperationalError

from core.errors import Unavailable
from ops.changes import ledger
from ops.execution import releasing
from ops.superset.writing import journal


class Steps:
    def __init__(self, fault, at):
        self.fault, self.at, self.taken = fault, at, 0

    def take(self, *, is_transaction=False):
        if threading.current_thread() is not threading.main_thread():
            return
        self.taken += 1
        if self.taken == self.at and self.fault == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        if self.taken == self.at and self.fault == "pause":
            print("paused", flush=True)
            sys.stdin.readline()
        lost_for = {"database blinks": 2, "database lost": 1000}.get(self.fault, 0)
        if is_transaction and self.at <= self.taken < self.at + lost_for:
            raise OperationalError(None, None, sqlite3.OperationalError("the server is away"))


def main(change_id, fault, at):
    change, steps, send = ledger.get(change_id), Steps(fault, int(at)), httpx.Client.send

    def sending(client, request):
        if request.method != "GET" and "login" not in request.url.path:
            steps.take()
        return send(client, request)

    httpx.Client.send = sending
    event.listen(Engine, "begin", lambda _connection: steps.take(is_transaction=True))
    sys.addaudithook(lambda name, _arguments: name == "subprocess.Popen" and steps.take())
    journal.WAIT = timedelta(0)
    with suppress(Unavailable):
        releasing.carry_out(change)
    print(steps.taken)


if __name__ == "__main__":
    main(*sys.argv[1:])
