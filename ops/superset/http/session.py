"""What one sign-in yields: tokens, cookies, and the times at which to look at them again."""

import math
import time
from dataclasses import dataclass, field
from typing import Any

import httpx

RENEW_AFTER = 0.8
"""The share of its life after which a token is replaced."""


@dataclass(repr=False, eq=False)
class Session:
    access_token: str = ""
    refresh_token: str = ""
    renew_at: float = math.inf
    csrf_token: str | None = None

    cookies: dict[str, str] = field(default_factory=dict)
    """Kept by hand, because a cookie jar withholds a Secure cookie from an http address."""

    check_cookie_at: float | None = None
    """None when the login form did not accept the account, as under single sign-on."""

    private_until: dict[str, float] = field(default_factory=dict)
    """Without a cookie: how long we trust each resource not to be open to the public."""

    @property
    def user_id(self) -> int:
        """From the token, because before 6.0 `me/` answers only to the login form's cookie."""
        return int(_claims(self.access_token)["sub"])

    def cookie_header(self) -> dict[str, str]:
        pairs = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"Cookie": pairs} if pairs else {}

    def headers(self) -> dict[str, str]:
        csrf = {"X-CSRFToken": self.csrf_token} if self.csrf_token else {}
        return {"Authorization": f"Bearer {self.access_token}", **csrf, **self.cookie_header()}

    def take_token(self, token: str) -> None:
        self.access_token = token
        self.renew_at = time.monotonic() + RENEW_AFTER * _lifetime(token)

    def take_cookies(self, response: httpx.Response) -> None:
        lines = response.headers.get_list("Set-Cookie")
        pairs = (line.partition(";")[0].partition("=") for line in lines)
        cookies = self.cookies | {name.strip(): value for name, _, value in pairs}
        # Replaced whole, since other threads may be reading it.
        self.cookies = {name: value for name, value in cookies.items() if value}


def _claims(token: str) -> dict[str, Any]:
    """Unverified, as only Superset has the key. Empty if the token is not a JWT."""
    import jwt  # A command that never signs in should not wait for it and for cryptography.

    try:
        return jwt.decode(token, options={"verify_signature": False})
    except jwt.InvalidTokenError:
        return {}


def _lifetime(token: str) -> float:
    """Seconds from issue to expiry, both by the server's clock, so that skew does not matter."""
    claims = _claims(token)
    try:
        return float(claims["exp"] - claims["iat"])
    except (KeyError, TypeError):
        return math.inf
