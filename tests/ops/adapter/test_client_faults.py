"""Faults that a real Superset cannot produce on demand, injected in front of a real one."""

import socket

import httpx
import pytest

from ops.superset import (
    Connection,
    OutcomeUnknown,
    Rejected,
    Superset,
    UnexpectedReply,
    Unreachable,
)
from ops.superset.http import sender

GATEWAY_PAGE = "<html><head><title>502 Bad Gateway</title></head><body>nginx</body></html>"


@pytest.fixture
def pauses(monkeypatch):
    """The waits between attempts, noted instead of slept."""

    class Clock(list):
        sleep = list.append

    monkeypatch.setattr(sender, "time", clock := Clock())
    return clock


@pytest.fixture
def faults():
    """What the next requests for dashboards meet instead of Superset: a response or an error."""
    return []


@pytest.fixture
def api(dev, faults, pauses):
    def handle(request):
        if not faults or "/dashboard/" not in request.url.path:
            return real.handle_request(request)
        if isinstance(fault := faults.pop(0), Exception):
            raise fault
        return fault

    transport = httpx.MockTransport(handle)
    with httpx.HTTPTransport() as real, Superset(dev.connection, transport=transport) as api:
        yield api


def create(api, **options):
    return api.post("dashboard/", json={"dashboard_title": "Draft"}, **options)


def drafts(api):
    return api.list(
        "dashboard", filters=[{"col": "dashboard_title", "opr": "eq", "value": "Draft"}]
    )


def answering(response, password="a password"):
    connection = Connection("prod", "http://127.0.0.1", "admin", password)
    return Superset(connection, transport=httpx.MockTransport(lambda request: response))


def test_a_read_is_repeated_with_growing_pauses(api, faults, pauses):
    faults += [httpx.ReadError("reset"), httpx.Response(503)]
    assert api.get("dashboard/1")["result"]["id"] == 1
    assert 0 < pauses[0] < pauses[1]


def test_a_gateway_that_stays_down_is_reported_without_its_markup(api, faults):
    faults += [httpx.Response(502, html=GATEWAY_PAGE) for _ in range(3)]
    with pytest.raises(Rejected, match="Superset is running behind its proxy") as failure:
        api.get("dashboard/1")
    assert (failure.value.status, failure.value.detail) == (502, "502 Bad Gateway")


def test_a_read_that_times_out_is_not_repeated(api, faults):
    faults += [httpx.ReadTimeout("")]
    with pytest.raises(Unreachable, match=r"Cannot reach dev at .*: no answer in 7 s"):
        api.get("dashboard/1", timeout=7)


@pytest.mark.parametrize(
    "fault",
    [
        httpx.ReadTimeout(""),
        httpx.WriteError("broken pipe"),
        httpx.RemoteProtocolError("Server disconnected"),
        httpx.Response(502, html=GATEWAY_PAGE),
        httpx.Response(504),
    ],
    ids=repr,
)
def test_a_write_that_may_have_arrived_is_never_repeated(api, faults, fault):
    faults += [fault]
    with pytest.raises(OutcomeUnknown, match=r"dev did not say .* may have been carried out"):
        create(api)
    assert drafts(api) == []


@pytest.mark.parametrize("fault", [httpx.ConnectError("refused"), httpx.Response(429)], ids=repr)
def test_a_write_that_cannot_have_been_applied_is_repeated(api, faults, fault):
    faults += [fault]
    create(api)
    assert len(drafts(api)) == 1


def test_retry_after_is_obeyed(api, faults, pauses):
    faults += [httpx.Response(429, headers={"Retry-After": "9"})]
    api.get("dashboard/1")
    assert pauses == [9]


@pytest.mark.parametrize(("times", "headers"), [(5, {}), (1, {"Retry-After": "3600"})])
def test_a_rate_limit_that_does_not_lift_is_an_error(api, faults, times, headers):
    faults += [httpx.Response(429, headers=headers) for _ in range(times)]
    with pytest.raises(Rejected, match="Try again later"):
        api.get("dashboard/1")


def test_a_second_401_is_an_error_and_not_a_loop(api, faults):
    faults += [httpx.Response(401, json={"msg": "Token has expired"}) for _ in range(2)]
    with pytest.raises(Rejected, match="HTTP 401: Token has expired"):
        api.get("dashboard/1")


@pytest.mark.parametrize("method", ["get", "download"])
def test_a_web_page_with_a_200_is_not_taken_for_data(api, faults, method):
    faults += [httpx.Response(200, html="<title>Sign in</title>")]
    with pytest.raises(UnexpectedReply, match="no sign-in page is in front"):
        getattr(api, method)("dashboard/export/")


def test_an_answer_that_is_not_a_list_is_an_error(api, faults):
    faults += [httpx.Response(200, json={"status": "fine"})]
    with pytest.raises(UnexpectedReply, match="dev"):
        api.list("dashboard")


def test_a_redirect_at_sign_in_is_not_followed_and_its_query_is_not_shown():
    api = answering(httpx.Response(302, headers={"Location": "/sso/start?state=secret"}))
    with pytest.raises(UnexpectedReply, match=r"prod redirected .* to /sso/start\. Set"):
        api.get("me/")


def test_a_password_that_the_server_repeats_is_masked():
    api = answering(httpx.Response(500, json={"message": "Bad bind: hunter2"}), password="hunter2")
    with pytest.raises(Rejected, match=r"Bad bind: \*\*\*"):
        api.get("me/")


def test_a_timeout_covers_the_sign_in():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        with (
            Superset(Connection("prod", url, "admin", "a password")) as api,
            pytest.raises(Unreachable, match=r"no answer in 0\.05 s"),
        ):
            create(api, timeout=0.05)


def test_a_closed_port_is_reported_without_the_credentials_in_its_url(pauses):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        connection = Connection("prod", f"http://proxy:secret@{address}/", "admin", "a password")
        with Superset(connection) as api, pytest.raises(Unreachable) as failure:
            create(api)
    assert str(failure.value).startswith(f"Cannot reach prod at http://{address}: ")


@pytest.mark.parametrize("url", ["", "127.0.0.1:8088", "ftp://127.0.0.1", "http://127.0.0.1:port"])
def test_an_address_that_is_not_a_url_is_an_error(url):
    with pytest.raises(Unreachable, match="address of prod is not a URL"):
        Superset(Connection("prod", url, "admin", "a password")).get("me/")
