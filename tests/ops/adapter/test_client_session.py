import math
import time

import jwt
import pytest

from ops.superset.http.session import Session

KEY = "known to Superset alone, and long enough"


@pytest.mark.parametrize("subject", [7, "7"])
@pytest.mark.parametrize("issued", [0, 4_000_000_000])
def test_a_token_gives_its_user_and_its_life_whatever_the_servers_clock_says(subject, issued):
    session = Session()

    session.take_token(jwt.encode({"sub": subject, "iat": issued, "exp": issued + 900}, KEY))

    assert session.user_id == 7
    assert session.renew_at - time.monotonic() == pytest.approx(720, abs=5)


@pytest.mark.parametrize("token", ["opaque", "a.b.c", jwt.encode({"sub": "7"}, KEY)])
def test_a_token_that_states_no_life_is_kept_until_it_is_refused(token):
    session = Session()

    session.take_token(token)

    assert session.renew_at == math.inf
