"""Our copy of each environment's assets, with every version seen. It serves reads, never plans.

A reading has two steps. The lists say what has come, gone or moved, and mark assets as stale.
Then the definitions of the stale ones are read, a few at a time, and each part is stored at once.
"""

from ops.mirror.opening import last_known, listed, looking, looking_at_all, with_history
from ops.mirror.options import MirrorOptions
from ops.mirror.view import View

__all__ = [
    "MirrorOptions",
    "View",
    "last_known",
    "listed",
    "looking",
    "looking_at_all",
    "with_history",
]
