"""A conversation, driven through the same functions that the Chat page calls."""

from agent.conversation import conversations, feed, transcript
from agent.conversation.options import Options
from agent.turn import turns
from agent.turn.open_turns import OpenTurns
from core.text import localised
from tests.support.waiting import eventually


class Chat:
    def __init__(self, user="admin", environment=None, **options):
        self.user = user
        self.id = conversations.create(user, environment=environment, options=Options(**options)).id

    def start(self, text):
        self.turn = turns.send(self.user, self.id, text)
        return self

    def say(self, text):
        return self.start(text).rest()

    def rest(self):
        eventually(lambda: OpenTurns.of(self.id).next_turn is None)
        return self

    def decide(self, approve=True, by=None, reason=None):
        turns.decide(by or self.user, self.pending.id, approve=approve, reason=reason)
        return self.rest()

    def stop(self):
        turns.stop(self.user, self.id)
        return self.rest()

    def retry(self):
        self.turn = turns.retry(self.user, self.id)
        return self.rest()

    def configure(self, **options):
        conversations.configure(self.user, self.id, Options(**options))

    def events(self, kind=None):
        """Those of the last turn, as a script would read them."""
        events = [localised(event) for _number, event in feed.events_of(self.turn)]
        return [event for event in events if kind in (None, event["type"])]

    @property
    def pending(self):
        (change,) = OpenTurns.of(self.id).pending
        return change

    @property
    def messages(self):
        return transcript.messages(self.id)

    @property
    def texts(self):
        return [message.text for message in self.messages if message.text]

    @property
    def calls(self):
        return [call for message in self.messages for call in message.calls]

    @property
    def states(self):
        return [call.state for call in self.calls]

    @property
    def error(self):
        return next((event["code"] for event in self.events("error")), None)
