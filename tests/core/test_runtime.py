import threading

import pytest

from core import identity, parallel, runtime
from core.background_cache import BackgroundCache
from core.errors import Unavailable
from core.text import language, speaking, verbatim
from tests.support.waiting import eventually


def whose():
    return identity.user.get(), language.get()


def fail():
    raise Unavailable(verbatim("Away."))


def test_work_in_any_thread_is_for_the_same_user_in_their_language():
    with identity.acting_for("ann"), speaking("ru"):
        nested = runtime.spawn("outer", lambda: parallel.each(lambda _: whose(), range(2)))

    assert nested.result() == [("ann", "ru")] * 2


def test_the_end_waits_for_work_that_should_finish_and_then_closes_services():
    events, release = [], threading.Event()

    class Service:
        def close(self):
            events.append("closed")

    with runtime.running():
        runtime.shared(Service)
        runtime.spawn("turn", lambda: release.wait() and events.append("done"), should_finish=True)
        threading.Timer(0.05, release.set).start()

    assert events == ["done", "closed"]


def test_abandoned_work_cannot_reach_the_services_of_the_next_runtime():
    release = threading.Event()
    with runtime.running():
        abandoned = runtime.spawn("read", lambda: release.wait() and runtime.shared(dict))

    release.set()

    with pytest.raises(runtime.Ended):
        abandoned.result()


def test_a_chore_goes_on_after_a_failure_and_stops_at_the_end():
    threads = []

    def chore():
        threads.append(threading.current_thread())
        fail()

    with runtime.running():
        runtime.every(0.001, chore)
        eventually(lambda: len(threads) > 1)

    assert not threads[0].is_alive()


def test_a_cache_loads_once_at_a_time_and_keeps_its_last_good_value():
    cache, release = BackgroundCache(), threading.Event()

    first = cache.get("key", lambda: release.wait() and "good")
    assert (first.value, cache.get("key", fail, max_age=0)) == (None, first)

    release.set()
    first.load.result()
    second = cache.get("key", fail, max_age=0)

    assert second.load.exception()
    assert second.value == cache.peek("key") == "good"
