"""The executors by the names under which stored plans refer to them."""

from core import runtime
from core.errors import Refused
from db.models import Change
from ops.changes import ledger
from ops.changes import payload as assets
from ops.execution import withdrawal_executor
from ops.execution.asset_executor import AssetExecutor
from ops.execution.banner_executor import BannerExecutor
from ops.execution.commit_executor import CommitExecutor
from ops.execution.executor import Executor
from ops.git import commits
from ops.maintenance import payload as banners


class Executors(dict[str, type[Executor]]):
    def __init__(self) -> None:
        self[assets.EXECUTOR] = AssetExecutor
        self[banners.EXECUTOR] = BannerExecutor
        self[commits.EXECUTOR] = CommitExecutor
        self[withdrawal_executor.EXECUTOR] = withdrawal_executor.WithdrawalExecutor


def executor_of(change: Change) -> Executor:
    """Return the change's executor, unless its server is gone.

    Every write goes through one, so none reaches a server that the change was not meant for.
    """
    assert change.executor is not None
    if cause := ledger.lost_server(change):
        raise Refused(cause)
    executor = runtime.shared(Executors)[change.executor]
    return executor(ledger.plan_of(change), change.id, change.requester)
