"""One planner and one executor for all changes to assets, wherever the desired state is from."""

from ops.plan import Choices
from ops.planning.desired import Desired
from ops.planning.planner import named, plan

__all__ = ["Choices", "Desired", "named", "plan"]
