"""The executors by the names under which stored plans refer to them."""

from ops.plan import Executor

EXECUTORS: dict[str, type[Executor]] = {}
