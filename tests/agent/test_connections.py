from agent.background import connections
from tests.support.waiting import eventually


def test_a_dead_connection_is_retried_five_times_and_then_waits_for_reconnect(model, monkeypatch):
    pauses = []
    monkeypatch.setattr(connections, "_links", {})
    monkeypatch.setattr(connections, "sleep", pauses.append)
    model.is_down = True

    eventually(lambda: connections.links()[0].given_up)
    assert pauses == [5] * 5

    model.is_down = False
    assert connections.links()[0].given_up
    connections.reconnect(connections.MODEL)
    assert eventually(lambda: connections.links()[0].up)
