"""The web entry: `dashwarden serve`, or `streamlit run app.py`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.middleware import Middleware

from agent import worker
from ui import shell
from ui.headers import SecurityHeaders


def main() -> None:
    shell.run()


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    with worker.sweeping():
        yield


# Given a script's path, Streamlit would serve pages/ by itself, without the sign-in.
app = st.App(main, lifespan=lifespan, middleware=[Middleware(SecurityHeaders)])
