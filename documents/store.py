"""Stored files, and who may use them.

An attachment follows its conversation: the owner changes it, and an admin may read it too.
Everybody reads runbooks, and admins keep them.
"""

import shutil
from collections.abc import Sequence
from datetime import timedelta
from pathlib import PureWindowsPath

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import Session

from access import audit
from access.roles import require
from core.clock import now
from core.errors import DashwardenError, InvalidInput, NotFound, Refused
from core.settings import settings
from core.steps import Progress, unwatched
from core.text import Text
from db.columns import Json, short_id
from db.models import Conversation, Document, Role
from db.session import exclusive, transaction
from documents import kinds, limits
from documents.outline import Choices, Kind, distinct, identifier
from documents.readers.decoding import clean
from documents.reading import ORIGINAL, Reading, naming

UNSENT_LIFETIME = timedelta(days=1)
LONGEST_NAME = 200
UNSENT = Document.conversation_id.is_(None) & ~Document.is_runbook


def reading(document: Document, choices: Choices | None = None) -> Reading:
    folder = settings().folder("attachments") / document.id
    choices = choices or Choices.model_validate(document.choices)
    return Reading(document.name, Kind(document.kind), folder, choices)


def receive(user: str, name: str, content: bytes, *, wait: bool = False) -> Document:
    """Keep a file that can be read, for a message that is yet to be sent. Raises Unreadable.

    It returns once there is a preview or, with `wait`, once all of the file has been read.
    """
    require(user)
    _remove(UNSENT & (Document.created_at < now() - UNSENT_LIFETIME))
    name = " ".join(clean(PureWindowsPath(name).name).split())[-LONGEST_NAME:]
    with naming(name):
        kind = kinds.identify(name, content)
    document = Document(id=short_id(), name=name, kind=kind, size=len(content), uploader=user)
    with transaction() as session:
        session.add(document)
    try:
        (settings().folder("attachments", document.id) / ORIGINAL).write_bytes(content)
        (reading(document).complete if wait else reading(document).preview)()
    except InvalidInput:
        _remove(Document.id == document.id)
        raise
    return document


def discard(user: str, document_id: str) -> None:
    _remove(UNSENT & (Document.id == document_id) & (Document.uploader == user))


def check_count(count: int) -> None:
    if count > limits.FILES_PER_MESSAGE:
        raise InvalidInput(
            Text(
                "A message can have up to {most:# file|# files}. Send fewer at once.",
                most=limits.FILES_PER_MESSAGE,
            )
        )


def attach(session: Session, user: str, conversation_id: str, ids: Sequence[str]) -> list[Json]:
    """Give received files to a conversation. Returns what their message keeps of them."""
    check_count(len(ids))
    documents = []
    for document_id in ids:
        query = select(Document).where(UNSENT).filter_by(id=document_id, uploader=user)
        if (document := session.scalar(query)) is None:
            raise _gone()
        _name_in_sql(session, document, Document.conversation_id == conversation_id)
        document.conversation_id = conversation_id
        _record(session, user, "file_attached", document)
        documents.append(document)
    return [{"id": each.id, "name": each.name, "size": each.size} for each in documents]


def readable(user: str, document_id: str) -> Document:
    is_admin = require(user).role is Role.ADMIN
    with transaction() as session:
        document = session.get(Document, document_id)
    if document is None:
        raise _gone()
    if not (
        document.is_runbook or document.uploader == user or (is_admin and document.conversation_id)
    ):
        raise Refused(Text("This conversation belongs to somebody else."))
    return document


def attached(user: str, conversation_id: str) -> list[Document]:
    is_admin = require(user).role is Role.ADMIN
    with transaction() as session:
        conversation = session.get(Conversation, conversation_id)
    if conversation and conversation.owner != user and not is_admin:
        raise Refused(Text("This conversation belongs to somebody else."))
    return _listed(Document.conversation_id == conversation_id)


def reread(user: str, document_id: str, choices: Choices) -> None:
    """Read a file in another way from now on, if it can be read in that way."""
    document = readable(user, document_id)
    if document.is_runbook:
        require(user, Role.ADMIN)
    elif document.uploader != user:
        owner = document.uploader
        raise Refused(
            Text("This conversation belongs to {owner}. You can only read it.", owner=owner)
        )
    reading(document, choices).preview()
    with transaction() as session:
        stored = session.get_one(Document, document.id)
        stored.choices = choices.model_dump(exclude_defaults=True)
        _record(session, user, "file_reread", stored, choices=stored.choices)


def with_tables(document: Document, progress: Progress = unwatched) -> Document:
    """Have a PDF's tables extracted. It changes no reading, so any reader may ask for it."""
    current = reading(document)
    if not current.complete().may_have_tables:
        return document
    choices = current.choices.model_copy(update={"pdf_tables": True})
    reading(document, choices).complete()
    progress(1, 1)
    with transaction() as session:
        stored = session.get_one(Document, document.id)
        stored.choices = choices.model_dump(exclude_defaults=True)
    return stored


def runbooks(user: str) -> list[Document]:
    require(user)
    return _listed(Document.is_runbook.is_(True))


def add_runbook(user: str, name: str, content: bytes, progress: Progress = unwatched) -> Document:
    """It replaces a runbook of the same name."""
    require(user, Role.ADMIN)
    received = receive(user, name, content, wait=True)
    try:
        if not (outline := reading(received).complete()).characters and not outline.tables:
            raise InvalidInput(
                Text("{name} has no text that could be searched.", name=received.name)
            )
        progress(1, 2)
        with_tables(received, progress)
    except DashwardenError:
        discard(user, received.id)
        raise
    _remove(Document.is_runbook & (Document.name == received.name))
    with transaction() as session:
        document = session.get_one(Document, received.id)
        _name_in_sql(session, document, Document.is_runbook.is_(True), prefix="runbook__")
        document.is_runbook = True
        _record(session, user, "runbook_added", document)
    return document


def remove_runbook(user: str, document_id: str) -> None:
    require(user, Role.ADMIN)
    for document in _remove(Document.is_runbook & (Document.id == document_id)):
        with transaction() as session:
            _record(session, user, "runbook_removed", document)


def _listed(which: ColumnElement[bool]) -> list[Document]:
    with transaction() as session:
        return list(session.scalars(select(Document).where(which).order_by(Document.created_at)))


def _remove(which: ColumnElement[bool]) -> list[Document]:
    with transaction() as session:
        removed = list(session.scalars(delete(Document).where(which).returning(Document)))
    for document in removed:
        shutil.rmtree(reading(document).folder, ignore_errors=True)
    return removed


def _name_in_sql(
    session: Session, document: Document, rivals: ColumnElement[bool], prefix: str = ""
) -> None:
    exclusive(session.connection(), "documents")
    name = prefix + identifier(document.name.rpartition(".")[0])
    name = f"file_{name}" if name[0].isdigit() else name
    document.handle = distinct([*session.scalars(select(Document.handle).where(rivals)), name])[-1]


def _record(session: Session, user: str, action: str, document: Document, **more: object) -> None:
    details = {"file": document.name, "size": document.size, **more}
    audit.record(
        session, user, action, conversation_id=document.conversation_id, environment=None, **details
    )


def _gone() -> NotFound:
    return NotFound(Text("That file is no longer stored. Attach it again."))
