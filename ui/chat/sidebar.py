import streamlit as st

from agent.background import connections
from agent.conversation import feed, history_search
from agent.model import server
from agent.router.status import lexical_notice
from core.text import tr
from ops import environments
from ui.chat import view as chat
from ui.chat.view import ChatView
from ui.shell import navigation
from ui.shell.session import action, announce, current_user
from ui.widgets import options_form
from ui.widgets.dates import grouped_by_day
from ui.widgets.markup import plain, quiet

RECENT = 12
POLL_SECONDS = 1.5


def show(view: ChatView) -> None:
    with st.sidebar:
        st.button(
            tr("New conversation"),
            icon=":material/add:",
            width="stretch",
            key="new-conversation",
            on_click=action(chat.start_afresh),
        )
        _environment(view)
        if view.may_write:
            _options(view)
        indicator(view.conversation.id if view.conversation else None, view.drawn_through)
        _recent(view)


def _environment(view: ChatView) -> None:
    names = [environment.name for environment in environments.everything()]
    if not names:
        return
    st.session_state["environment"] = view.environment
    st.selectbox(
        tr("Environment"),
        names,
        index=0 if view.environment else None,
        placeholder=tr("Choose"),
        key="environment",
        disabled=not view.may_write,
        help=tr("Where questions go by default. A change always names its own target."),
        on_change=action(
            lambda user: chat.choose_environment(user, st.session_state["environment"])
        ),
    )


def _options(view: ChatView) -> None:
    mode = options_form.MODES[view.options.mode][0]
    panel = st.popover(
        plain(tr("Settings: {mode}", mode=mode)) if server.is_configured() else tr("Options"),
        icon=":material/tune:",
        width="stretch",
        key="options",
        on_change="rerun",  # Closed, its dozen widgets then cost nothing to draw.
    )
    if not panel.open:
        return
    with panel, st.container(width=420):
        key = f"options-{view.conversation.id if view.conversation else 'new'}"
        if options := options_form.edit(view.options, key):
            chat.configure(view.user.name, options)
            announce(tr("Saved."))
            st.rerun()


@st.fragment(run_every=POLL_SECONDS)
def indicator(conversation_id: str | None, drawn_through: int) -> None:
    """The connections. Being on a timer, it also notices what happens in other tabs."""
    if current_user() is None:
        st.rerun()
    if conversation_id and feed.last_stored(conversation_id) > drawn_through:
        st.rerun()
    links = connections.links()
    badges = [badge(link) for link in links]
    has_model = server.is_configured()
    if not has_model:
        badges.insert(0, f":gray-badge[○ {plain(tr('No model'))}]")
    st.markdown(" ".join(badges))
    if has_model and (notice := lexical_notice()):
        quiet(notice)
    for link in links:
        if link.up is False:
            quiet(link.message)
        if link.given_up:
            st.button(
                plain(tr("Reconnect {name}", name=link.name or tr("Model"))),
                icon=":material/refresh:",
                key=f"reconnect-{link.name}",
                on_click=connections.look_again,
                args=[link.name],
            )


def badge(link: connections.Link) -> str:
    name = link.name or tr("Model")
    if link.retry:
        name = tr(
            "{name}: retry {retry} of {most}", name=name, retry=link.retry, most=connections.RETRIES
        )
    colour, sign = {True: ("green", "●"), False: ("red", "✕"), None: ("gray", "○")}[link.up]
    return f":{colour}-badge[{sign} {plain(name)}]"


def _recent(view: ChatView) -> None:
    newest = history_search.recent(view.user.name, RECENT + 1)
    with st.container(key="recent", gap=None):
        for day, conversations in grouped_by_day(newest[:RECENT]):
            st.caption(day)
            for conversation in conversations:
                is_open = view.conversation is not None and conversation.id == view.conversation.id
                title = plain(conversation.title or tr("Untitled"))
                st.button(
                    f"**{title}**" if is_open else title,
                    type="tertiary",
                    width="stretch",
                    wrap=False,
                    key=f"recent-{conversation.id}",
                    on_click=navigation.select_conversation,
                    args=[conversation.id],
                )
    if len(newest) > RECENT:
        st.page_link(navigation.page("history"), label=tr("All conversations"))
