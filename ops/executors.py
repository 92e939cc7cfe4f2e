"""The executors by the names under which stored plans refer to them."""

from ops.git import commits
from ops.plan import Executor
from ops.planning import orders
from ops.planning.executor import AssetExecutor

EXECUTORS: dict[str, type[Executor]] = {
    orders.EXECUTOR: AssetExecutor,
    commits.EXECUTOR: commits.CommitExecutor,
}
