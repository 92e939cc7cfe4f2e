"""Two real Superset instances on loopback, for the demo and the tests."""

from sandbox.instance import Instance
from sandbox.pair import Sandbox
from sandbox.releases import DEFAULT_VERSION, VERSIONS

__all__ = ["DEFAULT_VERSION", "VERSIONS", "Instance", "Sandbox"]
