"""Extra headers for a gateway in front of Superset."""

import pytest

from core.errors import InvalidInput
from ops import environments
from ops.environments import own_accounts
from tests.support.calls import done
from tests.support.cli import dashwarden
from tests.support.relay import Relay


def keys_heard_by(relay):
    return {headers.get("X-Gateway-Key") for headers in relay.heard}


def test_they_go_with_every_request_to_their_address_and_to_no_other(team, dev, tmp_path):
    file = tmp_path / "headers"
    file.write_text("\ufeffX-Gateway-Key: first: key \r\n\r\nX-Team:bi\r\n")
    with Relay(dev.url) as gateway, Relay(dev.url) as other:
        options = ["--url", gateway.url, "--username", dev.username, "--headers-file", file]
        added = dashwarden("env", "add", "dev", *options, "--password-stdin", stdin=dev.password)
        assert "the sign-in works" in added.err
        environments.save("admin", "dev", own_sign_in=True)
        own_accounts.save("admin", "dev", dev.username, dev.password)
        done("search_dashboards", environment="dev")

        with pytest.raises(InvalidInput, match="enter them again or remove them"):
            environments.save("admin", "dev", url=other.url)
        assert other.heard == []
        environments.save("admin", "dev", url=other.url, headers="X-Gateway-Key: second")
        assert (keys_heard_by(gateway), keys_heard_by(other)) == ({"first: key"}, {"second"})

        other.heard.clear()
        dashwarden("env", "add", "dev", "--no-headers")
        assert keys_heard_by(other) == {None}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hunter2", "Line 1 .* must look like"),
        ("A: b\nX Key: hunter2", "Line 2 .* must look like"),
        ("X-Key:", "needs a value"),
        ("X-Key: hunter2é", "printable ASCII"),
        ("X-Key: hunter2\rHost: elsewhere", "printable ASCII"),
        ("authorization: hunter2", "for Superset itself"),
        ("X-Key: hunter2\nx-key: 2", "given twice"),
        ("X-Key: " + "hunter2" * 2000, "up to 8,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_header_is_explained_without_being_quoted(fake_target, text, cause):
    with pytest.raises(InvalidInput, match=cause) as error:
        environments.save("admin", "prod", headers=text)

    assert "hunter2" not in str(error.value)
