"""Listing and searching 10,000 conversations with 200,000 messages, all of one user."""

import os
import random
import time
from collections.abc import Callable
from datetime import timedelta
from itertools import accumulate

from sqlalchemy import insert, text

from access.roles import BUILT_IN_ADMIN
from agent.conversation import history_search
from bench.report import figure, heading, p95, scratch_home
from core.clock import now
from core.settings import settings
from db import search_index
from db.columns import new_uuid
from db.models import Conversation, Message, SearchTerms, Turn, TurnState
from db.session import transaction
from tests.support import postgres

CONVERSATIONS = 10_000
MESSAGES_EACH = 20
WORDS_EACH = 30
ALPHABETS = [
    ("etaoinshrdlucmfw", 4, 9),
    ("оеаинтсрвлкмдпуя", 4, 9),
    ("数据看板迁移备份生产环境图表销售检查", 2, 4),
]


def main() -> None:
    with scratch_home():
        _measure("SQLite")
    with scratch_home(), postgres.running() as server:
        os.environ["DATABASE_URL"] = server.new_database()
        settings.cache_clear()
        _measure("PostgreSQL")


def _measure(database: str) -> None:
    chance = random.Random(0)
    languages = [
        ["".join(chance.choices(letters, k=chance.randint(*lengths))) for _ in range(5000)]
        for letters, *lengths in ALPHABETS
    ]
    _fill(chance, languages)
    heading(f"History on {database}, p95 of 40")

    def word(ranks: slice) -> str:
        return chance.choice(chance.choice(languages)[ranks])

    searches: dict[str, Callable[[], str]] = {
        "list": lambda: "",
        "search for a common word": lambda: word(slice(20)),
        "search for a rare word": lambda: word(slice(2000, None)),
        "search for two words": lambda: f"{word(slice(200))} {word(slice(None))}",
    }
    for name, wanted in searches.items():
        seconds = []
        for _ in range(40):
            started = time.perf_counter()
            history_search.search(BUILT_IN_ADMIN, wanted())
            seconds.append(time.perf_counter() - started)
        figure(name, f"{1000 * p95(seconds):.0f} ms", "≤ 200 ms")


def _fill(chance: random.Random, languages: list[list[str]]) -> None:
    """Word frequencies follow Zipf's law, as in real text."""
    weights = list(accumulate(1 / rank for rank in range(1, 5001)))
    with transaction() as session:
        for number in range(CONVERSATIONS):
            words, key = languages[number % len(languages)], new_uuid()
            texts = [
                " ".join(chance.choices(words, cum_weights=weights, k=WORDS_EACH))
                for _ in range(MESSAGES_EACH)
            ]
            at = now() - timedelta(minutes=number)
            session.add(
                Conversation(id=key, owner=BUILT_IN_ADMIN, title=texts[0][:60], updated_at=at)
            )
            session.flush()
            session.add(
                Turn(id=key, conversation_id=key, text="", language="en", state=TurnState.DONE)
            )
            place = {"conversation_id": key, "turn_id": key, "role": "user"}
            session.execute(insert(Message), [place | {"text": each} for each in texts])
            known: set[str] = (
                set()
            )  # As `search_index.add` does, without its query for each message.
            for each in texts:
                new = set(search_index.terms(each)) - known
                known |= new
                session.add(SearchTerms(conversation_id=key, terms=" ".join(new)))
        session.execute(text("ANALYZE"))


if __name__ == "__main__":
    main()
