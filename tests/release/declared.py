"""The part of the contract that this checkout declares: tools, settings, flags and imports."""

import inspect
import re
import sys
import typing
from contextlib import redirect_stdout, suppress
from enum import Enum
from importlib import import_module
from io import StringIO
from types import UnionType
from unittest import mock

from pydantic import TypeAdapter

from cli import main
from core.settings import Settings
from tests.release.records import accepted, fields
from tools.catalogue import catalogue

IMPORTS = {
    "core.text": ["Text"],
    "ops.environments": ["connect"],
    "ops.plan": ["Plan", "Result"],
    "ops.planning": ["Choices", "Desired", "named", "plan"],
    "tools.spec": ["Arguments", "Context", "EnvironmentName", "Risk", "tool"],
}


def tools():
    return {
        name: {"risk": str(each.risk), "role": str(each.role)}
        | fields(each.arguments.model_json_schema())
        for name, each in catalogue().items()
    }


def settings():
    found = fields(Settings.model_json_schema())
    return found | {"takes": {name.upper(): types for name, types in found["takes"].items()}}


def commands(*words):
    """Every command with its options and arguments, from `--help`."""
    argv = ["dashwarden", *words, "--help"]
    with mock.patch("sys.argv", argv), redirect_stdout(StringIO()) as out, suppress(SystemExit):
        main.run()
    text = out.getvalue()

    def entries(heading):
        section = text.partition(f"\n{heading}:\n")[2].partition("\n\n")[0]
        return re.findall(r"^  (\S.*?)(?:  |$)(.*(?:\n   .*)*)", section, re.M)

    takes, required = {}, []
    for position, (usage, remark) in enumerate(entries("Arguments") + entries("Options"), 1):
        names = re.findall(r"--[\w-]+", usage) or [f"{position}: {usage.split()[0]}"]
        takes |= dict.fromkeys(names, values_in(usage))
        required += names if re.search(r"required\]\s*$", remark) else []
    found = {" ".join(["dashwarden", *words]): {"takes": takes, "required": required}}
    for name, _ in entries("Commands"):
        found |= commands(*words, name)
    return found


def values_in(usage):
    """From `--port <int range>`, `--role <viewer|admin>`, `--user NAME` or `--json`."""
    value = re.sub(r"^\S+( / \S+)?", "", usage).strip(" <>")
    if "|" in value:
        return [f"string={choice}" for choice in value.split("|")]
    return ["nothing" if not value else "integer" if value.startswith("int") else "string"]


def imports():
    found = {}
    for module, names in IMPORTS.items():
        for name in names:
            found[f"{module}.{name}"] = interface(getattr(import_module(module), name))
    return found


def interface(thing):
    if typing.get_origin(thing):
        return {"accepts": accepted(TypeAdapter(thing).json_schema(), {})}
    if not inspect.isclass(thing):
        return signature(thing)
    if issubclass(thing, Enum):
        return {"members": {member.name: member.value for member in thing}}
    if thing.__name__ == "Context":  # A tool is handed one, and only reads it.
        getters = inspect.getmembers(thing, lambda member: isinstance(member, property))
        hints = {name: typing.get_type_hints(each.fget)["return"] for name, each in getters}
        return {"has": {k: spelt(v) for k, v in (hints | typing.get_type_hints(thing)).items()}}
    return signature(thing)


def signature(function):
    takes, required, order = {}, [], {}
    whole = inspect.signature(function, eval_str=True)
    for position, each in enumerate(whole.parameters.values()):
        takes[each.name] = spelt(each.annotation)
        if each.default is each.empty and each.kind is not each.VAR_KEYWORD:
            required.append(each.name)
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            order[each.name] = position
    found = {"takes": takes, "required": required, "order": order}
    return found if inspect.isclass(function) else found | {"gives": spelt(whole.return_annotation)}


def spelt(annotation):
    """A type's alternatives. An internal class may move or be renamed, so it goes unnamed."""
    origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (typing.Union, UnionType):
        return sorted({name for part in parts for name in spelt(part)})
    if origin is typing.Annotated:
        return spelt(parts[0])
    if origin is typing.Literal:
        return [f"{type(value).__name__}={value}" for value in parts]
    kind = origin or annotation
    is_released = any(kind.__name__ in names for names in IMPORTS.values())
    is_standard = kind.__module__.partition(".")[0] in sys.stdlib_module_names
    return [kind.__name__ if is_released or is_standard else "a class of ours"]
