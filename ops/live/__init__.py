"""An environment's assets and records, by name and with all that they need.

Everything here is in that instance's own terms: its database names and its datasets' UUIDs.
"""

from ops.live.instance import Instance, in_parts, two_instances

__all__ = ["Instance", "in_parts", "two_instances"]
