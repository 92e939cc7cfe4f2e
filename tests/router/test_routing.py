"""Which tools are offered, and an admin's tuning of that."""

import json
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec

import numpy as np
import pytest

from access import audit_search
from agent.router import embeddings, evaluation, tuning
from agent.router.masking import mask
from agent.router.names import Names
from agent.router.routing import router
from agent.router.status import lexical_notice
from agent.router.tuning import Edits, Tuning, Weights
from core import runtime
from core.errors import InvalidInput, Refused
from core.settings import settings
from tests.support.chat import Chat
from tests.support.cli import dashwarden
from tests.support.model import says
from tests.support.waiting import eventually
from tools.catalogue import catalogue
from tools.vocabulary import vocabularies

NAMES = Names(environments=["dev", "prod"], dashboards=["Backup Costs"], datasets=["orders"])

with_embeddings = pytest.mark.skipif(
    not find_spec("sentence_transformers"), reason="The extra “embeddings” is not installed."
)


def best(text):
    return router().route(text, NAMES).scores[0].tool


def test_every_tool_has_a_dozen_examples_and_none_is_in_the_evaluation_set():
    assert vocabularies().keys() == catalogue().keys()
    assert min(len(entry.examples) for entry in vocabularies().values()) >= 12
    assert evaluation.unseen(evaluation.shipped(), router()) == evaluation.shipped()


def test_titles_quotes_and_sql_are_masked():
    masked = mask('is Backup Costs like "Restore Me" or select deploy from orders', NAMES)

    assert masked.text == "is [dashboard] like [name] or [sql]"
    assert best("Backup Costs is broken") == "check_dashboard"


@pytest.mark.parametrize(
    ("text", "tool", "hit"),
    [
        ("any permisions issues?", "audit_permissions", "permission*"),
        ("надо бы забэкапиться", "run_backup", "забэкап*"),
        ("能不能回滚", "undo_change", "回滚"),
        ("a wrong mistkae", "undo_change", "mistake"),
    ],
)
def test_keywords_survive_endings_and_slips(text, tool, hit):
    assert hit in router().scorer.keywords.hits(text)[tool]


def test_a_keyword_is_not_found_inside_another_word():
    assert "execute_migration" not in router().scorer.keywords.hits("a relationship")


def test_five_to_ten_slots_hold_the_previous_turns_tools_and_the_way_to_the_rest():
    slots = router().route("and that one?", NAMES, previous=["create_branch"]).slots

    assert {"create_branch", "show_capabilities"} <= set(slots)
    assert 5 <= len(slots) <= 10


@pytest.mark.parametrize(
    ("text", "prefetch"),
    [("got any dashboards on money?", True), ("why are the dashboards slow?", False)],
)
def test_dashboards_are_prefetched_only_to_find_them(connected, model, text, prefetch):
    model.will(says("Here."))

    Chat(environment="dev").say(text)

    assert ("Video Game Sales" in json.dumps(model.requests[0]["messages"])) is prefetch
    assert not (prefetch and "search_dashboards" in model.offered)


def test_a_message_that_fits_no_tool_fetches_nothing(team):
    assert not router().route("how are things looking over there", NAMES).prefetch


def test_a_draft_counts_once_it_is_published_and_can_be_rolled_back(team):
    tuning.save_draft("admin", Tuning(keywords={"create_branch": Edits(added=["sprout"])}))
    assert "create_branch" not in router().route("sprout", NAMES).slots

    tuning.publish("admin", "gardening")
    assert "create_branch" in router().route("sprout", NAMES).slots

    tuning.roll_back("admin", 0)
    assert "create_branch" not in router().route("sprout", NAMES).slots
    published = audit_search.Filter(action="router_published")
    assert audit_search.find("admin", published, limit=9)[1] == len(tuning.versions()) == 2


def test_a_harmful_draft_shows_the_requests_that_got_worse():
    found = evaluation.compare(router(), router(Tuning(weights=Weights(keyword=0, ngram=0))))

    assert evaluation.recall(found.after) < evaluation.recall(found.before)
    assert all(set(lost) <= set(request.tools) for request, lost in found.worse.items())
    assert found.worse


def test_only_an_admin_tunes_and_only_with_a_real_tuning(team):
    with pytest.raises(Refused):
        tuning.publish("operator")
    with pytest.raises(InvalidInput, match="not a router tuning"):
        tuning.import_draft("admin", b'{"version": 2}')


@with_embeddings
def test_the_real_model_finds_a_tool_by_meaning_alone_and_may_die(monkeypatch):
    assert "lexical" in str(lexical_notice())
    monkeypatch.delenv("DASHWARDEN_EMBEDDING_MODEL")
    settings.cache_clear()
    embedder = embeddings.embedder()

    semantic = router(Tuning(weights=Weights(keyword=0, ngram=0)), wait=True)

    assert lexical_notice() is None
    assert "audit_permissions" in semantic.route("Wer darf das sehen?", NAMES).slots
    assert any((settings().cache / "vectors-1").iterdir())

    texts = ["back up prod", "кто это видит?", "half a pair \ud83d", "迁移"]
    with ThreadPoolExecutor() as pool:
        together = list(pool.map(lambda text: embedder.encode([text])[0], texts))
    assert np.allclose(together, embedder.encode(texts), atol=1e-5)

    embedder.process.kill()
    assert "run_backup" in router(wait=True).route("back up all of prod", NAMES).slots
    assert "has failed" in str(lexical_notice())


def test_the_route_command_answers_each_line(tmp_path):
    catalog = tmp_path / "names.json"
    catalog.write_text(NAMES.model_dump_json())
    lines = [{"q": "migrate Backup Costs to production"}, {"q": "list dashboards"}, {"q": "hmm"}]

    routed = dashwarden(
        "route", "--catalog", catalog, "--json", stdin="\n".join(map(json.dumps, lines))
    ).lines

    arguments = {"dashboards": ["Backup Costs"], "target": "prod"}
    assert routed[0]["direct"] == {"tool": "execute_migration", "args": arguments}
    assert routed[0]["tools"][0] == "execute_migration"
    assert routed[1]["prefetch"] and "search_dashboards" not in routed[1]["tools"]
    assert routed[2]["direct"] is None
    assert routed[2]["scores"].keys() == catalogue().keys()


@with_embeddings
def test_the_model_s_process_ends_with_the_runtime_even_while_it_loads(monkeypatch):
    monkeypatch.delenv("DASHWARDEN_EMBEDDING_MODEL")
    settings.cache_clear()

    with runtime.running():
        embedder = embeddings.embedder()
        runtime.spawn("loading", embedder.load)
        eventually(lambda: embedder.process)

    assert embedder.process.returncode is not None


def test_going_back_leaves_in_the_draft_only_its_own_edits(team):
    tuning.add_example("admin", "run_sql", "kept")
    tuning.publish("admin")
    tuning.save_draft("admin", Tuning(cut=3, keywords={"run_sql": Edits(added=["bad"])}))
    tuning.publish("admin")
    tuning.save_draft("admin", tuning.draft().model_copy(update={"most_slots": 8}))
    tuning.add_example("admin", "list_backups", "unpublished")

    tuning.roll_back("admin", 1)

    kept = {"run_sql": Edits(added=["kept"])}
    assert tuning.published() == Tuning(examples=kept)
    own = {"list_backups": Edits(added=["unpublished"])}
    assert tuning.draft() == Tuning(most_slots=8, examples=kept | own)


def test_going_back_makes_no_draft_of_what_was_published(team):
    tuning.save_draft("admin", Tuning(cut=3))
    tuning.publish("admin")
    tuning.save_draft("admin", Tuning(cut=3))

    tuning.roll_back("admin", 0)

    assert tuning.draft() == tuning.published() == Tuning()
