"""The executors by the names under which stored plans refer to them."""

from ops.plan import Executor
from ops.planning.executor import AssetExecutor
from ops.planning.orders import EXECUTOR

EXECUTORS: dict[str, type[Executor]] = {EXECUTOR: AssetExecutor}
