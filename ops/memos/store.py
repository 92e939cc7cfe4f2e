"""Reading and writing memos. Each belongs to a server, whatever its environment is called."""

from collections.abc import Collection, Iterable
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from core.steps import batches
from db.columns import Json
from db.models import StoredMemo
from db.session import transaction
from ops.environments import servers
from ops.live import rehearsal

MemoKind = Literal["base", "pin", "variant"]
KEYS_IN_A_QUERY = 500


class Memo(BaseModel):
    """The step of one memo from a value to another. None is no memo."""

    kind: MemoKind
    key: str
    before: Json | None
    after: Json | None


def read(environment: str, kind: MemoKind, keys: Collection[str] | None = None) -> dict[str, Json]:
    """Return the values of those that exist among these keys, or of all if none are given."""
    with transaction() as session:
        query = select(StoredMemo.key, StoredMemo.value)
        query = query.filter_by(server=servers.id_of(session, environment), kind=kind)
        parts = batches(list(keys or ()), KEYS_IN_A_QUERY)
        queries = [query] if keys is None else [query.where(StoredMemo.key.in_(p)) for p in parts]
        found: dict[str, Json | None] = {k: v for each in queries for k, v in session.execute(each)}
    found |= rehearsal.memos(environment, kind)
    return {k: v for k, v in found.items() if v is not None and (keys is None or k in keys)}


def write(session: Session, environment: str, memos: Collection[Memo]) -> None:
    """Give each memo its value afterwards. Doing it twice changes nothing."""
    server = servers.id_of(session, environment)
    for kind in {memo.kind for memo in memos}:
        stored = delete(StoredMemo).filter_by(server=server, kind=kind)
        for keys in batches([memo.key for memo in memos if memo.kind == kind], KEYS_IN_A_QUERY):
            session.execute(stored.where(StoredMemo.key.in_(keys)))
    kept = [memo for memo in memos if memo.after is not None]
    if rows := [{"server": server, "kind": m.kind, "key": m.key, "value": m.after} for m in kept]:
        session.execute(insert(StoredMemo), rows)


def taken_back(memos: Iterable[Memo], environment: str) -> list[Memo]:
    """Return the way back to the values before, from those that the memos have by now."""
    memos = list(memos)
    now = {
        kind: read(environment, kind, [memo.key for memo in memos if memo.kind == kind])
        for kind in {memo.kind for memo in memos}
    }
    return [
        Memo(kind=memo.kind, key=memo.key, before=present, after=memo.before)
        for memo in memos
        if (present := now[memo.kind].get(memo.key)) != memo.before
    ]
