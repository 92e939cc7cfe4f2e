"""Two real Superset instances on loopback, for the demo and the tests."""

from sandbox.instance import Instance
from sandbox.pair import Sandbox
from sandbox.releases import DEFAULT_VERSION, VERSIONS
from sandbox.stores import DEFAULT_ENGINE, ENGINES

__all__ = ["DEFAULT_ENGINE", "DEFAULT_VERSION", "ENGINES", "VERSIONS", "Instance", "Sandbox"]
