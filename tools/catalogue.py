"""Every tool, gathered from the modules of `tools.library`."""

from importlib import import_module
from pkgutil import iter_modules

from core import runtime
from core.errors import NotFound
from core.names import near
from core.text import Text
from tools import library
from tools.spec import Tool


class _Catalogue(dict[str, Tool]):
    def __init__(self) -> None:
        for module in iter_modules(library.__path__, f"{library.__name__}."):
            members = vars(import_module(module.name)).values()
            self.update({member.name: member for member in members if isinstance(member, Tool)})


def catalogue() -> dict[str, Tool]:
    return runtime.shared(_Catalogue)


def get_tool(name: str) -> Tool:
    if tool := catalogue().get(name):
        return tool
    raise NotFound(
        Text(
            "There is no tool {name}. Try {others}.",
            name=name,
            others=near(name, catalogue()) or ["show_capabilities"],
        )
    )
