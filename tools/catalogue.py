"""Every tool, gathered from the modules of `tools.library`."""

from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path

from core.errors import NotFound
from core.names import near
from core.text import Text
from tools import library
from tools.spec import Tool


@cache
def catalogue() -> dict[str, Tool]:
    return {name: tool for module in _sources() for name, tool in _tools_of(module).items()}


@lru_cache(maxsize=256)
def find_tool(name: str) -> Tool | None:
    """Imports only the module that defines it, since a command runs one tool and then ends."""
    for module, source in _sources().items():
        if f"\ndef {name}(" in source and name in _tools_of(module):
            return _tools_of(module)[name]
    return catalogue().get(name)


def get_tool(name: str) -> Tool:
    if tool := find_tool(name):
        return tool
    raise NotFound(
        Text(
            "There is no tool {name}. Try {others}.",
            name=name,
            others=near(name, catalogue()) or ["show_capabilities"],
        )
    )


@cache
def _sources() -> dict[str, str]:
    paths = sorted(Path(library.__file__).parent.glob("[a-z]*.py"))
    return {f"{library.__name__}.{path.stem}": path.read_text("utf-8") for path in paths}


def _tools_of(module: str) -> dict[str, Tool]:
    members = vars(import_module(module)).values()
    return {member.name: member for member in members if isinstance(member, Tool)}
