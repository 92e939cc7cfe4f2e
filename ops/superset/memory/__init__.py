"""The twin of a Superset: a Reader over plain data, to which a Writer's changes are added.

It lies over another Reader, which it never writes to. Over a `Blank` one it tests rules without
Superset. Over a real one it shows what would be, so that a later step can see an earlier one.
"""

from ops.superset.memory.blank import Blank
from ops.superset.memory.reader import MemoryReader

__all__ = ["Blank", "MemoryReader"]
