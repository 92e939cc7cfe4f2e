"""Questions to stored files: passages for words, and exact rows for SQL."""

from collections.abc import Collection
from dataclasses import dataclass

from core.errors import InvalidInput, NotFound
from core.names import fold
from core.text import Text
from db.columns import Json
from db.models import Document
from documents import child, limits, store
from documents.limits import Unreadable
from documents.outline import Outline, Table, distinct, identifier

MOST_LISTED = 30


@dataclass(frozen=True)
class SearchedFiles:
    """The files that one question may draw on."""

    files: list[tuple[Document, Outline]]
    problems: list[Text]
    """Why others could not be opened."""

    @classmethod
    def of(cls, documents: list[Document], sql: str | None = None) -> "SearchedFiles":
        """With `sql`, the tables of the PDFs that it names are extracted, or of all for none."""
        searched = cls([], [])
        queried = [d for d in documents if d.handle in sql.casefold()] or documents if sql else []
        for document in documents:
            try:
                ready = store.with_tables(document) if document in queried else document
                searched.files.append((ready, store.reading(ready).complete()))
            except Unreadable as error:
                searched.problems.append(error.text)
        return searched

    def passages(self, query: str, page: int | None = None) -> tuple[list[Json], int]:
        """The best passages, or those of one page, and how many there are in all."""
        files = [
            {"name": document.name, "folder": str(store.reading(document).extract.folder)}
            for document, _outline in self.files
        ]
        found = child.run("search", limits.QUERY_SECONDS, query=query, page=page, files=files)
        return found["passages"], found["count"]

    def answer(self, sql: str) -> Json:
        """`columns`, `rows` and `truncated`, with `notes` on how the tables used were read."""
        tables = {
            name: {
                "path": str(store.reading(document).extract.table(index)),
                "columns": [column.model_dump() for column in table.columns],
            }
            for name, document, index, table in self._tables()
        }
        if not tables:
            raise NotFound(Text("No file here has a table. Search without SQL."))
        try:
            found: Json = child.run("query", limits.QUERY_SECONDS, sql=sql, tables=tables)
        except InvalidInput as error:
            known = [f"{row['table']} ({row['columns']})" for row in self.catalogue()]
            raise InvalidInput(
                Text("{cause} The tables: {tables}.", cause=error.text, tables=known)
            ) from None
        used = found.pop("used")
        notes = [note for name, *_, table in self._tables() if name in used for note in table.notes]
        return found | {"notes": notes}

    def catalogue(self, files: Collection[str] | None = None) -> list[Json]:
        return [
            {
                "table": name,
                "file": file.name,
                "row_count": table.row_count,
                "columns": schema(table),
            }
            for name, file, _index, table in self._tables()
            if files is None or file.name in files
        ][:MOST_LISTED]

    def _tables(self) -> list[tuple[str, Document, int, Table]]:
        return [
            (name, document, index, outline.tables[index])
            for document, outline in self.files
            for index, name in enumerate(table_names(document, outline))
            if outline.tables[index].columns
        ]


def within_reach(user: str, conversation_id: str | None, name: str | None = None) -> list[Document]:
    """The conversation's files and the runbooks, or those of them that have this name."""
    documents = store.attached(user, conversation_id) if conversation_id else []
    documents += store.runbooks(user)
    if name is None:
        return documents
    if named := [document for document in documents if fold(name) in fold(document.name)]:
        return named
    raise NotFound(
        Text(
            "There is no file {name} here. The files: {files}.",
            name=name,
            files=[document.name for document in documents] or Text("nothing"),
        )
    )


def table_names(document: Document, outline: Outline) -> list[str]:
    if sum(bool(table.columns) for table in outline.tables) == 1:
        return [document.handle] * len(outline.tables)
    return distinct(f"{document.handle}__{identifier(table.title)}" for table in outline.tables)


def schema(table: Table) -> str:
    return ", ".join(f'"{column.name}" {column.type}' for column in table.columns)
