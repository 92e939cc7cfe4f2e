"""The middleware alone, between a scripted browser and a stand-in for Streamlit."""

import asyncio

import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from db import actions
from ui.shell import presses


def report(*, click=None, text=None, timer=False, **fields):
    message = BackMsg()
    rerun = message.rerun_script
    rerun.is_auto_rerun, rerun.fragment_id = timer, "sidebar" if timer else ""
    for name, value in fields.items():
        rerun.widget_states.widgets.add(id=name, string_value=value)
    if click:
        rerun.widget_states.widgets.add(id=click, trigger_value=True)
    if text:
        rerun.widget_states.widgets.add(id="message").chat_input_value.data = text
    return {"type": "websocket.receive", "bytes": message.SerializeToString()}


def let_through(*reports):
    """The reruns that Streamlit gets. It answers each at once."""
    waiting, reruns = [*reports, {"type": "websocket.disconnect"}], []

    async def streamlit(_scope, receive, send):
        while raw := (await receive()).get("bytes"):
            reruns.append(BackMsg.FromString(raw).rerun_script)
            for reply in (ForwardMsg(new_session={}), ForwardMsg(delta={})):
                await send({"type": "websocket.send", "bytes": reply.SerializeToString()})

    async def receive():
        return waiting.pop(0)

    async def send(_message):
        pass

    scope = {"type": "websocket", "path": presses.STREAM}
    asyncio.run(presses.OncePerPress(streamlit)(scope, receive, send))
    return reruns


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(presses, "DOUBLE_CLICK_SECONDS", 60)


def test_a_key_is_admitted_once(on_both_databases):
    assert [actions.claim(key) for key in ("a", "b", "a")] == [True, True, False]


@pytest.mark.parametrize("press", [{"text": "back up"}, {"click": "undo"}])
def test_a_press_that_timers_carry_off_runs_once_and_draws_the_whole_page(press):
    early = report(**press, timer=True)

    (rerun,) = let_through(early, early, report(**press))

    assert (rerun.is_auto_rerun, rerun.fragment_id) == (False, "")


def test_the_same_text_sent_again_runs_again():
    sent = report(text="back up")

    assert len(let_through(report(text="back up", timer=True), sent, sent, sent)) == 3


def test_a_double_click_is_one_press_and_a_later_click_another(monkeypatch):
    click = report(click="add")
    assert len(let_through(click, report(timer=True), click)) == 2

    monkeypatch.setattr(presses, "DOUBLE_CLICK_SECONDS", 0)
    assert len(let_through(click, click)) == 2


def test_another_button_or_an_edited_form_is_a_new_press():
    reports = [report(click="add", name="a"), report(click="add", name="b"), report(click="undo")]

    assert len(let_through(*reports)) == 3
