"""What `dashwarden tool` needs to know of an outcome, be it from this process or from a console."""

from pydantic import BaseModel

from core.text import language, localised
from db.columns import Json
from ops.results.result import Layout
from tools import markdown, previews
from tools.calls import Call, Outcome
from tools.catalogue import get_tool
from tools.outcomes import BLOCKED


class Answer(BaseModel):
    outcome: Json
    """What `--json` prints."""
    markdown: str | None
    """What `--markdown` prints, if that was asked for."""
    is_trouble: bool
    """The result found something wrong, or a preview is blocked."""
    layout: Layout
    language: str

    @classmethod
    def of(cls, call: Call, outcome: Outcome, *, as_markdown: bool) -> "Answer":
        is_blocked = outcome.code == BLOCKED and _is_preview(call)
        return cls(
            outcome=localised(outcome.public()),
            markdown=markdown.comment(outcome) if as_markdown else None,
            is_trouble=is_blocked or outcome.layout.is_trouble,
            layout=outcome.layout,
            language=language.get(),
        )


def _is_preview(call: Call) -> bool:
    return previews.split(get_tool(call.tool), call.arguments)[1]
