"""How far the mirror of an environment is, and how old."""

import streamlit as st

from core.errors import Refused
from core.text import tr
from db.models import Environment
from ops.mirror import upkeep
from ui.shell.session import when
from ui.widgets.markup import quiet


def show(environment: Environment) -> None:
    try:
        found = upkeep.standing(environment)
    except Refused as error:
        quiet(error.text)
        return
    if found.unread:
        done = found.total - found.unread
        text = tr("Read {done:#} of {total:# asset|# assets}", done=done, total=found.total)
        st.progress(done / found.total, text)
    elif found.at:
        quiet(tr("{count:# asset|# assets}, as of {time}.", count=found.total, time=when(found.at)))
    else:
        quiet(tr("Its assets have not been read yet."))
    if found.problem:
        quiet(tr("The last reading failed: {cause}", cause=found.problem))
