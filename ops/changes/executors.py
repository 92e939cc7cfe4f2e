"""The executors by the names under which stored plans refer to them."""

from ops.git import commits
from ops.maintenance import payload as banner_orders
from ops.maintenance.executor import BannerExecutor
from ops.plan import Executor
from ops.planning import payload
from ops.planning.executor import AssetExecutor

EXECUTORS: dict[str, type[Executor]] = {
    payload.EXECUTOR: AssetExecutor,
    banner_orders.EXECUTOR: BannerExecutor,
    commits.EXECUTOR: commits.CommitExecutor,
}
