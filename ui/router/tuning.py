"""Editing the draft, and weighing it against what is published."""

import streamlit as st

from agent.router import evaluation, tuning
from agent.router.routing import examples_of, keywords_of, router
from agent.router.tuning import MOST_SLOTS, Edits, Tuning, Weights
from core.text import LANGUAGES, tr
from db.columns import Json
from tools.catalogue import catalogue
from tools.vocabulary import vocabularies
from ui.shell.session import action, announce
from ui.widgets.markup import quiet
from ui.widgets.stored_fields import StoredFields, merge_lines
from ui.widgets.tables import table


def show(user: str) -> None:
    draft, published = tuning.draft(), tuning.published()
    if draft == published:
        quiet(tr("The draft equals what is published. Edits below take effect once you publish."))
    else:
        with st.container(border=True):
            _review(published, draft)
    _words(user, draft)
    _numbers(user, draft)


def _review(published: Tuning, draft: Tuning) -> None:
    if rows := _edits(published, draft):
        table(rows)
    with st.spinner(tr("Measuring recall…")):
        found = _compared(
            published.model_dump_json(), draft.model_dump_json(), router().scorer.is_semantic
        )
    st.markdown(f"**{tr('Recall of the draft, against what is published')}**")
    with st.container(horizontal=True):
        for code, name in ({"": tr("Overall")} | LANGUAGES).items():
            before, after = (evaluation.recall(side, code) for side in (found.before, found.after))
            st.metric(name, f"{after:.1%}", f"{after - before:+.1%}" if after != before else None)
    quiet(
        tr(
            "On model-labelled requests that are not examples: {count}. Got worse: {worse}.",
            count=len(found.after),
            worse=len(found.worse),
        )
    )
    if found.worse:
        table([{"message": each.q, "lost": tools} for each, tools in found.worse.items()])
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input(tr("What changed (optional)"), key="publish-note", max_chars=200)
        st.button(tr("Publish"), type="primary", key="publish", on_click=action(_publish))
        st.button(tr("Discard the draft"), key="discard", on_click=action(tuning.save_draft, None))


def _edits(published: Tuning, draft: Tuning) -> list[Json]:
    rows = []
    for tool in sorted(catalogue()):
        for kind, words_of in [(tr("Keywords"), keywords_of), (tr("Examples"), examples_of)]:
            edits = Edits.between(words_of(tool, published), words_of(tool, draft))
            for sign, texts in [("+", edits.added), ("−", edits.removed)]:
                rows += [{"tool": tool, "kind": kind, "text": f"{sign} {text}"} for text in texts]
    return rows


@st.cache_resource(max_entries=2, show_spinner=False)
def _compared(published: str, draft: str, is_semantic: bool) -> evaluation.Comparison:
    routers = [router(Tuning.model_validate_json(each)) for each in (published, draft)]
    for each in routers:
        each.scorer.embed_examples()
    return evaluation.compare(*routers)


def _publish(user: str) -> None:
    tuning.publish(user, st.session_state["publish-note"])
    announce(tr("Published. It applies from the next message."))


def _words(user: str, draft: Tuning) -> None:
    tool = st.selectbox(tr("Tool"), sorted(catalogue()), key="tuned-tool")
    fields = StoredFields(f"words-{tool}")
    with st.form(f"words-{tool}", border=False):
        left, right = st.columns([1, 2])
        keywords = left.text_area(
            tr("Keywords, one a line"),
            height=260,
            help=tr("A final star accepts any ending."),
            key=fields.key("keywords", "\n".join(keywords_of(tool, draft)), merge_lines),
        )
        examples = right.text_area(
            tr("Examples, one a line"),
            height=260,
            help=tr("Write [dashboard] or [dataset] for a name."),
            key=fields.key("examples", "\n".join(examples_of(tool, draft)), merge_lines),
        )
        if st.form_submit_button(tr("Save to the draft"), key="save-words"):
            shipped = vocabularies()[tool]
            draft.keywords[tool] = Edits.between(shipped.keywords, keywords.splitlines())
            draft.examples[tool] = Edits.between(shipped.examples, examples.splitlines())
            tuning.save_draft(user, draft)
            fields.saved()
            st.rerun()


def _numbers(user: str, draft: Tuning) -> None:
    weights = {"keyword": tr("Keywords"), "ngram": tr("N-grams"), "embedding": tr("Embedding")}
    limits = {
        "fewest_slots": (tr("Fewest slots"), 2, MOST_SLOTS),
        "most_slots": (tr("Most slots"), 2, MOST_SLOTS),
        "previous_slots": (tr("For the previous turn"), 0, 4),
        "cut": (tr("Cut"), -10.0, 20.0),
    }
    fields = StoredFields("numbers")
    with st.form("numbers"):
        st.markdown(f"**{tr('Weights and slots')}**")
        weighed = {
            name: column.slider(
                title, 0.0, 10.0, step=0.1, key=fields.key(name, getattr(draft.weights, name))
            )
            for column, (name, title) in zip(st.columns(3), weights.items(), strict=True)
        }
        chosen = {
            name: column.number_input(*limit, key=fields.key(name, getattr(draft, name)))
            for column, (name, limit) in zip(st.columns(4), limits.items(), strict=True)
        }
        if st.form_submit_button(tr("Save to the draft"), key="save-numbers"):
            edited = dict(draft) | chosen | {"weights": Weights(**weighed)}
            tuning.save_draft(user, Tuning.model_validate(edited))
            fields.saved()
            st.rerun()
