"""How soon large files are usable, and how much memory their child process takes.

Each figure is the median of three runs, from the upload's bytes, with the child's start included.
"""

import io
import os
import random
import resource
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from multiprocessing import get_context
from tempfile import TemporaryDirectory

RUNS = 3
ROWS = 125_000
PAGES = 100
MOST_MB = 400
TARGET_SECONDS = {
    "workbook, preview": 3,
    "workbook, first SQL answer": 4,
    "PDF, text": 1,
    "PDF, first search": None,
    "PDF, tables on demand": None,
}

Timings = Iterator[tuple[str, float]]


def workbook() -> bytes:
    from openpyxl import Workbook

    chance = random.Random(0)
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Orders")
    sheet.append(["id", "code", "city", "product", "day", "count", "price", "tax", "paid", "note"])
    for number in range(ROWS):
        sheet.append(
            [
                number,
                f"{chance.randrange(100_000):06}",
                f"City {chance.randrange(300)}",
                f"Product {chance.randrange(5000)}",
                date(2020, 1, 1) + timedelta(chance.randrange(2000)),
                chance.randrange(100),
                chance.randrange(1_000_000) / 100,
                chance.randrange(100_000) / 100,
                chance.random() < 0.5,
                f"Note {chance.randrange(20_000)}",
            ]
        )
    book.save(file := io.BytesIO())
    return file.getvalue()


def runbook() -> bytes:
    from tests.documents.pdfs import pdf, ruled, text_at

    line = "Step {}.{}: drain the queue, restart the worker, and check that each dashboard loads."
    table = [["Host", "Cores", "Load"], *([f"node {n}", "8", f"{n}.5"] for n in range(9))]
    content: bytes = pdf(
        *(
            "".join(text_at(50, 780 - 12 * n, line.format(page, n)) for n in range(40))
            + ruled(table, top=260)
            for page in range(PAGES)
        )
    )
    return content


def use_workbook(content: bytes) -> Timings:
    from access.roles import BUILT_IN_ADMIN
    from documents import search, store

    started = time.perf_counter()
    document = store.receive(BUILT_IN_ADMIN, "orders.xlsx", content)
    assert store.reading(document).preview().tables[0].row_count == ROWS
    yield "workbook, preview", time.perf_counter() - started
    document.handle = "orders"
    answer = search.SearchedFiles.of([document]).answer("SELECT count(*), sum(price) FROM orders")
    assert answer["rows"][0][0] == ROWS
    yield "workbook, first SQL answer", time.perf_counter() - started


def use_runbook(content: bytes) -> Timings:
    from access.roles import BUILT_IN_ADMIN
    from documents import search, store

    started = time.perf_counter()
    document = store.receive(BUILT_IN_ADMIN, "runbook.pdf", content, wait=True)
    yield "PDF, text", time.perf_counter() - started
    assert search.SearchedFiles.of([document]).passages("restart the worker")[0]
    yield "PDF, first search", time.perf_counter() - started
    assert store.reading(store.with_tables(document)).complete().tables
    yield "PDF, tables on demand", time.perf_counter() - started


def measure(use: Callable[[bytes], Timings], content: bytes) -> dict[str, tuple[float, float]]:
    """Seconds, and the peak of any child until then. That is why it needs a process to itself."""
    from db import session
    from documents import search  # noqa: F401  A server has it loaded, and its database open.

    with TemporaryDirectory() as home:
        os.environ |= {"DASHWARDEN_HOME": home, "DATABASE_URL": f"sqlite:///{home}/bench.db"}
        session.engine()
        return {
            step: (seconds, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
            for step, seconds in use(content)
        }


def main() -> None:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        book, text = fresh.submit(workbook).result(), runbook()
        print(f"Workbook: {len(book) / 1e6:.1f} MB, {ROWS} rows by 10. PDF: {PAGES} pages.")
        print(f"{'':28}{'seconds':>8}{'target':>8}{'MB':>6}{'target':>8}")
        for use, content in [(use_workbook, book), (use_runbook, text)]:
            runs = [fresh.submit(measure, use, content).result() for _run in range(RUNS)]
            for step in runs[0]:
                seconds = statistics.median(run[step][0] for run in runs)
                # The preview's child is still at work then, so a file has one peak for all steps.
                peak = max(megabytes for run in runs for _seconds, megabytes in run.values())
                target = TARGET_SECONDS[step] or ""
                print(f"{step:28}{seconds:8.2f}{target:>8}{peak:6.0f}{MOST_MB:8}")
    print(f"Cores: {os.cpu_count()}. Load: {os.getloadavg()[0]:.1f}.")


if __name__ == "__main__":
    main()
