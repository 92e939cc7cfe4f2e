"""Searching attachments and runbooks."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from core.text import Text
from ops.plan import Result
from ops.results import DataRows, Notes, Table
from tools.arguments import Multiline, Needed
from tools.calls import MissingArguments
from tools.spec import Arguments, Context, Name, tool

if TYPE_CHECKING:
    from documents.search import SearchedFiles


class Question(Arguments):
    query: Annotated[Name | None, Needed(unless=("sql", "page"))] = Field(
        None, description="Words to find, in the files' language"
    )
    sql: Annotated[Name | None, Multiline()] = Field(
        None, description="One DuckDB SELECT over the files' tables. SHOW ALL TABLES lists them"
    )
    file: Name | None = Field(None, description="Only the file with this name")
    page: int | None = Field(None, ge=1, description="Return this page of a PDF")


@tool(Text("Search documents"), searches_knowledge=True)
def search_documents(context: Context, args: Question) -> Result:
    """Find passages in the conversation's attached files and the team's runbooks.

    For any count, sum or filter over a file's table, give sql: its answer is exact.
    """
    from documents import search  # No other tool should wait for this import.

    if not (args.query or args.sql or args.page):
        raise MissingArguments(search_documents, ["query"])
    documents = search.within_reach(context.user, context.conversation_id, args.file)
    if not documents:
        return Result(
            summary=Text(
                "There is nothing to search. Attach a file, or ask an admin to add runbooks in "
                "Settings."
            )
        )
    searched = search.SearchedFiles.of(documents, args.sql)
    return _answer(searched, args.sql) if args.sql else _passages(searched, args)


def _answer(searched: "SearchedFiles", sql: str) -> Result:
    found = searched.answer(sql)
    summary = (
        Text(
            "These are the first {count:# row|# rows}. Narrow the query for the rest.",
            count=len(found["rows"]),
        )
        if found["truncated"]
        else Text("The query returned {count:# row|# rows}.", count=len(found["rows"]))
    )
    # The notes come first, because a long result is cut from the end for the model.
    return Result.of(summary, Notes(searched.problems + found.pop("notes")), DataRows(**found))


def _passages(searched: "SearchedFiles", args: Question) -> Result:
    passages, count = searched.passages(args.query or "", args.page)
    summary = (
        Text(
            "{count:# passage matches|# passages match}, and {shown:# is|# are} shown.",
            count=count,
            shown=len(passages),
        )
        if passages
        else Text(
            "Nothing matches in {files}. Try other words.",
            files=[file.name for file, _ in searched.files],
        )
    )
    tables = searched.catalogue({passage["file"] for passage in passages} or None)
    unsearchable = [
        Text("{name} has no text that could be searched.", name=file.name)
        for file, outline in searched.files
        if not (outline.characters or outline.tables)
    ]
    notes = Notes(searched.problems + unsearchable)
    return Result.of(summary, notes, Table(passages=passages, tables=tables))
