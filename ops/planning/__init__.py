"""One planner and one executor for all changes to assets, wherever the desired state is from."""

from ops.plan import Choices
from ops.planning.desired import Desired
from ops.planning.planner import listed, named, plan, titled

__all__ = ["Choices", "Desired", "listed", "named", "plan", "titled"]
