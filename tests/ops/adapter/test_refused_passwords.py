"""A refused password is tried once. Superset's own count of failed sign-ins is the judge."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from agent.background import connections
from cli.diagnosis import diagnose
from ops import environments, health
from tests.support import cli
from tests.support.calls import done, run
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("on_both_databases", "connected")


def search(_=None):
    return run("search_dashboards", environment="dev")


def test_it_is_tried_again_only_when_saved_or_tested_by_a_person(dev):
    def failures():
        [(count,)] = dev.metadata_store.sql("SELECT fail_login_count FROM ab_user")
        return count

    environments.save("admin", "dev", password="wrong")
    commands = [cli.start("ask", "list dashboards on dev") for _ in range(2)]
    with ThreadPoolExecutor(6) as pool:
        outcomes = list(pool.map(search, range(6)))
    printed = [cli.finish(command) for command in commands]
    outcomes.append(run("run_backup", environment="dev"))
    checks = [check for check in diagnose(None) if check.name == "dev"]
    connections.look_again("dev")
    link = eventually(lambda: next(k for k in connections.links() if k.name == "dev").message)
    environments.save("admin", "dev", protected=True)
    outcomes.append(search())

    said = [link, *(o.summary for o in outcomes), *(c.message for c in checks)]
    for message in [*map(str, said), *(" ".join((p.out + p.err).split()) for p in printed)]:
        assert "this password is not tried again until it is saved again" in message
    assert failures() == 1

    connections.reconnect("dev")
    assert [health.of_environments(["dev"])[0].status for _ in range(2)] == ["failed"] * 2
    assert failures() == 2

    environments.save("admin", "dev", password="wrong")
    assert [search().status for _ in range(2)] == ["failed"] * 2
    assert failures() == 3

    environments.save("admin", "dev", password=dev.password)
    assert done("search_dashboards", environment="dev").data["dashboards"]
