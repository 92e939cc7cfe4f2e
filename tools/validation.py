"""From the arguments that a caller gave to those that a tool gets."""

from pydantic import ValidationError

from core.errors import InvalidInput
from core.text import Text
from db.columns import Json
from ops import environments
from ops.kinds.fields import without
from tools.arguments import ENVIRONMENT, Arguments
from tools.calls import MissingArguments
from tools.labels import LABELS
from tools.spec import Context, Tool


class BadArgument(InvalidInput):
    def __init__(self, argument: str, text: Text) -> None:
        super().__init__(text)
        self.argument = argument


def read_arguments(context: Context, tool: Tool, given: Json) -> Arguments:
    values = with_defaults(context, tool, given)
    try:
        return tool.arguments.model_validate(values)
    except ValidationError as error:
        # Models send null or "" for what they mean to leave out.
        faulted = {str(problem["loc"][0]) for problem in error.errors() if problem["loc"]}
        if blank := [name for name in faulted & given.keys() if _is_empty(given[name])]:
            return read_arguments(context, tool, without(given, *blank))
        raise _explained(tool, error) from None


def with_defaults(context: Context, tool: Tool, given: Json) -> Json:
    if not tool.takes_current_environment or given.get(ENVIRONMENT):
        return given
    known = [context.environment] if context.environment else environments.names()
    return given | {ENVIRONMENT: known[0]} if len(known) == 1 else given


def _is_empty(value: object) -> bool:
    return (value.strip() if isinstance(value, str) else value) in (None, "", [])


def _explained(tool: Tool, error: ValidationError) -> InvalidInput:
    """A form can ask for whole arguments, but not for what is missing inside one."""
    wrong = [p for p in error.errors() if p["type"] != "missing" or len(p["loc"]) > 1]
    if not wrong:
        return MissingArguments(tool, [str(problem["loc"][0]) for problem in error.errors()])
    name = ".".join(map(str, wrong[0]["loc"]))
    if wrong[0]["type"] == "extra_forbidden" and len(wrong[0]["loc"]) == 1:
        return BadArgument(
            name,
            Text(
                "{tool} has no argument {name}. It takes: {known}.",
                tool=tool.name,
                name=name,
                known=list(tool.fields) or Text("nothing"),
            ),
        )
    return BadArgument(
        str(next(iter(wrong[0]["loc"]), "")),
        Text(
            "{title}. {name} is not valid: {cause}.",
            title=tool.title,
            name=_labelled(name),
            cause=wrong[0]["msg"],
        ),
    )


def _labelled(name: str) -> Text | str:
    """A person knows the field by its label, and a script or a model by its name."""
    return Text("“{label}” ({name})", label=LABELS[name], name=name) if name in LABELS else name
