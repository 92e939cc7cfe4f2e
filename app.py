"""The web entry: `dashwarden serve`, or `streamlit run app.py`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager

import streamlit as st
from starlette.middleware import Middleware

from agent.background import chores
from api.application import ROUTES
from ui.shell import frame
from ui.shell.headers import SecurityHeaders
from ui.shell.presses import OncePerPress
from ui.sign_in import single_sign_on


def main() -> None:
    frame.run()


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    # Away from the event loop, in which DBOS would refuse its blocking calls.
    stack = ExitStack()
    await asyncio.to_thread(stack.enter_context, chores.running())
    try:
        yield
    finally:
        await asyncio.to_thread(stack.close)


# Given a script's path, Streamlit would serve pages/ by itself, without the sign-in.
app = st.App(
    main,
    lifespan=lifespan,
    routes=ROUTES,
    middleware=[Middleware(SecurityHeaders), Middleware(OncePerPress)],
    secrets=single_sign_on.secrets(),
)
