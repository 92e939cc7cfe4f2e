import json
import sys
from pathlib import Path
from typing import Annotated

import typer
from pydantic import BaseModel, ValidationError

from agent.router import live_names
from agent.router.explanation import explain
from agent.router.names import Names
from agent.router.routing import router
from agent.router.status import lexical_notice
from cli.caller import acting_as
from cli.options import AsJson, User
from cli.terminal import emit, say
from core.errors import InvalidInput
from core.text import Text


class Line(BaseModel):
    q: str
    context: str | None = None


def command(
    catalog: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Names to use in place of the real ones."),
    ] = None,
    as_json: AsJson = False,
    user: User = None,
) -> None:
    acting_as(user)
    try:
        names = (
            Names.model_validate_json(catalog.read_text("utf-8-sig", errors="replace"))
            if catalog
            else live_names.current(fresh=True)
        )
    except ValidationError:
        raise InvalidInput(
            Text(
                "{path} must be a JSON object with lists of environments, dashboards and datasets.",
                path=catalog,
            )
        ) from None
    current = router(wait=True)
    if notice := lexical_notice():
        say(notice)
    for number, text in enumerate(sys.stdin, 1):
        if not text.strip():
            continue
        try:
            line = Line.model_validate_json(text.removeprefix("\ufeff"))
        except ValidationError:
            raise InvalidInput(
                Text("Line {number} must be a JSON object with the text in “q”.", number=number)
            ) from None
        found = explain(current, names, line.q, line.context or "")
        call = found.direct
        answer = {
            "tools": found.route.tools,
            "prefetch": found.route.prefetch,
            "direct": call and {"tool": call.tool, "args": call.arguments},
            "scores": {score.tool: round(score.total, 3) for score in found.route.scores},
            "ms": round(found.milliseconds, 2),
        }
        if as_json:
            emit(answer)
        elif call:
            say(f"{line.q}\n  {call.tool} {json.dumps(call.arguments, ensure_ascii=False)}")
        else:
            say(f"{line.q}\n  {', '.join(found.route.slots)}")
