"""Holds a plan against what its target's Superset can do, before anybody is asked to approve it."""

from ops import environments
from ops.maintenance import payload as banners
from ops.plan import Plan
from ops.planning import payload as assets

WRITING_TO_SUPERSET = (assets.EXECUTOR, banners.EXECUTOR)


def check(plan: Plan) -> None:
    """Raise if the target lacks something, and add a warning if we do not know its version."""
    if plan.environment and plan.executor in WRITING_TO_SUPERSET:
        support = environments.connect(plan.environment).support()
        support.require()
        if support.warning:
            plan.warnings.append(support.warning)
