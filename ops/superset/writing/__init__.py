"""Writing to a Superset. Only `ops.execution` may import this, so no planner can write."""

from ops.superset.memory import MemoryReader
from ops.superset.reader import Reader
from ops.superset.rest.reader import RestReader
from ops.superset.writing.memory import MemoryWriter
from ops.superset.writing.rest import RestWriter
from ops.superset.writing.writer import Writer

__all__ = ["Writer", "writer_for"]


def writer_for(reader: Reader) -> Writer:
    """Return the writer of the Superset that this reader looks at, which goes by its lists."""
    if isinstance(reader, MemoryReader):
        return MemoryWriter(reader)
    assert isinstance(reader, RestReader)
    return RestWriter(reader)
