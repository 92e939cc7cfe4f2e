"""A page's own slow work, such as a test of a connection, with its progress and a Stop button.

It runs in a thread, so the page can be used meanwhile. Unlike a job, it belongs to one tab.
"""

from collections.abc import Callable
from concurrent.futures import wait
from functools import partial
from typing import Generic, TypeVar

import streamlit as st

from core import runtime
from core.errors import Refused
from core.steps import Progress
from core.text import Text, tr
from ui.shell.session import action, signed_in
from ui.widgets.markup import plain, quiet

PATIENCE_SECONDS = 1.0
"""Work that ends sooner than this shows no bar."""

T = TypeVar("T")


class _Run(Generic[T]):
    def __init__(self, name: str, work: Callable[[Progress], T]) -> None:
        self.work, self.share, self.is_stopped = work, 0.0, False
        self.outcome = runtime.spawn(name, partial(work, self._report))

    def stop(self) -> None:
        self.is_stopped = True

    def _report(self, done: int, total: int) -> None:
        if self.is_stopped:
            raise Refused(Text("Stopped."))
        self.share = min(done / (total or 1), 1.0)


class SlowWork(Generic[T]):
    """The work under one key. Once stopped, it ends when it next reports its progress."""

    def __init__(self, key: str, label: str) -> None:
        self._key, self._label = f"work-{key}", label

    @property
    def is_started(self) -> bool:
        """Tell whether it is under way, was stopped, or has a result that nobody has taken."""
        return self._key in st.session_state

    def start(self, work: Callable[[Progress], T]) -> None:
        if self.is_started:
            st.session_state[self._key].stop()
        run = st.session_state[self._key] = _Run(self._key, work)
        wait([run.outcome], PATIENCE_SECONDS)

    def take(self) -> T | None:
        """Return the result or raise the error, once. Until there is one, draw how it stands."""
        run: _Run[T] | None = st.session_state.get(self._key)
        if run is None:
            return None
        if run.outcome.done() and not (run.is_stopped and run.outcome.exception()):
            del st.session_state[self._key]
            return run.outcome.result()
        if run.is_stopped:
            with st.container(horizontal=True, vertical_alignment="center"):
                quiet(tr("Stopped."))
                again = action(lambda _user: self.start(run.work))
                st.button(tr("Retry"), key=f"retry-{self._key}", on_click=again)
        else:
            _follow(self._key, self._label)
        return None


@st.fragment(run_every=0.5)
def _follow(key: str, label: str) -> None:
    signed_in()
    run: _Run[object] | None = st.session_state.get(key)
    if run is None or run.is_stopped or run.outcome.done():
        st.rerun()
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.progress(run.share, plain(label))
        st.button(tr("Stop"), key=f"stop-{key}", on_click=run.stop)
