"""Whatever happens in a conversation, the next request is one that a strict provider accepts."""

from unittest.mock import patch

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from agent.conversation import feed, transcript
from agent.prompt import protocol
from agent.turn import runner, turns, worker
from agent.turn.open_turns import OpenTurns
from tests.support.chat import Chat
from tests.support.model import calls, fails, fault_in, says
from tests.support.waiting import eventually

READ, GATED = ("list_environments", {}), ("show_capabilities", {})
REPLIES = st.sampled_from(
    [
        says("Fine."),
        says(),
        fails(400),
        calls(READ, READ, ids=["same", "same"]),
        calls(GATED, text="Asking."),
        calls(READ, GATED, GATED, READ, ids=[None] * 4),
        calls(("show_capabilities", '{"query": "ba'), text="Trying.", finish_reason="length"),
        says("Acting.\nACTION: show_capabilities\nACTION: list_environments"),
    ]
)


class Death(BaseException):
    """Nothing catches it, so the turn is left just as a killed process would leave it."""


class Conversation(RuleBasedStateMachine):
    def __init__(self, model):
        super().__init__()
        self.chat = Chat(memory_tokens=1000)
        self.model, self.sent = model, []

    def script(self, replies):
        self.model.scripts.clear()
        self.model.will(*replies)

    def message(self, text="hello"):
        self.sent.append(text)
        return text

    @rule(replies=st.lists(REPLIES, max_size=3))
    def talk(self, replies):
        self.script(replies)
        self.chat.say(self.message())

    @rule(text=st.sampled_from(["help", "list environments", "migrate"]))
    def command(self, text):
        self.chat.say(self.message(text))

    @precondition(lambda self: OpenTurns.of(self.chat.id).pending)
    @rule(approve=st.booleans(), replies=st.lists(REPLIES, max_size=2))
    def decide(self, approve, replies):
        self.script(replies)
        self.chat.decide(approve)

    @rule()
    def stop_in_mid_stream(self):
        self.script([says("Hal", 600)])
        asked = len(self.model.requests)
        self.chat.start(self.message())
        eventually(lambda: len(self.model.requests) > asked or feed.Watcher(self.chat.id).text)
        turns.stop("admin", self.chat.id)
        self.chat.rest()

    @rule(reply=REPLIES, at=st.sampled_from(["start_call", "conclude_call", "_rest"]))
    def crash(self, reply, at):
        self.script([reply])
        where = runner if at == "_rest" else transcript.Recorder
        with patch.object(worker, "wake"), patch.object(where, at, side_effect=Death):
            self.chat.start(self.message())
            try:
                worker.drain(self.chat.id)
            except Death:
                assert OpenTurns.of(self.chat.id).next_turn
        worker.drain(self.chat.id)
        self.chat.rest()

    @rule(mode=st.sampled_from(["native", "dual"]))
    def switch_mode(self, mode):
        self.chat.configure(mode=mode, memory_tokens=1000)

    @precondition(lambda self: getattr(turns.latest(self.chat.id), "error", None))
    @rule()
    def retry(self):
        self.script([])
        self.chat.retry()

    @invariant()
    def is_valid_in_both_modes(self):
        for mode in ("native", "dual"):
            mended = protocol.mend(protocol.Renderer(mode).render(self.chat.messages), "hello")
            assert fault_in([{"role": "system", "content": "."}, *mended]) is None
            assert protocol.mend(mended, "hello") == mended
        assert self.model.faults == []

    @invariant()
    def loses_nothing_and_leaves_nothing_hanging(self):
        assert [m.text for m in self.chat.messages if m.role == "user"] == self.sent
        assert {message.role for message in self.chat.messages} <= {"user", "assistant"}
        if not OpenTurns.of(self.chat.id).pending:
            assert not set(self.chat.states) & set(transcript.UNFINISHED)
        assert (turns.last_error(self.chat.id) or {}).get("code") != "INTERNAL_ERROR"


def test_the_transcript_is_valid_after_any_sequence_of_events(model, gated):
    model.otherwise = says("Fine.")

    run_state_machine_as_test(
        lambda: Conversation(model),
        settings=settings(
            derandomize=True,
            database=None,
            deadline=None,
            max_examples=10,
            stateful_step_count=10,
            suppress_health_check=list(HealthCheck),
        ),
    )
