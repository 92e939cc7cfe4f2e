"""Editing the draft."""

import streamlit as st

from agent.router import tuning
from agent.router.routing import examples_of, keywords_of
from agent.router.tuning import MOST_SLOTS, Edits, Tuning, Weights
from core.text import tr
from tools.catalogue import catalogue
from tools.vocabulary import vocabularies
from ui.router import review
from ui.widgets.markup import quiet
from ui.widgets.stored_fields import StoredFields, merge_lines


def show(user: str) -> None:
    draft, published = tuning.draft(), tuning.published()
    if draft == published:
        quiet(tr("The draft equals what is published. Edits below take effect once you publish."))
    else:
        with st.container(border=True):
            review.show(published, draft)
    _words(user, draft)
    _numbers(user, draft)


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
    ranges = {
        "fewest_slots": (2, MOST_SLOTS),
        "most_slots": (2, MOST_SLOTS),
        "previous_slots": (0, 4),
        "cut": (-10.0, 20.0),
    }
    fields = StoredFields("numbers")
    with st.form("numbers"):
        st.markdown(f"**{tr('Weights and slots')}**")
        weighed = {
            name: column.slider(
                str(title), 0.0, 10.0, step=0.1, key=fields.key(name, getattr(draft.weights, name))
            )
            for column, (name, title) in zip(st.columns(3), review.SIGNALS.items(), strict=True)
        }
        chosen = {
            name: column.number_input(
                str(title), *ranges[name], key=fields.key(name, getattr(draft, name))
            )
            for column, (name, title) in zip(st.columns(4), review.LIMITS.items(), strict=True)
        }
        if st.form_submit_button(tr("Save to the draft"), key="save-numbers"):
            edited = dict(draft) | chosen | {"weights": Weights(**weighed)}
            tuning.save_draft(user, Tuning.model_validate(edited))
            fields.saved()
            st.rerun()
