from collections.abc import Iterator
from itertools import groupby

from core.clock import now
from core.text import formatted, tr
from db.models import Conversation
from ui.shell.session import local


def grouped_by_day(conversations: list[Conversation]) -> Iterator[tuple[str, list[Conversation]]]:
    today = local(now()).date()
    for day, group in groupby(conversations, lambda each: local(each.updated_at).date()):
        names = {0: tr("Today"), 1: tr("Yesterday")}
        yield names.get((today - day).days) or formatted(day, "date"), list(group)
