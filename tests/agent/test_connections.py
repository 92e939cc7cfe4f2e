from agent.background import connections
from core import runtime
from tests.support.waiting import eventually


def test_a_dead_connection_is_retried_five_times_and_then_waits_for_reconnect(model):
    links = runtime.shared(connections.Links)
    links.retry_seconds, links.fresh_seconds = 0, 3600
    model.is_down = True

    assert eventually(lambda: (link := connections.links()[0]).given_up and link).failures == 1 + 5

    model.is_down = False
    assert connections.links()[0].given_up
    connections.reconnect(connections.MODEL)
    assert eventually(lambda: connections.links()[0].up)
