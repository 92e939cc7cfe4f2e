"""Input made to take without end: the time and the memory until its answer or its refusal."""

import resource
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from zipfile import ZIP_DEFLATED, ZipFile

from agent.router import grammar
from agent.router.names import Names
from agent.router.routing import router
from bench.report import figure, heading, scratch_home
from core.errors import DashwardenError
from core.settings import settings
from ops import backups
from ops.kinds import DASHBOARD
from ops.kinds.resolver import Resolver
from ops.objects import files
from ops.sql.guard import read_only

NAMES = Names(environments=["dev", "prod"], dashboards=["Sales"])

MESSAGES = {
    "a command's own words, 20 times": "start maintenance for "
    + "on until from with message at for " * 20
    + " on prod",
    "articles and prepositions": "migrate " + "the from to on " * 36,
    "a Chinese command's own words": "为" + "在上从到的维护" * 20 + "开启维护",
    "100,000 opening quotation marks": "«" * 100_000,
    "four kinds of them": "«“「《" * 25_000,
}
QUERIES = {
    "DATE( nested 30 times": "SELECT " + "DATE(" * 30 + "x" + ")" * 30,
    "the same, never closed": "SELECT " + "DATE(" * 30 + "x",
    "STRUCT( nested 30 times": "SELECT " + "STRUCT(" * 30 + "x" + ")" * 30,
    "30 joins without a condition": "SELECT * FROM " + "a JOIN " * 30 + "b",
    "ARRAY[ nested 30 times": "SELECT " + "ARRAY[" * 30 + "x" + "]" * 30,
    "brackets nested 10,000 times": "SELECT " + "(" * 10_000 + "1" + ")" * 10_000,
}
SETTINGS = {
    "aliases of aliases": "  a0: &a0 [x]\n"
    + "".join(f"  a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(10)),
    "lists nested 900 times": "  a: " + "[" * 900 + "]" * 900,
    "five million values": "  a: [" + "1, " * 5_000_000 + "]",
}


def main() -> None:
    cases: dict[str, Callable[[], object]] = {
        **{f"Message: {name}": partial(_route, text) for name, text in MESSAGES.items()},
        **{f"SQL: {name}": partial(read_only, sql, "postgresql") for name, sql in QUERIES.items()},
        **{f"File: {name}": partial(_read_chart, text) for name, text in SETTINGS.items()},
        "Names: 2,000 in one phrase, the last unknown": _resolve,
        "Backup: a manifest of 1 GB": backups.listing,
    }
    with scratch_home():
        _write_huge_manifest()
        heading("Each in a process of its own")
        for name, case in cases.items():
            with ProcessPoolExecutor(1) as process:
                figure(name, process.submit(_measured, case).result(), "≤ 2 s, 300 MB")


def _measured(case: Callable[[], object]) -> str:
    started = time.perf_counter()
    with suppress(DashwardenError):
        case()
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return f"{time.perf_counter() - started:.2f} s, {megabytes:.0f} MB"


def _route(text: str) -> None:
    grammar.parse(text, NAMES)
    router().route(text, NAMES)


def _read_chart(params: str) -> None:
    content = f"params:\n{params}".encode()
    files.from_files({files.FORMAT_FILE: b"format: 1", "charts/a.yaml": content})


def _resolve() -> None:
    rows = [{"name": name} for name in ("a", "a, a", *map(str, range(1000)))]
    Resolver(DASHBOARD, rows, "dev").several(["a, " * 2000 + "b"])


def _write_huge_manifest() -> None:
    with (
        ZipFile(settings().folder("backups") / "huge.zip", "w", ZIP_DEFLATED) as archive,
        archive.open("manifest.json", "w") as manifest,
    ):
        for _ in range(1024):
            manifest.write(b" " * 2**20)


if __name__ == "__main__":
    main()
