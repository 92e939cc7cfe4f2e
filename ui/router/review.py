"""The draft against what is published: every change, and recall before and after."""

import streamlit as st

from agent.router import evaluation, tuning
from agent.router.routing import examples_of, keywords_of, router
from agent.router.tuning import Edits, Tuning
from core.text import LANGUAGES, Text, formatted, tr
from db.columns import Json
from tools.catalogue import catalogue
from ui.shell.session import action, announce
from ui.widgets.markup import quiet
from ui.widgets.tables import table

SIGNALS = {"keyword": Text("Keywords"), "ngram": Text("N-grams"), "embedding": Text("Embedding")}
LIMITS = {
    "fewest_slots": Text("Fewest slots"),
    "most_slots": Text("Most slots"),
    "previous_slots": Text("For the previous turn"),
    "cut": Text("Cut"),
}


def show(published: Tuning, draft: Tuning) -> None:
    st.markdown(f"**{tr('What the draft changes. None of it is in use yet.')}**")
    for rows in filter(None, [_numbers(published, draft), _words(published, draft)]):
        table(rows)
    _recall(published, draft)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input(tr("What changed (optional)"), key="publish-note", max_chars=200)
        st.button(tr("Publish"), type="primary", key="publish", on_click=action(_publish))
        st.button(tr("Discard the draft"), key="discard", on_click=action(tuning.save_draft, None))


def _numbers(published: Tuning, draft: Tuning) -> list[Json]:
    def titled(each: Tuning) -> dict[str, float]:
        weights = {
            tr("Weight: {signal}", signal=title): getattr(each.weights, name)
            for name, title in SIGNALS.items()
        }
        return weights | {str(title): getattr(each, name) for name, title in LIMITS.items()}

    before = titled(published)
    return [
        {"name": title, "old": formatted(before[title]), "new": formatted(value)}
        for title, value in titled(draft).items()
        if value != before[title]
    ]


def _words(published: Tuning, draft: Tuning) -> list[Json]:
    rows = []
    for tool in sorted(catalogue()):
        for kind, words_of in [(tr("Keywords"), keywords_of), (tr("Examples"), examples_of)]:
            edits = Edits.between(words_of(tool, published), words_of(tool, draft))
            for sign, texts in [("+", edits.added), ("−", edits.removed)]:
                rows += [{"tool": tool, "kind": kind, "text": f"{sign} {text}"} for text in texts]
    return rows


def _recall(published: Tuning, draft: Tuning) -> None:
    with st.spinner(tr("Measuring recall…")):
        found = _compared(
            published.model_dump_json(), draft.model_dump_json(), router().scorer.is_semantic
        )
    st.markdown(f"**{tr('Recall: as published → with the draft')}**")
    with st.container(horizontal=True):
        for code, name in ({"": tr("Overall")} | LANGUAGES).items():
            before, after = (evaluation.recall(side, code) for side in (found.before, found.after))
            old, new, change = (formatted(n, "percent") for n in (before, after, after - before))
            st.metric(f"{name} · {old} →", new, change if after != before else None)
    quiet(
        tr(
            "Measured on {count:# model-labelled request|# model-labelled requests} outside the "
            "examples, of which {worse:#} got worse.",
            count=len(found.after),
            worse=len(found.worse),
        )
    )
    if found.worse:
        table([{"message": each.q, "lost": tools} for each, tools in found.worse.items()])


@st.cache_resource(max_entries=2, show_spinner=False)
def _compared(published: str, draft: str, is_semantic: bool) -> evaluation.Comparison:
    routers = [router(Tuning.model_validate_json(each)) for each in (published, draft)]
    for each in routers:
        each.scorer.embed_examples()
    return evaluation.compare(*routers)


def _publish(user: str) -> None:
    tuning.publish(user, st.session_state["publish-note"])
    announce(tr("Published. It applies from the next message."))
