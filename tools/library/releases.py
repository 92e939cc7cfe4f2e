"""Several changes as one, now or later."""

from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from access import time_zones
from core.clock import now
from core.errors import InvalidInput, NotFound
from core.text import Text, verbatim
from db.columns import Json
from ops.maintenance import times
from ops.plan import Plan
from tools import files, releases
from tools.arguments import File, Hint, Needed, UpFront
from tools.calls import MissingArguments
from tools.catalogue import catalogue
from tools.releases import Step
from tools.spec import Arguments, Context, Name, Risk, tool
from tools.validation import BadArgument

MOST_STEPS = 100
EXAMPLE = (
    '[{"tool": "start_maintenance", "args": {"environment": "prod", "dashboards": ["Sales"]}}]'
)


class Call(Arguments):
    tool: Name = Field(description="A tool that plans a change")
    args: dict[str, Any] = Field({}, description="Its arguments")


class Release(Arguments):
    title: Annotated[Name | None, UpFront()] = Field(None, max_length=200)
    steps: Annotated[list[Call] | None, Hint(EXAMPLE), Needed(unless=("file",))] = Field(
        None,
        min_length=1,
        max_length=MOST_STEPS,
        description="In order. Each sees the earlier ones",
    )
    at: Annotated[Name | None, Hint("Friday 18:00, 2030-01-31T18:00+03:00, 2h"), UpFront()] = Field(
        None, description="An ISO time with its offset, or a delay such as 2h. By default, now"
    )
    wait_for_warehouse: bool | None = Field(
        None, description="Run it once the tables and columns that it needs exist"
    )


class InAFile(Release):
    version: Literal[1] = 1


class Request(Release):
    file: Annotated[Name | None, File(), UpFront()] = Field(
        None, description="An attached release file (YAML), in the place of steps"
    )


@tool(Text("Apply a release"), risk=Risk.CHANGE)
def apply_release(context: Context, args: Request) -> Plan:
    """Make several changes as one release, with one approval and one undo: all of them or none.
    It can run later, at a chosen time or once the warehouse is ready.

    The user sees a plan and confirms it before anything changes.
    """
    if args.steps and args.file:
        raise InvalidInput(Text("Give the steps either as a list or as a file."))
    if not (args.steps or args.file):
        raise MissingArguments(apply_release, ["steps"])
    release, steps = _from_file(context, args) if args.file else (args, _given(context, args))
    at, notes = None, []
    if release.at:
        at, reading = times.later(release.at, now(), time_zones.current())
        notes.append(reading)
    title = (
        verbatim(release.title)
        if release.title
        else Text("Release of {count:# step|# steps}", count=len(steps))
    )
    return releases.plan(context, title, steps, at, notes, waits=bool(release.wait_for_warehouse))


def schema() -> Json:
    """Return the JSON Schema of a release file."""
    whole: Json = InAFile.model_json_schema() | {
        "title": "Dashwarden release",
        "required": ["steps"],
    }
    shapes, whole["$defs"] = [], {}
    for name, each in sorted(catalogue().items()):
        if each.risk is Risk.CHANGE and each is not apply_release:
            arguments = each.arguments.model_json_schema()
            whole["$defs"] |= arguments.pop("$defs", {})
            properties = {
                "tool": {"const": name, "description": each.description},
                "args": arguments,
            }
            required = ["tool", "args"] if each.required else ["tool"]
            shapes.append(
                {"properties": properties, "required": required, "additionalProperties": False}
            )
    steps = {"type": "array", "minItems": 1, "maxItems": MOST_STEPS}
    whole["properties"]["steps"] = steps | {"items": {"type": "object", "oneOf": shapes}}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | whole


def _given(context: Context, release: Release) -> list[Step]:
    steps = []
    for number, call in enumerate(release.steps or [], 1):
        try:
            steps.append(Step.of(context, call.tool, call.args))
        except (InvalidInput, NotFound) as error:
            raise InvalidInput(releases.named(number, call.tool, error.text)) from None
    return steps


def _from_file(context: Context, args: Request) -> tuple[Release, list[Step]]:
    """The call's own title and time take the place of the file's."""
    from ops.releases.files import ReleaseFile  # Most commands never need YAML.

    file = ReleaseFile(*files.find(context, args.file, (".yaml", ".yml")))
    try:
        given = args.model_dump(exclude={"file"}, exclude_none=True)
        release = InAFile.model_validate(file.content | given)
    except ValidationError as error:
        place, cause = error.errors()[0]["loc"], error.errors()[0]["msg"]
        raise file.fault(place, f"{'.'.join(map(str, place))}: {cause}") from None
    if not release.steps:
        raise file.fault(["steps"], Text("it has no steps"))
    try:
        times.later(release.at or "0s", now(), time_zones.current())
    except InvalidInput as error:
        raise (error if args.at else file.fault(["at"], error.text)) from None
    steps = []
    for at, call in enumerate(release.steps):
        try:
            steps.append(Step.of(context, call.tool, call.args))
        except (InvalidInput, NotFound) as error:
            argument = ["args", error.argument] if isinstance(error, BadArgument) else ["tool"]
            raise file.fault(["steps", at, *argument], error.text) from None
    return release, steps
