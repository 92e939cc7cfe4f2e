"""A client sends a file as a `data:` URL, in the argument that would otherwise name one."""

import mimetypes
from urllib.parse import unquote
from urllib.request import DataHandler, Request

from core.errors import InvalidInput
from core.text import Text
from db.columns import Json
from tools import uploads
from tools.arguments import File
from tools.calls import Call
from tools.catalogue import catalogue
from tools.policy import check_permitted
from tools.spec import Context, Tool

HOW = "The file itself, of up to 3 MB, as a URL like data:;name=export.zip;base64,UEsDB…"


def described(tool: Tool, schema: Json) -> Json:
    own = {name: {"type": "string", "description": HOW} for name in _arguments(tool)}
    for name, each in own.items():
        about = schema["properties"][name].get("description")
        each["description"] = f"{about}. {HOW}" if about else HOW
    return schema | {"properties": schema["properties"] | own}


def received(context: Context, call: Call) -> Call:
    """Return the call with each file kept as an upload, so that no record holds its content."""
    if (tool := catalogue().get(call.tool)) is None:
        return call
    sent = {
        name: value
        for name in _arguments(tool)
        if isinstance(value := call.arguments.get(name), str) and value.startswith("data:")
    }
    if sent:
        check_permitted(context, tool)
    kept = {name: uploads.add(context.user, *_read(url)) for name, url in sent.items()}
    return call.model_copy(update={"arguments": call.arguments | kept})


def _arguments(tool: Tool) -> list[str]:
    return [name for name, argument in tool.fields.items() if argument.marker(File)]


def _read(url: str) -> tuple[str, bytes]:
    try:
        with DataHandler().data_open(Request(url.replace("#", "%23"))) as file:
            ending = mimetypes.guess_extension(file.headers.get_content_type()) or ""
            return unquote(str(file.headers.get_param("name", f"file{ending}"))), file.read()
    except ValueError:
        raise InvalidInput(
            Text("The file cannot be read. Send it like data:;name=export.zip;base64,UEsDB…")
        ) from None
