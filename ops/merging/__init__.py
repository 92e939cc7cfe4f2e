"""Merging two edited versions of an asset, field by field. All of it is pure."""

from ops.merging.assets import merge
from ops.merging.fields import ABSENT, Address, Fields
from ops.merging.values import UNKNOWN, Choose, Difference, Use

__all__ = ["ABSENT", "UNKNOWN", "Address", "Choose", "Difference", "Fields", "Use", "merge"]
