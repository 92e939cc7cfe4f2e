from collections.abc import Callable
from functools import partial

import streamlit as st

from agent.background import connections
from core.steps import Progress
from core.text import Text, tr
from db.columns import Json
from db.models import Environment
from ops import environments, health
from ops.maintenance import records as banners
from tools.environments import removal, renaming
from ui.settings.environment_form import EnvironmentForm
from ui.shell.session import action, announce, showing_errors
from ui.widgets import scrolling
from ui.widgets.markup import plain, quiet
from ui.widgets.slow_work import SlowWork
from ui.widgets.tables import table

JUST_SAVED = "environment-just-saved"


def show(user: str) -> None:
    scrolling.show("environments")
    with showing_errors():
        if removed := _removing().take():
            _forget_results(removed)
            announce(tr("Removed {name}.", name=removed))
            st.rerun()
    known = environments.everything()
    if saved := st.session_state.pop(JUST_SAVED, None):
        st.session_state[f"edit-{saved}"] = True
    for environment in known:
        with st.expander(
            plain(environment.name),
            icon=_icon(environment),
            key=f"edit-{environment.name}",
            on_change="rerun",  # Only then can the session open it.
        ):
            _form(user, environment)
            if news := st.session_state.get(f"news-{environment.name}"):
                st.info("\n\n".join(map(plain, news)), icon=":material/fingerprint:")
            _banners_left_behind(environment.name)
            _actions(user, environment.name)
    with st.expander(tr("Add an environment"), expanded=not known, icon=":material/add:"):
        _form(user, None)


def _icon(environment: Environment) -> str:
    return ":material/lock:" if environment.protected else ":material/dns:"


def _form(user: str, environment: Environment | None) -> None:
    # The count is in the key so that the form empties after a success, and only then.
    key = (
        f"environment-{environment.name}"
        if environment
        else f"new-{len(environments.everything())}"
    )
    with st.form(key, border=False):
        name = (
            environment.name
            if environment
            else st.text_input(tr("Name"), placeholder="prod", key=f"{key}-name")
        )
        form = EnvironmentForm(environment or Environment(), key)
        is_sent = st.form_submit_button(tr("Save and test"), type="primary", key=f"{key}-save")
    saving = SlowWork[tuple[str, list[Text]]](
        f"saving-{name if environment else ''}", tr("Saving…")
    )
    with showing_errors():
        if is_sent:
            if environment is None:
                environments.check_unused(name)
            saving.start(partial(_save, user, name, form.edits()))
        if saved := saving.take():
            form.fields.saved()
            _show_saved(*saved)


def _save(user: str, name: str, edits: Json, progress: Progress) -> tuple[str, list[Text]]:
    """Return its name as stored, and what follows from a new address."""
    news: list[Text] = []
    return environments.save(user, name, **edits, tell=news.append, progress=progress).name, news


def _show_saved(name: str, news: list[Text]) -> None:
    _start_test(name, lambda _progress: [health.attempt(name, partial(health.reach, name))])
    announce(tr("Saved {name}. Its test is below the form.", name=name), icon=":material/info:")
    st.session_state[f"news-{name}"] = news
    st.session_state[JUST_SAVED] = name
    st.rerun()


def _test(name: str) -> SlowWork[list[health.Check]]:
    return SlowWork(f"test-{name}", tr("Testing…"))


def _start_test(name: str, work: Callable[[Progress], list[health.Check]]) -> None:
    _forget_results(name)
    connections.reconnect(name)
    _test(name).start(work)


def _actions(user: str, name: str) -> None:
    with st.container(horizontal=True):
        if st.button(
            tr("Test the connection"), icon=":material/network_check:", key=f"test-{name}"
        ):
            _start_test(name, partial(health.of_environments, [name]))
        with st.popover(tr("Rename"), icon=":material/edit:"):
            _renaming(user, name)
        title = plain(tr("Remove {name}", name=name))
        with st.popover(title, icon=":material/delete:"), st.container(width=480):
            _removal(user, name)
    if checks := _test(name).take() or st.session_state.get(f"checks-{name}"):
        st.session_state[f"checks-{name}"] = checks
        table([vars(check) for check in checks])


def _renaming(user: str, name: str) -> None:
    with st.form(f"renaming-{name}", border=False):
        new_name = st.text_input(tr("New name"), placeholder=name, key=f"new-name-{name}")
        quiet(tr("Mappings, backups, schedules and history follow. Your scripts do not."))
        if st.form_submit_button(tr("Rename"), type="primary", key=f"rename-{name}"):
            with showing_errors():
                renamed = renaming.rename(user, name, new_name)
                _forget_results(name)
                st.session_state[JUST_SAVED] = renamed.name
                announce(tr("{old} is now called {new}.", old=name, new=renamed.name))
                st.rerun()


def _removal(user: str, name: str) -> None:
    st.markdown("\n".join(f"- {plain(each)}" for each in removal.consequences(user, name)))
    abandon = st.checkbox(
        tr("Abandon what cannot be finished"),
        help=tr("For a server that is gone. A banner or half a change may then stay on it."),
        key=f"abandon-{name}",
    )
    if st.button(
        plain(tr("Remove {name} for good", name=name)), type="primary", key=f"remove-{name}"
    ):
        _removing().start(partial(_remove, user, name, abandon))
        scrolling.request()
        st.rerun()


def _removing() -> SlowWork[str]:
    """It is drawn above the environments, because its own card goes."""
    return SlowWork("removing", tr("Removing…"))


def _remove(user: str, name: str, abandon: bool, progress: Progress) -> str:
    removal.remove(user, name, abandon=abandon, progress=progress)
    return name


def _banners_left_behind(name: str) -> None:
    if titles := sorted({banner.title for banner in banners.left_behind(name)}):
        with st.container(horizontal=True, vertical_alignment="center"):
            quiet(tr("Banners left on an earlier server: {titles}.", titles=titles))
            st.button(
                tr("Forget them"),
                key=f"forget-banners-{name}",
                on_click=action(banners.forget_left_behind, name),
            )


def _forget_results(name: str) -> None:
    for key in (f"checks-{name}", f"news-{name}"):
        st.session_state.pop(key, None)
