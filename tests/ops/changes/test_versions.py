"""What happens on a release that we do not know, but that has all we rely on."""

import httpx
import pytest

from cli.diagnosis import diagnose
from ops.superset import Superset, support
from tests.support.calls import Request, done


@pytest.fixture
def unknown(monkeypatch):
    monkeypatch.setattr(support, "KNOWN", ("1.0",))


def test_it_is_named_in_health_and_in_the_plan_and_changes_work(shop, target, unknown):
    said = f"prod runs Superset {target.instance.version}, and Dashwarden is tested only with 1.0"

    request = Request()
    request.apply()

    assert said in request.warnings and "not checked" not in request.warnings
    assert target.names("dashboard") == ["Shop"]
    assert "prod is untested" in str(done("get_health_summary", environment="prod").summary)
    assert [check.status for check in diagnose(None) if said in str(check.message)] == ["warning"]


@pytest.mark.parametrize("is_known", [True, False])
def test_the_check_is_made_once_for_a_connection(prod, request, is_known):
    if not is_known:
        request.getfixturevalue("unknown")
    paths = []

    class Noting(httpx.HTTPTransport):
        def handle_request(self, request):
            paths.append(request.url.path)
            return super().handle_request(request)

    with Superset(prod.connection, transport=Noting()) as api:
        for title in "abc":
            api.post("dashboard/", json={"dashboard_title": title})

    assert (paths.count("/version"), paths.count("/api/v1/_openapi")) == (1, 0 if is_known else 1)
