"""The draft against what is published: every change, and recall before and after."""

from functools import partial

import streamlit as st

from agent.router import evaluation, tuning
from agent.router.routing import examples_of, keywords_of, router
from agent.router.tuning import Edits, Tuning
from core.steps import Progress
from core.text import LANGUAGES, Text, formatted, tr
from db.columns import Json
from tools.catalogue import catalogue
from ui.shell.session import action, announce
from ui.widgets.markup import quiet
from ui.widgets.slow_work import SlowWork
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
    if (found := _measured(published, draft)) is None:
        return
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


def _measured(published: Tuning, draft: Tuning) -> evaluation.Comparison | None:
    """Return it once it is there. It is kept until one of the two changes."""
    work = SlowWork[evaluation.Comparison]("recall", tr("Measuring recall…"))
    subject = published, draft, router().scorer.is_semantic
    measured, found = st.session_state.get("recall", (None, None))
    if measured != subject:
        found = None
        work.start(partial(_compare, published, draft))
    st.session_state["recall"] = subject, (found := found or work.take())
    return found


def _compare(published: Tuning, draft: Tuning, progress: Progress) -> evaluation.Comparison:
    before, after = router(published), router(draft)
    for each in (before, after):
        each.scorer.embed_examples()
    return evaluation.compare(before, after, progress)


def _publish(user: str) -> None:
    tuning.publish(user, st.session_state["publish-note"])
    announce(tr("Published. It applies from the next message."))
