"""A tool's arguments, as a model is to give them in one context."""

from db.columns import Json
from tools import previews
from tools.arguments import ENVIRONMENT
from tools.schema import portable
from tools.spec import Context, Risk, Tool
from tools.validation import with_defaults


def parameters_for(context: Context, tool: Tool) -> Json:
    """A change can be previewed, and the environment may be left out only if one is implied."""
    schema = portable(tool.parameters(), tool.parameters())
    if tool.risk is Risk.CHANGE:
        return schema | {"properties": schema["properties"] | {previews.PREVIEW: previews.SCHEMA}}
    if tool.takes_current_environment and ENVIRONMENT not in with_defaults(context, tool, {}):
        return schema | {"required": tool.required}
    return schema
