"""The web entry: `dashwarden serve`, or `streamlit run app.py`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager

import streamlit as st
from starlette.middleware import Middleware

from agent import upkeep
from api.application import ROUTES
from ui import shell, single_sign_on
from ui.headers import SecurityHeaders


def main() -> None:
    shell.run()


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    # Away from the event loop, in which DBOS would refuse its blocking calls.
    with ExitStack() as stack:
        await asyncio.to_thread(stack.enter_context, upkeep.running())
        yield


# Given a script's path, Streamlit would serve pages/ by itself, without the sign-in.
app = st.App(
    main,
    lifespan=lifespan,
    routes=ROUTES,
    middleware=[Middleware(SecurityHeaders)],
    secrets=single_sign_on.secrets(),
)
