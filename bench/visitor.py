"""A browser tab without the browser: it speaks Streamlit's protocol, so twenty fit on two cores."""

import time
from collections.abc import Iterator

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

PATIENCE_SECONDS = 120


class Visitor:
    def __init__(self, port: int, cookies: str, query: str = "") -> None:
        self._socket = connect(
            f"ws://127.0.0.1:{port}/_stcore/stream",
            additional_headers={"Cookie": cookies},
            max_size=None,
            proxy=None,
        )
        self._input, self._query = "", query
        self.new_conversation = ""
        """The id of that button."""
        self.click("")

    def say(self, text: str, first_word: str) -> tuple[float, str]:
        """The seconds until the reply's first word, and the whole reply, once the turn is over."""
        message = self._rerun()
        widget = message.rerun_script.widget_states.widgets.add(id=self._input)
        widget.chat_input_value.data = text
        started, waited, reply = time.perf_counter(), 0.0, ""
        self._socket.send(message.SerializeToString())
        for html in self._until_rest():
            if first_word in html:
                waited, reply = waited or time.perf_counter() - started, html
        return waited, reply

    def click(self, button: str) -> None:
        message = self._rerun()
        if button:
            message.rerun_script.widget_states.widgets.add(id=button, trigger_value=True)
        self._socket.send(message.SerializeToString())
        list(self._until_rest())

    def close(self) -> None:
        self._socket.close()

    def _rerun(self) -> BackMsg:
        message = BackMsg()
        message.rerun_script.query_string = self._query
        return message

    def _until_rest(self) -> Iterator[str]:
        while True:
            raw = self._socket.recv(PATIENCE_SECONDS)
            assert isinstance(raw, bytes)
            message = ForwardMsg.FromString(raw)
            element = message.delta.new_element
            self._input = element.chat_input.id or self._input
            if element.button.id.endswith("new-conversation"):
                self.new_conversation = element.button.id
            if message.HasField("page_info_changed"):
                self._query = message.page_info_changed.query_string
            if message.HasField("script_finished") and not message.script_finished:
                return
            yield element.html.body
