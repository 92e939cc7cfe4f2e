"""Every tool, gathered from the modules of `tools.library`."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from core import runtime
from core.errors import NotFound
from core.names import near
from core.text import Text
from tools import library
from tools.spec import Risk, Tool

FOLDER = Path(library.__file__).parent


class _Catalogue:
    def __init__(self) -> None:
        self.tools: dict[str, Tool] | None = None
        """None until somebody has asked for all of them."""


def catalogue() -> dict[str, Tool]:
    kept = runtime.shared(_Catalogue)
    if kept.tools is None:
        kept.tools = _tools_in([module.name for module in iter_modules(library.__path__)])
    return kept.tools


def find_tool(name: str) -> Tool | None:
    """Return the tool, if there is one of this name.

    A command runs one tool, and all of them together import most of Dashwarden. So until the
    catalogue has been loaded, only the module that defines the function is imported.
    """
    if runtime.shared(_Catalogue).tools is None:
        definition = f"\ndef {name}("
        sources = FOLDER.glob("*.py")
        defining = [path.stem for path in sources if definition in path.read_text("utf-8")]
        if tool := _tools_in(defining).get(name):
            return tool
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


def _tools_in(modules: list[str]) -> dict[str, Tool]:
    return {
        member.name: member
        for module in modules
        for member in vars(import_module(f"{library.__name__}.{module}")).values()
        if isinstance(member, Tool)
    }


def risk_of(name: str) -> Risk | None:
    """Return the tool's risk, or None for a name that a model has made up."""
    return catalogue()[name].risk if name in catalogue() else None
