"""What `dashwarden tool` asks of a console elsewhere. It can read and propose, but not confirm."""

import asyncio
import math
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials
from pydantic import BaseModel

from access import tokens
from agent.conversation.context import tool_context
from api.auth import bearer, problems
from api.links import with_link
from core import identity, runtime
from core.errors import InvalidInput
from core.settings import settings
from core.text import Text, speaking
from db.columns import Json, new_uuid
from db.models import User
from ops.results import Notes, Result
from tools import gate, uploads
from tools.answers import Answer
from tools.approvals import FROM_PIPELINE
from tools.arguments import File
from tools.calls import Call, Caller, Outcome
from tools.catalogue import get_tool
from tools.policy import check_permitted
from tools.spec import Context

UPLOADS = "/api/tools/{tool}/files"
HEARTBEAT_SECONDS = 10

router = APIRouter(
    prefix="/api/tools",
    tags=["tools"],
    responses=problems(
        {
            401: "No valid token",
            403: "The token's scope is not `mcp`, or its user may not upload for this tool",
            404: "There is no such tool",
            422: "A bad body",
        }
    ),
)


def _holder(credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)]) -> User:
    return tokens.holder(credentials.credentials if credentials else "", tokens.Scope.MCP)


Holder = Annotated[User, Depends(_holder)]


class About(BaseModel):
    files: list[str]
    """The arguments that name a file."""
    largest_file: int = uploads.LARGEST


class Upload(BaseModel):
    file: str


class ToolRun(BaseModel, extra="forbid"):
    arguments: Json = {}
    markdown: bool = False


@router.get("/{tool}")
def describe_tool(_user: Holder, tool: str) -> About:
    """Which of its arguments name a file, and how many bytes one may have."""
    return About(files=_file_arguments(tool))


@router.post("/{tool}/files", status_code=201)
async def upload_file(
    user: Holder, tool: str, name: Annotated[str, Query(max_length=255)], request: Request
) -> Upload:
    """The body is the file. Give the reply's `file` as the argument, within two days."""
    await asyncio.to_thread(_check_takes_files, user.name, tool)
    content = await request.body()
    return Upload(file=await asyncio.to_thread(uploads.add, user.name, name, content))


@router.post("/{tool}", response_model=Answer)
def run_tool(user: Holder, tool: str, body: ToolRun, request: Request) -> StreamingResponse:
    """Run it to its end, or propose its plan. Blanks precede the JSON while it is at work."""
    call = Call(id=FROM_PIPELINE + new_uuid(), tool=tool, arguments=body.arguments)
    console_url = settings().dashwarden_url or str(request.base_url)
    with speaking(user.language or "en"), identity.acting_for(user.name):
        context = replace(tool_context(user.name), patience_seconds=math.inf)
        answering = partial(_answer, context, call, console_url, as_markdown=body.markdown)
        work = runtime.spawn("pipeline", answering, should_finish=True)

    async def reply() -> AsyncIterator[str]:
        answer = asyncio.wrap_future(work)
        while (await asyncio.wait([answer], timeout=HEARTBEAT_SECONDS))[1]:
            yield " "  # Or else a proxy would give up on a long call.
        yield answer.result().model_dump_json()

    return StreamingResponse(
        reply(), media_type="application/json", headers={"X-Accel-Buffering": "no"}
    )


def _answer(context: Context, call: Call, console_url: str, *, as_markdown: bool) -> Answer:
    """The same token serves an assistant, so the gate takes its holder for a model."""
    outcome = gate.run(context, call, Caller.MODEL)
    if outcome.for_people() is not outcome:
        outcome = _without_withheld(outcome)
    return Answer.of(call, with_link(outcome, console_url), as_markdown=as_markdown)


def _without_withheld(outcome: Outcome) -> Outcome:
    note = Text("Rows and numbers are left out, as an admin withholds them from tokens and models.")
    rest = outcome.without_data()
    notes = Notes([*rest.data.get("notes", []), note])
    parts = [part for part in rest.parts if not isinstance(part, Notes)]
    noted = Result.of(rest.summary, *parts, notes, is_trouble=rest.layout.is_trouble)
    return rest.model_copy(update=dict(noted))


def _file_arguments(tool: str) -> list[str]:
    return [name for name, argument in get_tool(tool).fields.items() if argument.marker(File)]


def _check_takes_files(user: str, tool: str) -> None:
    check_permitted(Context(user), get_tool(tool))
    if not _file_arguments(tool):
        raise InvalidInput(Text("{tool} takes no file.", tool=tool))
