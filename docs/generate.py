"""Writes the pages that follow from the code. `make docs` runs it, and a test finds stale ones."""

import json
import re
from collections.abc import Iterable, Iterator
from datetime import timedelta
from enum import EnumType
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, get_args, get_type_hints

import typer
import yaml
from babel.dates import format_timedelta

from api.application import application
from cli.main import COMMANDS
from core.settings import Settings
from db.columns import Json
from tools.catalogue import catalogue
from tools.library import releases
from tools.spec import Risk, Tool
from tools.vocabulary import vocabularies

FOLDER = Path(__file__).parent
SOURCES = FOLDER / "sources"
NOTICE = "<!-- `make docs` writes this page from the code and from docs/sources. -->\n"


def pages() -> dict[str, str]:
    written = {
        "tools.md": _tools(),
        "command-line.md": _command_line(),
        "settings.md": _settings(),
        "routes.md": _routes(),
        "limits.md": [_limits()],
    }
    return {
        "openapi.json": json.dumps(application.openapi(), indent=2) + "\n",
        "release.schema.json": json.dumps(releases.schema(), separators=(",", ":")) + "\n",
        **{name: NOTICE + "\n\n".join(blocks) + "\n" for name, blocks in written.items()},
    }


def _table(head: list[str], rows: Iterable[Iterable[str]]) -> str:
    lines = ["| " + " | ".join(c.replace("|", r"\|") for c in row) + " |" for row in [head, *rows]]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])


def _names(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


TOOLS = """# Tools

Each tool runs from the chat, from a form, and with `dashwarden tool NAME --args JSON`. In the
example commands, put your own names for `Sales` and `orders`. Every tool that plans a change also
takes `"preview": true`."""
RISKS = {
    Risk.READ: "Tools that only read",
    Risk.LOCAL: "Tools that save something without confirmation",
    Risk.CHANGE: "Tools that plan a change",
}


def _tools() -> Iterator[str]:
    yield TOOLS
    for risk, heading in RISKS.items():
        tools = [tool for _name, tool in sorted(catalogue().items()) if tool.risk is risk]
        yield f"## {heading}"
        yield ", ".join(f"[`{tool.name}`](#{tool.name})" for tool in tools)
        for tool in tools:
            yield from _tool(tool)


def _tool(tool: Tool) -> Iterator[str]:
    example = vocabularies()[tool.name].example["en"]
    command = example.format(source="dev", target="prod", dashboard="Sales")
    yield f"### {tool.name}"
    yield tool.description.partition(" The user sees")[0]
    yield f"In the chat: `{command}`. Least role: {tool.role}."
    schema = tool.parameters()
    rows = [
        (f"`{name}`" + " (required)" * (name in tool.required), _type(each, schema), _meaning(each))
        for name, each in schema["properties"].items()
    ]
    if rows:
        yield _table(["Argument", "Type", "Meaning"], sorted(rows, key=lambda r: "(" not in r[0]))


def _type(value: Json, whole: Json) -> str:
    if "$ref" in value:
        return "{" + _names(_referred(value, whole)["properties"]) + "}"
    if "enum" in value:
        return _names(value["enum"])
    return f"list of {_type(value['items'], whole)}" if "items" in value else value["type"]


def _referred(value: Json, whole: Json) -> Json:
    for key in value["$ref"].split("/")[1:]:
        whole = whole[key]
    return whole


def _meaning(argument: Json) -> str:
    """Describe an argument, without the warning that is addressed to a model."""
    text = re.sub(r"^Only if the user .*?: ", "", argument.get("description", ""))
    text = text if text == argument.get("description") else text[:1].upper() + text[1:]
    bounds = {
        "default": "Default: `{}`",
        "maximum": "At most {}",
        "maxItems": "At most {}",
        "maxLength": "At most {} characters",
    }
    facts = [
        say.format(json.dumps(argument[key])) for key, say in bounds.items() if key in argument
    ]
    return ". ".join(filter(None, [text, *facts]))


def commands() -> dict[str, Any]:
    """Return each command's parser by its words, such as `user add`."""
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    for name, summary in COMMANDS.items():
        command = import_module(f"cli.commands.{name.replace('-', '_')}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name, help=summary)(command)
    groups: Any = typer.main.get_command(app)
    return {
        f"{name} {second}".strip(): parser
        for name, group in groups.commands.items()
        for second, parser in getattr(group, "commands", {"": group}).items()
    }


def _command_line() -> Iterator[str]:
    yield "# Commands"
    yield "See also [results, exit codes and events](scripting.md)."
    for words, parser in commands().items():
        arguments = [each for each in parser.params if each.param_type_name == "argument"]
        usage = [each.metavar or each.name.upper() for each in arguments]
        yield f"## {words}"
        yield f"`{' '.join(['dashwarden', words, *usage])}`"
        yield parser.help
        hints = get_type_hints(parser.callback)
        if options := [_option(p, hints[p.name]) for p in parser.params if p not in arguments]:
            yield _table(["Option", "Meaning"], options)


def _option(option: Any, hint: Any) -> tuple[str, str]:
    names = _names([*option.opts, *option.secondary_opts])
    choices = _choices(hint)
    facts = [
        option.help,
        choices and f"One of {_names(choices)}.",
        option.default and f"Default: `{option.default}`.",
        option.required and "Required.",
    ]
    return f"{names} {option.metavar or ''}".strip(), " ".join(filter(None, facts))


def _choices(hint: Any) -> list[object]:
    """Read them from the annotation, as each release of Typer keeps them elsewhere."""
    if isinstance(hint, EnumType):
        return list(hint)
    return [hint] if isinstance(hint, str) else [c for h in get_args(hint) for c in _choices(h)]


SETTINGS = """# Settings

A process reads these from its environment, or from `.env` in the folder where it starts. Everything
else is edited on the Settings page. The `LLM_` settings override those of **Settings → Model**."""


def _settings() -> Iterator[str]:
    meanings = yaml.safe_load((SOURCES / "settings.yaml").read_text())
    rows = []
    for field_name, field in Settings.model_fields.items():
        name = str(field.validation_alias or field_name).upper()
        rows.append((f"`{name}`", f"`{field.default}`" if field.default else "", meanings[name]))
    yield SETTINGS
    yield _table(["Name", "Default", "Meaning"], rows)


def _routes() -> Iterator[str]:
    api = application.openapi()
    yield "# Routes"
    yield "[The HTTP API](api.md) explains tokens and errors."
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            status, answer = next(iter(route["responses"].items()))
            query = [each["name"] for each in route.get("parameters", []) if each["in"] == "query"]
            facts = {
                "Query": _names(query),
                "Body": _keys(route.get("requestBody", {}), api),
                "Answer": " with ".join(filter(None, [status, _keys(answer, api)])),
            }
            yield f"## {method.upper()} {path}"
            if "description" in route:
                yield route["description"]
            yield "\n".join(f"- {label}: {text}" for label, text in facts.items() if text)


def _keys(message: Json, api: Json) -> str:
    schema = message.get("content", {}).get("application/json", {}).get("schema", {})
    shapes = [_referred(each, api) for each in schema.get("oneOf", [schema]) if "$ref" in each]
    return "; or ".join(_shape(shape, api) for shape in shapes)


def _shape(shape: Json, api: Json) -> str:
    return ", ".join(
        f"`{name}` (each with {_shape(_referred(value['items'], api), api)})"
        if "$ref" in value.get("items", {})
        else f"`{name}`"
        for name, value in shape["properties"].items()
    )


def _limits() -> str:
    """Fill in each `{module.CONSTANT}`. One that counts bytes is written `{module.CONSTANT MB}`."""
    source = (SOURCES / "limits.md").read_text().strip()
    return re.sub(r"\{([\w.]+)( MB)?\}", lambda m: _figure(resolve_name(m[1]), bool(m[2])), source)


def _figure(value: float | timedelta, is_bytes: bool) -> str:
    if isinstance(value, timedelta):
        # Babel would round days to weeks.
        if value.days > 1:
            return f"{value.days} days"
        return format_timedelta(value, threshold=1, locale="en")
    if is_bytes:
        return f"{value / (10**6 if value % 2**20 else 2**20):,g} MB"
    return f"{value:,.0f}"


if __name__ == "__main__":
    for name, content in pages().items():
        (FOLDER / name).write_text(content)
