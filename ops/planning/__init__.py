"""One builder and one executor for every change. `builder.py` is the place to start."""

from ops.planning.builder import blocked, plan
from ops.planning.desired import Desired
from ops.planning.findings import Findings
from ops.planning.titles import listed, named, titled

__all__ = ["Desired", "Findings", "blocked", "listed", "named", "plan", "titled"]
