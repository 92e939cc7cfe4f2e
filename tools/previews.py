"""Any call to a tool that plans a change may ask for the plan alone, with `preview: true`."""

from pydantic import TypeAdapter, ValidationError

from core.errors import InvalidInput
from core.text import Text
from db.columns import Json
from ops.kinds.fields import without
from tools.spec import Risk, Tool

PREVIEW = "preview"
SCHEMA = {
    "type": "boolean",
    "description": "Only tell what would change, and ask nobody to confirm",
}


def split(tool: Tool, arguments: Json) -> tuple[Json, bool]:
    """The tool's own arguments, and whether only a preview is wanted."""
    if tool.risk is not Risk.CHANGE or PREVIEW not in arguments:
        return arguments, False
    try:
        wanted = TypeAdapter(bool).validate_python(arguments[PREVIEW] or False)
    except ValidationError:
        raise InvalidInput(Text("The argument preview must be true or false.")) from None
    return without(arguments, PREVIEW), wanted
