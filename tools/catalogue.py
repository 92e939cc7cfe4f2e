"""Every tool, gathered from the modules of `tools.library`."""

import pkgutil
from functools import cache
from importlib import import_module

from core.errors import NotFound
from core.names import near
from core.text import Text
from tools import library
from tools.spec import Tool


@cache
def catalogue() -> dict[str, Tool]:
    modules = [
        import_module(f"{library.__name__}.{found.name}")
        for found in pkgutil.iter_modules(library.__path__)
    ]
    return {
        member.name: member
        for module in modules
        for member in vars(module).values()
        if isinstance(member, Tool)
    }


def get_tool(name: str) -> Tool:
    if name in catalogue():
        return catalogue()[name]
    raise NotFound(
        Text(
            "There is no tool {name}. Try {others}.",
            name=name,
            others=near(name, catalogue()) or ["show_capabilities"],
        )
    )
